cmake_minimum_required(VERSION 3.21)
project(Parlour VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Board and dice games, and a lab for their designers")

option(PARLOUR_WINDOWS "Build the windows, if SDL2 is installed" ON)
option(PARLOUR_STRICT "Treat warnings in the source as errors" OFF)
option(PARLOUR_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the tests and examples" ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Fingerprint.cmake)
add_subdirectory(src)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
