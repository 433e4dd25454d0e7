# The user's own functions. Only the program needs this, so the installed library needs no libdw.
if(EMSCRIPTEN)
    add_library(segstep_code STATIC request.cpp browser/code.cpp)
    segstep_set_options(segstep_code)
    target_link_libraries(segstep_code PUBLIC segstep::core)
    return()
endif()

segstep_require(fmt)
segstep_require(libdw)
segstep_require(simdjson)

file(GLOB harnesses CONFIGURE_DEPENDS harness/segstep_*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${harnesses})
set(source "#include \"core/code/harness.hpp\"\nstd::string_view segstep::harness_text(std::string_view name) {\n")
foreach(harness IN LISTS harnesses)
    get_filename_component(name ${harness} NAME)
    file(READ ${harness} text)
    string(APPEND source "    if (name == \"${name}\") return R\"harness(${text})harness\";\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/harnesses.cpp.new "${source}    return {};\n}\n")
file(COPY_FILE ${PROJECT_BINARY_DIR}/harnesses.cpp.new ${PROJECT_BINARY_DIR}/harnesses.cpp ONLY_IF_DIFFERENT)

add_library(segstep_code STATIC ${PROJECT_BINARY_DIR}/harnesses.cpp)
segstep_add_folders(segstep_code . ./languages)
segstep_set_options(segstep_code)
target_compile_options(segstep_code PRIVATE $<$<CONFIG:Release>:-O1>)  # the work is in the child
target_link_libraries(segstep_code PUBLIC segstep::core PRIVATE fmt::fmt PkgConfig::libdw simdjson::simdjson)
