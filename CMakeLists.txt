cmake_minimum_required(VERSION 3.21)
project(Parlour VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Board and dice games, and a lab for their designers")

option(PARLOUR_WINDOWS "Build the windows, if SDL2 is installed" ON)
option(PARLOUR_STRICT "Treat warnings in the source as errors" OFF)
option(PARLOUR_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the tests and examples" ON)

# The folder that has this system's part of each platform/ folder.
if(WIN32)
  set(PLATFORM win32)
else()
  set(PLATFORM posix)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Fingerprint.cmake)
add_subdirectory(src)
if(WIN32)
  add_subdirectory(packaging/windows)
else()
  add_subdirectory(packaging)
endif()

if(BUILD_TESTING)
  enable_testing()
  if(NOT WIN32)
    add_subdirectory(examples)
  endif()
  add_subdirectory(tests)
endif()
