# Finds one installed package, through its file in third_party/. For the page and for Windows, third_party/cross has
# built most of them.
macro(segstep_require name)
    if(NOT "${name}" IN_LIST SEGSTEP_CROSS_BUILT)
        include(${PROJECT_SOURCE_DIR}/third_party/${name}.cmake)
    endif()
    set_property(DIRECTORY APPEND PROPERTY SEGSTEP_REQUIRES ${name})
endmacro()

# Adds every .cpp file of the given folders to a target. A folder is compiled as one unit, since nearly all of a small
# file's time goes to the standard headers. Subfolders join its unit. So names must be unique within a folder, private
# ones too.
function(segstep_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SEGSTEP_UNITY} UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        string(REGEX MATCH "^[^/]+" top ${folder})
        get_filename_component(path ${top} ABSOLUTE)
        get_filename_component(unit ${path} NAME)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()

# For a file that needs options of its own, or that Highway includes again by name.
function(segstep_compile_alone)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The options of all our own code. With contraction and fast-math off a trace has the same bits in every build,
# whatever flags a parent project sets.
function(segstep_set_options target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        -fno-fast-math -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<PLATFORM_ID:Emscripten>:-Wno-shorten-64-to-32>  # a step's number may index what is in memory
        $<$<BOOL:${SEGSTEP_WERROR}>:-Werror>)
endfunction()
