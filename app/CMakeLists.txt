segstep_require(cli11)
segstep_require(fmt)

add_executable(segstep)
segstep_add_folders(segstep . commands)
segstep_set_options(segstep)
target_link_libraries(segstep PRIVATE segstep_code segstep_picture CLI11::CLI11 fmt::fmt)

target_compile_options(segstep PRIVATE $<$<CONFIG:Release>:-O1>)  # the work is in the library

# Only these files are rebuilt when a definition changes.
segstep_compile_alone(parser.cpp commands/window.cpp)
set_source_files_properties(parser.cpp PROPERTIES
    COMPILE_DEFINITIONS SEGSTEP_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)
set_source_files_properties(commands/window.cpp PROPERTIES COMPILE_DEFINITIONS SEGSTEP_GUI=$<BOOL:${SEGSTEP_GUI}>)

if(SEGSTEP_GUI)
    segstep_require(glad)
    segstep_require(glfw)
    add_library(segstep_window STATIC)
    segstep_add_folders(segstep_window window)
    target_sources(segstep_window PRIVATE gl/gl_screen.cpp)
    set_source_files_properties(gl/gl_screen.cpp PROPERTIES UNITY_GROUP window)
    segstep_compile_alone(window/window.cpp)  # it needs the console, which the benchmark of frames has not
    segstep_set_options(segstep_window)
    target_compile_options(segstep_window PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(segstep_window PUBLIC segstep_ui PRIVATE segstep_glad glfw)
    target_link_libraries(segstep PRIVATE segstep_window)
endif()
