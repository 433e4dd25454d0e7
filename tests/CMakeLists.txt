segstep_require(doctest)
segstep_require(fmt)
segstep_require(mpfr)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS SEGSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program from the .cpp files of one folder. Further arguments are libraries.
function(segstep_add_tests folder)
    add_executable(${folder}_tests)
    segstep_add_folders(${folder}_tests ${folder})
    segstep_set_options(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_main segstep::core fmt::fmt ${ARGN})
    add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

segstep_add_tests(core PkgConfig::mpfr)
segstep_require(highway)
segstep_add_tests(trace hwy::hwy)
