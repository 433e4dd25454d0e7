# libFuzzer programs, which need clang. ./run in this folder builds and runs them.
# They compile the readers themselves, so that the rest of the library need not be built with instrumentation.
foreach(package fmt libcsv pugixml simdjson)
    segstep_require(${package})
endforeach()

set(core ${PROJECT_SOURCE_DIR}/core)
set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
add_library(fuzzed STATIC)
segstep_add_folders(fuzzed ${core}/formats ${core}/model ${core}/text)
segstep_set_options(fuzzed)
target_include_directories(fuzzed PUBLIC ${core}/include)
target_compile_definitions(fuzzed PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed PUBLIC -O1 -gline-tables-only ${checks} -fsanitize=fuzzer-no-link)
target_link_options(fuzzed PUBLIC ${checks} -fsanitize=fuzzer)
target_link_libraries(fuzzed PUBLIC fmt::fmt libcsv::libcsv pugixml::pugixml simdjson::simdjson)

foreach(name read_text read_pasted edited_source)
    add_executable(fuzz_${name} ${name}.cpp)
    segstep_set_options(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzzed)
endforeach()
