# Compiles files into a target, so that the program needs no data folder.
#
# embed_files(TARGET SYMBOL GLOB) defines `const EmbeddedFile SYMBOL[]`, sorted
# by name: see src/base/embedded.h. The build runs this file again as a script.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${OUTPUT}.list" paths)
  string(STRIP "${paths}" paths)
  set(arrays "")
  set(rows "")
  set(index 0)
  foreach(path IN LISTS paths)
    get_filename_component(name "${path}" NAME_WLE)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char f${index}[]={${bytes}0};\n")
    string(APPEND rows "{\"${name}\",(const char *)f${index},"
                       "sizeof f${index}-1},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
       "const EmbeddedFile ${SYMBOL}[]={\n${rows}{0,0,0}};\n")
  return()
endif()

function(embed_files target symbol glob)
  file(GLOB paths CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${glob}")
  embed_paths(${target} ${symbol} "${paths}")
endfunction()

# Likewise for a list of files, which the build may have yet to make.
function(embed_paths target symbol paths)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  # The list is a dependency too, or a deleted file would stay embedded.
  file(CONFIGURE OUTPUT "${output}.list" CONTENT "${paths}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${output}" "-DSYMBOL=${symbol}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${paths} "${output}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
