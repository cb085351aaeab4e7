cmake_minimum_required(VERSION 3.25)
project(Outrigger VERSION 0.2.0 LANGUAGES CXX)

option(OUTRIGGER_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)
set(OUTRIGGER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# These make a plain `cmake -B build` as quick, and its programs as fast, as the release preset's.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

outrigger_add_folders(src)
include(cmake/Translations.cmake)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    include(cmake/Tests.cmake)
    outrigger_add_folders(tests)
endif()
