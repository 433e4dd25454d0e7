# Programs that use the library as the page does, and that node can run.
function(add_node_program name)
    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
    segstep_set_options(${name})
    target_link_libraries(${name} PRIVATE segstep::core fmt::fmt)
    target_link_options(${name} PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
endfunction()

add_node_program(pinned_hash ../trace/pinned/main.cpp)
add_node_program(trace_timer ../bench/timer/main.cpp ../bench/workloads.cpp)
