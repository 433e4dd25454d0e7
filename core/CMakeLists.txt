find_package(Threads REQUIRED)
segstep_require(fmt)
segstep_require(iconv)
segstep_require(libcsv)
segstep_require(highway)
segstep_require(mpfr)
segstep_require(pugixml)
segstep_require(simdjson)

add_library(segstep_core STATIC)
add_library(segstep::core ALIAS segstep_core)
set_target_properties(segstep_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
# The layers, lowest first. A folder includes only from those before it, and a test holds it to that.
set(layers system text source model exact methods judge generator causes/evidence causes/rules causes causes/shapes
    shape_methods meanings index crossings logs subjects predicates searches schedules trace find hunt mend query
    formats/input formats/samples formats/json formats/table formats/geo formats/gdal formats/log formats/svg formats/literal formats/native
    formats/autosave formats report)
list(JOIN layers " " layer_names)
set_target_properties(segstep_core PROPERTIES SEGSTEP_LAYERS "${layer_names} code")
segstep_add_folders(segstep_core ${layers} ${SEGSTEP_SYSTEM_FOLDERS})
segstep_compile_alone(index/join.cpp index/vector_scan.cpp query/method_columns.cpp)
segstep_set_options(segstep_core)
# The other targets have too few units to gain much from this.
target_precompile_headers(segstep_core PRIVATE
    <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <optional>
    <set> <span> <string> <variant> <vector> <fmt/format.h>)
target_compile_features(segstep_core PUBLIC cxx_std_20)
target_compile_options(segstep_core PRIVATE $<$<NOT:$<PLATFORM_ID:Emscripten>>:-fno-semantic-interposition>)
target_include_directories(segstep_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(segstep_core PRIVATE
    Threads::Threads
    fmt::fmt
    libcsv::libcsv
    segstep::iconv
    hwy::hwy
    PkgConfig::mpfr
    pugixml::pugixml
    simdjson::simdjson
)

# Nothing reads the floating-point flags. Saying so changes no value, and lets loops with comparisons vectorise.
target_compile_options(segstep_core PRIVATE -fno-trapping-math)

# Vector code is compiled for each instruction set. On x86 those below AVX2 are left to the plain form. Arm's SVE has
# vectors of no fixed size, which our loops do not allow for.
target_compile_definitions(segstep_core PUBLIC
    "$<BUILD_INTERFACE:HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)>")

if(EMSCRIPTEN)
    target_link_libraries(segstep_core PRIVATE fast_float)
    segstep_link_script(segstep_core INTERFACE --js-library system/browser/system.js)
    segstep_link_script(segstep_core INTERFACE --js-library system/browser/workers.js)
endif()

if(WIN32)
    segstep_compile_alone(system/windows/maths.cpp)
    set(reading_of_paths _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)  # see utf8_paths.cpp
    target_compile_definitions(segstep_core PRIVATE SEGSTEP_READING_OF_PATHS="${reading_of_paths}")
    target_link_options(segstep_core INTERFACE -Wl,--wrap=${reading_of_paths})
endif()
