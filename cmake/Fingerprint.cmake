# Tells a target when some of its source has changed.
#
# fingerprint_files(TARGET SYMBOL GLOB...) defines `const char SYMBOL[]`, a hash
# of the files' contents. The build runs this file again as a script.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${OUTPUT}.list" paths)
  string(STRIP "${paths}" paths)
  set(fingerprint "")
  foreach(path IN LISTS paths)
    file(SHA256 "${path}" hash)
    string(SHA256 fingerprint "${fingerprint}${hash}")
  endforeach()
  file(WRITE "${OUTPUT}" "const char ${SYMBOL}[]=\"${fingerprint}\";\n")
  return()
endif()

function(fingerprint_files target symbol)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${ARGN})
  file(CONFIGURE OUTPUT "${output}.list" CONTENT "${paths}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${output}" "-DSYMBOL=${symbol}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${paths} "${output}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
