# The user's own functions. Only the program needs this, so the installed library needs no libdw.
segstep_require(fmt)
segstep_require(simdjson)

add_library(segstep_code STATIC)
segstep_set_options(segstep_code)
target_compile_options(segstep_code PRIVATE $<$<CONFIG:Release>:-O1>)  # the work is in the child
target_link_libraries(segstep_code PUBLIC segstep::core PRIVATE fmt::fmt simdjson::simdjson)

if(EMSCRIPTEN)
    segstep_add_folders(segstep_code . ./browser ./calls ./languages ./scripts)
    get_target_property(sources segstep_code SOURCES)
    list(FILTER sources EXCLUDE REGEX "/(exec|python|c_and_cpp)[.]cpp$")
    set_target_properties(segstep_code PROPERTIES SOURCES "${sources}")
    return()
endif()

segstep_require(acorn)
segstep_require(libdw)
segstep_require(stb)
segstep_require(sucrase)

file(GLOB harnesses CONFIGURE_DEPENDS harness/segstep_*)
list(APPEND harnesses ${ACORN_SCRIPT} ${SUCRASE_SCRIPT})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${harnesses})
foreach(harness IN LISTS harnesses)
    get_filename_component(name ${harness} NAME)
    file(READ ${harness} text)
    string(APPEND harness_rows "{\"${name}\", R\"harness(${text})harness\"},\n")
endforeach()
configure_file(compiled_in.cpp.in ${PROJECT_BINARY_DIR}/harnesses.cpp @ONLY)
target_sources(segstep_code PRIVATE ${PROJECT_BINARY_DIR}/harnesses.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/harnesses.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

segstep_add_folders(segstep_code . ./calls ./compiled ./languages ./scripts)
segstep_compile_alone(compiled/c_tokens.cpp)
target_link_libraries(segstep_code PRIVATE PkgConfig::libdw)
target_include_directories(segstep_code SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
