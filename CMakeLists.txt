cmake_minimum_required(VERSION 3.28)
project(courselab VERSION 0.1.1 LANGUAGES CXX)

option(COURSELAB_TESTS "Build the tests" OFF)
option(COURSELAB_GUI "Build the window" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj)
else()
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()

if(WIN32)
  # Several of the libraries include windows.h, whose macros would break std::min. cpp-httplib needs Windows 10.
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()

include(third_party/cmake/core_dependencies.cmake)
include(third_party/cmake/sources.cmake)
add_subdirectory(core)

# A project that adds this one gets core alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(third_party/cmake/dependencies.cmake)
add_subdirectory(app/server)
add_subdirectory(app/cli)
if(COURSELAB_GUI)
  add_subdirectory(app/gui)
endif()
include(third_party/cmake/install.cmake)
if(COURSELAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
