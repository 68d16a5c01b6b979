# Another project that links core: the installed one, or with COURSELAB_SOURCE a checkout.
cmake_minimum_required(VERSION 3.28)
project(reach LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(COURSELAB_SOURCE)
  add_subdirectory("${COURSELAB_SOURCE}" courselab)
else()
  find_package(courselab 0.1 REQUIRED)
endif()

add_executable(reach main.cpp)
target_link_libraries(reach PRIVATE courselab::core)
