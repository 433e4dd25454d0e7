cmake_minimum_required(VERSION 3.22)
project(segstep VERSION 1.0.0 LANGUAGES C CXX DESCRIPTION "A time-travel debugger for 2D segment intersection")

option(SEGSTEP_PROGRAM "Build the segstep program, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(SEGSTEP_GUI "Build the window (needs Dear ImGui, GLFW and glad)" ${PROJECT_IS_TOP_LEVEL})
option(SEGSTEP_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SEGSTEP_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(GNUInstallDirs)
include(cmake/targets.cmake)

add_subdirectory(core)
if(SEGSTEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
