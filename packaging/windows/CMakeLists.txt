# Windows fixes at link time whether a program gets a console. So there are two:
# parlour.exe for a double-click, and parlour.com, which a terminal prefers.
enable_language(RC)
configure_file(parlour.rc.in parlour.rc @ONLY)
set(icon ${PROJECT_SOURCE_DIR}/assets/pictures/icon.svg)
foreach(size 16 24 32 48 64 256)
  list(APPEND drawings COMMAND rsvg-convert -w ${size} -o ${size}.png ${icon})
  list(APPEND small ${size}.png)
endforeach()
list(POP_BACK small)
add_custom_command(OUTPUT parlour.ico
  ${drawings} COMMAND icotool --create --output parlour.ico ${small} --raw 256.png
  DEPENDS ${icon})
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/parlour.rc parlour.ico)

add_executable(parlour_without_console WIN32 ${PROJECT_SOURCE_DIR}/src/app/main.c)
target_link_libraries(parlour_without_console PRIVATE parlour_app resources)
set_target_properties(parlour_without_console PROPERTIES OUTPUT_NAME parlour
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(parlour PRIVATE resources)
set_target_properties(parlour PROPERTIES SUFFIX .com)
