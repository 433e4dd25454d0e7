# Finds one installed package, through its file in third_party/.
macro(segstep_require name)
    include(${PROJECT_SOURCE_DIR}/third_party/${name}.cmake)
    set_property(DIRECTORY APPEND PROPERTY SEGSTEP_REQUIRES ${name})
endmacro()

# Adds every .cpp file of the given folders to a target.
function(segstep_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# The options of all our own code. With contraction and fast-math off a trace has the same bits in every build,
# whatever flags a parent project sets.
function(segstep_set_options target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        -fno-fast-math -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<BOOL:${SEGSTEP_WERROR}>:-Werror>)
endfunction()
