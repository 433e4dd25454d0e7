find_package(Threads REQUIRED)
segstep_require(fmt)
segstep_require(libcsv)
segstep_require(highway)
segstep_require(mpfr)
segstep_require(pugixml)
segstep_require(simdjson)

add_library(segstep_core STATIC)
add_library(segstep::core ALIAS segstep_core)
set_target_properties(segstep_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
segstep_add_folders(segstep_core audit cases explain formats methods model query report search system text trace)
segstep_set_options(segstep_core)
target_compile_features(segstep_core PUBLIC cxx_std_20)
target_compile_options(segstep_core PRIVATE -fno-semantic-interposition)
target_include_directories(segstep_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(segstep_core PRIVATE
    Threads::Threads
    fmt::fmt
    libcsv::libcsv
    hwy::hwy
    PkgConfig::mpfr
    pugixml::pugixml
    simdjson::simdjson
)

# Nothing reads the floating-point flags. Saying so changes no value, and lets loops with comparisons vectorise.
target_compile_options(segstep_core PRIVATE -fno-trapping-math)
