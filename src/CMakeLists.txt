# One target for each folder. A folder may use only the targets it names.
if(WIN32)
  set(system_libraries shell32 ole32 uuid)
else()
  find_package(Threads REQUIRED)
  find_package(Iconv REQUIRED)
  set(system_libraries Threads::Threads Iconv::Iconv m)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
  # Of the folders within platform/, only this system's is built.
  file(GLOB own CONFIGURE_DEPENDS ${name}/platform/${PLATFORM}/*.c)
  list(FILTER sources EXCLUDE REGEX "/platform/[a-z0-9]+/[^/]+$")
  list(APPEND sources ${own})
  add_library(parlour_${name} STATIC ${sources})
  target_include_directories(parlour_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(parlour_${name} PRIVATE ${PARLOUR_WARNINGS})
  target_link_libraries(parlour_${name} PUBLIC ${ARGN})
endfunction()

add_layer(base ${system_libraries})
add_layer(grid parlour_base)
add_layer(pig parlour_base)
add_layer(ai parlour_grid parlour_pig)
add_layer(referee parlour_ai ${CMAKE_DL_LIBS})
add_layer(lab parlour_ai PkgConfig::JANSSON)
add_layer(ui parlour_referee parlour_lab)
add_layer(app parlour_ui)
target_compile_definitions(parlour_base
  PUBLIC PARLOUR_VERSION="${PROJECT_VERSION}")
embed_files(parlour_grid SHIPPED_RULES assets/rules/*.rules)
embed_files(parlour_lab REPORT_PARTS assets/report/*)
embed_files(parlour_ui PICTURES assets/pictures/*.svg)
add_page_parts(parlour_ui)
# Weights in the cache are good only for the source that learned them.
fingerprint_files(parlour_ai LEARNER_FINGERPRINT
  ai/grid/learn/*.[ch] ai/grid/candidates.c base/random.h grid/*.[ch])

# Nothing links this. It puts a page's own files before the warnings and lint.
if(PARLOUR_STRICT AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_layer(web parlour_ui)
  file(GLOB browser_platform CONFIGURE_DEPENDS base/platform/browser/*.c)
  target_sources(parlour_web PRIVATE ${browser_platform})
endif()

if(PARLOUR_WINDOWS AND WIN32)
  find_package(SDL2 CONFIG REQUIRED)
  find_package(SDL2_ttf CONFIG REQUIRED)
  # Its own CMake file asks for libpng, even when it was built without.
  find_library(SDL2_IMAGE SDL2_image REQUIRED)
  add_layer(sdl parlour_ui SDL2_ttf::SDL2_ttf-static ${SDL2_IMAGE}
            SDL2::SDL2-static)
elseif(PARLOUR_WINDOWS)
  find_package(SDL2 CONFIG QUIET)
  find_package(SDL2_ttf CONFIG QUIET)
  find_package(SDL2_image CONFIG QUIET)
  pkg_check_modules(FONTCONFIG QUIET IMPORTED_TARGET GLOBAL fontconfig)
  if(SDL2_FOUND AND SDL2_ttf_FOUND AND SDL2_image_FOUND AND FONTCONFIG_FOUND)
    add_layer(sdl parlour_ui SDL2::SDL2 SDL2_ttf::SDL2_ttf
              SDL2_image::SDL2_image PkgConfig::FONTCONFIG)
  endif()
endif()
if(TARGET parlour_sdl)
  target_link_libraries(parlour_app PUBLIC parlour_sdl)
  target_compile_definitions(parlour_app PRIVATE PARLOUR_HAS_WINDOWS)
else()
  message(STATUS "Building without SDL2: only --text can play")
endif()

add_executable(parlour app/main.c)
target_compile_options(parlour PRIVATE ${PARLOUR_WARNINGS})
target_link_libraries(parlour PRIVATE parlour_app)
set_target_properties(parlour PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  return()
endif()

# Plug-ins call the public functions in the program itself, so it keeps and
# exports them all, whether or not it calls them.
target_sources(parlour PRIVATE $<TARGET_OBJECTS:parlour_grid>
                               $<TARGET_OBJECTS:parlour_referee>)
set_target_properties(parlour PROPERTIES ENABLE_EXPORTS ON)

# What a plug-in is built against.
add_library(plugin INTERFACE)
add_library(Parlour::plugin ALIAS plugin)
target_include_directories(plugin INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(plugin INTERFACE
  $<$<PLATFORM_ID:Darwin>:LINKER:-undefined,dynamic_lookup>)

# libparlour: everything from the referee down.
add_library(library SHARED $<TARGET_OBJECTS:parlour_grid>
                           $<TARGET_OBJECTS:parlour_referee>)
add_library(Parlour::parlour ALIAS library)
target_link_libraries(library PRIVATE parlour_referee INTERFACE plugin)
set_target_properties(library PROPERTIES OUTPUT_NAME parlour EXPORT_NAME parlour
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
