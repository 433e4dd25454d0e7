foreach(package cgal fmt geos highway muparser)
    segstep_require(${package})
endforeach()

# A library of their own, since CGAL's rounding flags must not reach our code.
add_library(bench_peers STATIC)
segstep_add_folders(bench_peers peers)
segstep_set_options(bench_peers)
target_link_libraries(bench_peers PRIVATE segstep::core CGAL::CGAL GEOS::geos PkgConfig::muparser)

add_executable(segstep_bench)
segstep_add_folders(segstep_bench .)
segstep_set_options(segstep_bench)
target_compile_definitions(segstep_bench PRIVATE SEGSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(segstep_bench PRIVATE bench_peers segstep::core fmt::fmt hwy::hwy)

add_executable(geos_count geos_count/main.cpp)
segstep_set_options(geos_count)
target_link_libraries(geos_count PRIVATE bench_peers segstep::core)
add_dependencies(segstep_bench geos_count)

if(TARGET segstep_ui)
    add_executable(save_timer saving/main.cpp)
    segstep_set_options(save_timer)
    target_link_libraries(save_timer PRIVATE segstep_ui fmt::fmt)
    add_dependencies(segstep_bench save_timer)
endif()

if(TARGET segstep_window)
    add_executable(segstep_frames frames/main.cpp measure.cpp workloads.cpp)
    segstep_set_options(segstep_frames)
    target_link_libraries(segstep_frames PRIVATE segstep_window fmt::fmt)
endif()

add_executable(trace_timer timer/main.cpp workloads.cpp)
segstep_set_options(trace_timer)
target_link_libraries(trace_timer PRIVATE segstep::core fmt::fmt)
