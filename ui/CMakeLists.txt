segstep_require(cereal)
segstep_require(fmt)
segstep_require(fonts)
segstep_require(gif)
segstep_require(pugixml)
segstep_require(stb)

# What needs no display: the canvas as draw records and as files, and the page with a document inside.
add_library(segstep_picture STATIC)
segstep_add_folders(segstep_picture picture canvas canvas/shapes features/sharing/page)
file(GLOB layers CONFIGURE_DEPENDS features/*/*_layer.cpp)
target_sources(segstep_picture PRIVATE ${layers})
set_source_files_properties(${layers} PROPERTIES UNITY_GROUP features)
segstep_set_options(segstep_picture)
# g++ 12 reports faults inside std::variant and std::string that are not there.
target_compile_options(segstep_picture PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-restrict>)
target_link_libraries(segstep_picture PUBLIC segstep::core segstep_fonts
    PRIVATE cereal::cereal fmt::fmt GIF::GIF pugixml::pugixml PkgConfig::stb)

if(SEGSTEP_GUI)
    segstep_require(imgui)
    add_library(segstep_ui STATIC)
    file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
    segstep_add_folders(segstep_ui workspace shell shell/files shell/tools widgets panels panels/dialogs panels/tables
        features ${features})
    get_target_property(sources segstep_ui SOURCES)
    list(REMOVE_ITEM sources ${layers})
    set_target_properties(segstep_ui PROPERTIES SOURCES "${sources}")
    segstep_set_options(segstep_ui)
    target_compile_options(segstep_ui PRIVATE $<$<CONFIG:Release>:-O1>)  # no hot loop is here, and it builds much faster
    target_link_libraries(segstep_ui PUBLIC segstep_picture segstep_code segstep_imgui PRIVATE fmt::fmt)
endif()
