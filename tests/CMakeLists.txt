# tests/LAYER/test_NAME.c becomes the test LAYER.NAME. The folder's other C
# files are helpers for its tests, and tests/support/ helps them all. A
# NAME that starts with posix_ is left out on Windows.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  # Playing needs no cmocka, but its absence must not look like success.
  message(STATUS "Building without tests: cmocka is not installed")
  add_test(NAME install-cmocka-first COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(install-cmocka-first PROPERTIES LABELS core)
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c
     support/${PLATFORM}/*_support.c)
list(FILTER support_sources EXCLUDE REGEX /short_studies.c$)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC parlour_grid PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# Tests cannot wait for the computer to study, so they, and the copy of the
# program that they run, are linked with less work for it.
add_library(short_studies OBJECT support/short_studies.c)
target_link_libraries(short_studies PRIVATE parlour_base)
set(scratch "")
if(WIN32)
  set(scratch scratch_folders)
  add_library(scratch_folders OBJECT support/win32/scratch_folders.c)
  target_link_libraries(scratch_folders PRIVATE parlour_base)
endif()
add_executable(hasty_parlour ${PROJECT_SOURCE_DIR}/src/app/main.c
  $<TARGET_OBJECTS:parlour_grid> $<TARGET_OBJECTS:parlour_referee>)
target_link_libraries(hasty_parlour PRIVATE short_studies ${scratch} parlour_app)
set_target_properties(hasty_parlour PROPERTIES ENABLE_EXPORTS ON)

function(add_layer_tests layer label)
  file(GLOB tests CONFIGURE_DEPENDS ${layer}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(WIN32)
    list(FILTER tests EXCLUDE REGEX /test_posix_)
  endif()
  set(libraries parlour_${layer} test_support)
  if(helpers)
    add_library(${layer}_helpers STATIC ${helpers})
    target_link_libraries(${layer}_helpers PUBLIC ${libraries})
    set(libraries ${layer}_helpers)
  endif()
  foreach(source IN LISTS tests)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "${layer}.\\1" name ${source})
    add_executable(${name} ${source})
    # That one asks what good players find, and lowers the effort instead.
    if(NOT name STREQUAL lab.findings)
      target_link_libraries(${name} PRIVATE short_studies)
    endif()
    target_link_libraries(${name} PRIVATE ${scratch} ${libraries})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 600
      ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)
  endforeach()
endfunction()

# Checks of the project as a whole: its layers, its exports and its manual.
find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
  foreach(check layers exports manual)
    add_test(NAME project.${check} COMMAND Python3::Interpreter
             ${CMAKE_CURRENT_SOURCE_DIR}/project/${check}.py
             ${PROJECT_BINARY_DIR})
    set_tests_properties(project.${check} PROPERTIES LABELS project)
  endforeach()
endif()

if(Python3_FOUND AND PARLOUR_SHARE AND NOT WIN32)
  add_test(NAME share.pages COMMAND Python3::Interpreter
           ${CMAKE_CURRENT_SOURCE_DIR}/share/pages.py ${PROJECT_BINARY_DIR})
  set_tests_properties(share.pages PROPERTIES LABELS project TIMEOUT 600)
endif()

foreach(layer base grid pig ai referee lab ui app)
  add_layer_tests(${layer} core)
endforeach()
# The slowest starts first, so that the others run beside it.
set_tests_properties(lab.findings PROPERTIES COST 100)

if(TARGET parlour_sdl AND NOT WIN32)
  add_layer_tests(sdl windows)
  # The monkey's own versions of these keep it within its scratch folder.
  foreach(function file_write file_write_new folder_list file_read_text
                   launch_editor launch_browser)
    target_link_options(sdl.monkey PRIVATE LINKER:--wrap=${function})
  endforeach()
  add_test(NAME e2e COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/run
           $<TARGET_FILE:parlour>)
  set_tests_properties(e2e PROPERTIES LABELS windows TIMEOUT 600)
  get_property(tests DIRECTORY PROPERTY TESTS)
  list(FILTER tests INCLUDE REGEX "^(sdl|e2e)")
  set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT
    "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/sdl/leaks.txt'")
endif()
