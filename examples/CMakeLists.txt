# Builds as part of Parlour, or by itself against an installed copy.
cmake_minimum_required(VERSION 3.21)
project(ParlourExamples LANGUAGES C)

if(NOT TARGET Parlour::parlour)
  find_package(Parlour 1 REQUIRED)
endif()
add_compile_options(${PARLOUR_WARNINGS})

# Parlour::plugin is the headers alone: a plug-in links nothing.
foreach(plugin konane move_logger)
  add_library(${plugin} MODULE ${plugin}.c)
  set_target_properties(${plugin} PROPERTIES PREFIX "")
  target_link_libraries(${plugin} PRIVATE Parlour::plugin)
endforeach()

add_executable(own_console own_console.c)
target_link_libraries(own_console PRIVATE Parlour::parlour)
