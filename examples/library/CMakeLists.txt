cmake_minimum_required(VERSION 3.22)
project(first_miss CXX)

if(SEGSTEP_SOURCE)
    add_subdirectory(${SEGSTEP_SOURCE} segstep)
else()
    find_package(segstep 1 REQUIRED)
endif()

add_executable(first_miss first_miss.cpp)
target_link_libraries(first_miss PRIVATE segstep::core)
