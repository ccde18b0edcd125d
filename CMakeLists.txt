cmake_minimum_required(VERSION 3.25)
project(Planelab VERSION 0.1.0 DESCRIPTION "A visualizer for teaching linear classifiers" LANGUAGES CXX)

# Eigen is about 40 times slower without optimisation.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(PLANELAB_TESTS "Build the tests and benchmarks" OFF)
option(PLANELAB_UNITY "Compile many files as one unit" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Sources.cmake)
include(cmake/Translations.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

include(cmake/Packaging.cmake)

if(PLANELAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
