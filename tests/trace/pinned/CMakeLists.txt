add_executable(pinned_hash main.cpp)
segstep_set_options(pinned_hash)
target_link_libraries(pinned_hash PRIVATE segstep::core)
add_test(NAME pinned_hash COMMAND pinned_hash)

if(WIN32 OR CMAKE_CXX_FLAGS MATCHES -fsanitize)
    return()  # what follows is about the optimiser, which is the same in the plain build
endif()

# The same program with its own build of the folders that compute, as one unit, which compiles quickly and lets the
# optimiser see everything. The rest comes from the library. Highway includes two files again by name, so those stay apart.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB sources CONFIGURE_DEPENDS
    ${core}/exact/*.cpp ${core}/methods/*.cpp ${core}/index/*.cpp ${core}/searches/*.cpp ${core}/schedules/*.cpp)
segstep_compile_alone(${core}/index/join.cpp ${core}/index/vector_scan.cpp)

function(add_pinned_hash name)
    add_executable(${name} main.cpp ${sources})
    segstep_set_options(${name})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${name} PRIVATE ${ARGN})
    target_compile_definitions(${name} PRIVATE HWY_COMPILE_ONLY_STATIC)
    target_include_directories(${name} PRIVATE ${core}/include)
    target_link_libraries(${name} PRIVATE segstep::core Threads::Threads fmt::fmt hwy::hwy PkgConfig::mpfr)
    add_test(NAME ${name} COMMAND ${name})
endfunction()

find_package(Threads REQUIRED)
add_pinned_hash(pinned_hash_O0 -O0)
add_pinned_hash(pinned_hash_native -O3 -march=native)
