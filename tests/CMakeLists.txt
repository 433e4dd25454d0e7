segstep_require(doctest)
segstep_require(fmt)
segstep_require(highway)
segstep_require(mpfr)

add_library(test_main OBJECT main.cpp)
target_compile_options(test_main PRIVATE -O0)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS SEGSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program from the .cpp files of one folder. Further arguments are libraries.
function(segstep_add_tests folder)
    add_executable(${folder}_tests)
    segstep_add_folders(${folder}_tests ${folder})
    segstep_set_options(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_main segstep::core fmt::fmt ${ARGN})
    target_compile_options(${folder}_tests PRIVATE -O0)  # the work is in the library, or in other programs
    add_test(NAME ${folder} COMMAND ${folder}_tests --test-suite-exclude=shared)
endfunction()

# The tests of a folder that need files from beside the project.
function(segstep_add_shared_tests folder)
    add_test(NAME ${folder}_shared COMMAND ${folder}_tests --test-suite=shared)
    set_tests_properties(${folder}_shared PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

segstep_add_tests(core PkgConfig::mpfr)
target_compile_definitions(core_tests PRIVATE SEGSTEP_LAYERS="$<TARGET_PROPERTY:segstep_core,SEGSTEP_LAYERS>")
add_subdirectory(trace/pinned)
if(WIN32)
    return()  # tests/wine/run has the other tests call the program under Wine
endif()
segstep_add_tests(formats)
segstep_add_shared_tests(formats)
segstep_add_tests(trace hwy::hwy)
segstep_add_shared_tests(trace)
target_compile_options(trace_tests PRIVATE -O1)  # its slow twins do work of their own
set_tests_properties(trace PROPERTIES LABELS threads)

if(TARGET segstep_ui)
    segstep_add_tests(ui segstep_ui)
    set_tests_properties(ui PROPERTIES LABELS threads)
endif()

# These run the real program. `toolchain`, `code` and `managed` also compile programs of their own, and `window` starts Xvfb.
if(SEGSTEP_PROGRAM)
    segstep_require(stb)
    segstep_add_tests(cli PkgConfig::stb)
    segstep_add_shared_tests(cli)
    segstep_add_tests(toolchain)
    set_tests_properties(toolchain PROPERTIES LABELS toolchain)
    segstep_add_tests(code segstep_code)
    segstep_add_shared_tests(code)
    segstep_add_tests(managed segstep_code)
    segstep_add_shared_tests(managed)
    set_tests_properties(code code_shared managed managed_shared PROPERTIES LABELS toolchain)
    segstep_add_tests(wine)
    set_tests_properties(wine PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
    set(programs cli_tests toolchain_tests code_tests managed_tests wine_tests)
    if(SEGSTEP_GUI)
        segstep_add_tests(window PkgConfig::stb)
        # Mesa leaks, and is unloaded before a suppression could name it. The ui tests look for leaks of ours.
        set_tests_properties(window PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
        list(APPEND programs window_tests)
    endif()
    foreach(tests IN LISTS programs)
        add_dependencies(${tests} segstep)
        target_compile_definitions(${tests} PRIVATE
            SEGSTEP_BINARY_DIR="${PROJECT_BINARY_DIR}" SEGSTEP_CC="${CMAKE_C_COMPILER}"
            SEGSTEP_CXX="${CMAKE_CXX_COMPILER}" SEGSTEP_CMAKE="${CMAKE_COMMAND}" SEGSTEP_GENERATOR="${CMAKE_GENERATOR}")
    endforeach()
endif()
