segstep_require(cli11)
segstep_require(fmt)

add_executable(segstep)
segstep_add_folders(segstep . commands)
segstep_set_options(segstep)
target_link_libraries(segstep PRIVATE segstep::core segstep_picture CLI11::CLI11 fmt::fmt)

# Only these files are rebuilt when a definition changes. CLI11 runs once, and takes long to optimise.
set_source_files_properties(parser.cpp PROPERTIES
    COMPILE_DEFINITIONS SEGSTEP_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O1)
set_source_files_properties(commands/window.cpp PROPERTIES COMPILE_DEFINITIONS SEGSTEP_GUI=$<BOOL:${SEGSTEP_GUI}>)

if(SEGSTEP_GUI)
    segstep_require(glad)
    segstep_require(glfw)
    add_library(segstep_window STATIC window/glfw_window.cpp)
    segstep_set_options(segstep_window)
    target_link_libraries(segstep_window PUBLIC segstep_ui PRIVATE segstep_glad glfw)
    target_sources(segstep PRIVATE window/window.cpp)
    target_link_libraries(segstep PRIVATE segstep_window)
endif()
