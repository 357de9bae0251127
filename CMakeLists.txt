cmake_minimum_required(VERSION 3.25)
project(Refract VERSION 0.1.0 DESCRIPTION "A shader workbench with its own GLSL ES translator" LANGUAGES C CXX)

option(REFRACT_WORKBENCH "Build the renderer and the window, not only the translator" ON)
option(REFRACT_TESTS "Build the tests and benchmarks" ON)
set(REFRACT_CORPUS "${PROJECT_SOURCE_DIR}/../shared/corpus" CACHE PATH "The shader corpus; its tests skip without it")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra)

include(core/floor.cmake)

add_subdirectory(core)
if(REFRACT_WORKBENCH)
  add_subdirectory(views)
endif()
add_subdirectory(app)
if(REFRACT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
