cmake_minimum_required(VERSION 3.22)

# Inside another project, as through FetchContent, only the headers of the top rungs are wanted.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  add_subdirectory(patterns)
  return()
endif()

project(warpwise VERSION 0.1.0 LANGUAGES CXX)

option(WARPWISE_TESTS "Build the tests" ON)
option(WARPWISE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Parsing library headers is most of the time that the compiler and clang-tidy take.
option(CMAKE_UNITY_BUILD "Compile several source files at a time" ON)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 wrongly warns about std::string's operator+
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-array-bounds -Wno-stringop-overflow)  # and GCC 13 about std::vector
endif()
if(WARPWISE_WERROR)
  add_compile_options(-Werror)
endif()
include_directories(src)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

foreach(part ptx sim report analysis cudart toolchain input practice serve cli)
  add_subdirectory(src/${part})
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(patterns)
include(cmake/install.cmake)

if(WARPWISE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
