# libFuzzer programs, which need clang. ./run in this folder builds and runs them.
set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_definitions(segstep_core PUBLIC _GLIBCXX_ASSERTIONS HWY_COMPILE_ONLY_STATIC)
target_compile_options(segstep_core PUBLIC -O1 -gline-tables-only ${checks} -fsanitize=fuzzer-no-link)
target_link_options(segstep_core PUBLIC ${checks} -fsanitize=fuzzer)

file(GLOB targets CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS targets)
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    segstep_set_options(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE segstep::core)
endforeach()
