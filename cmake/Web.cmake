# Compiles the table to WebAssembly, for the pages that `parlour share` writes.
#
# add_page_parts(TARGET) defines the EmbeddedFile tables PAGE_PARTS and
# WEB_MODULE, which is empty without PARLOUR_SHARE. It calls this machine's clang
# itself, so that it works whatever the rest is being compiled by, and for.
option(PARLOUR_SHARE "Build what parlour share needs, with clang" OFF)

# Only what the table can reach in a page. web/left_out.c stands for the rest.
function(find_web_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
       base/*.c grid/*.c pig/*.c ai/*.c referee/*.c ui/*.c web/*.c)
  set(left_out "/platform/(posix|win32)/"
      "/ui/(console|design|gallery|share|spectator)/" "/ui/panels/file")
  list(JOIN left_out "|" left_out)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    if(NOT "/${name}" MATCHES "${left_out}")
      list(APPEND kept ${source})
    endif()
  endforeach()
  list(APPEND kept ${CMAKE_CURRENT_SOURCE_DIR}/lab/report/html.c)
  foreach(name SHIPPED_RULES PICTURES REPORT_PARTS LEARNER_FINGERPRINT)
    list(APPEND kept ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  endforeach()
  set(${result} ${kept} PARENT_SCOPE)
endfunction()

# Lists the script's functions, which alone the linker may leave undefined.
function(list_imports output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(header IN LISTS ARGN)
    file(READ ${header} text)
    string(REGEX MATCHALL "script_[a-z_]+" names "${text}")
    list(APPEND imports ${names})
  endforeach()
  list(JOIN imports "\n" imports)
  file(CONFIGURE OUTPUT ${output} CONTENT "${imports}")
endfunction()

function(add_web_module module)
  find_program(WASM_CLANG clang NO_CMAKE_FIND_ROOT_PATH)
  if(NOT WASM_CLANG)
    message(FATAL_ERROR "PARLOUR_SHARE needs clang, lld and wasi-libc. Run "
                        "packaging/install-packages share")
  endif()
  set(WASM_FLAGS "" CACHE STRING "More flags for it, such as --sysroot=FOLDER")
  set(clang ${WASM_CLANG} --target=wasm32-wasi ${WASM_FLAGS})
  # Clang 14 needs the TLS model to go with bulk memory.
  set(flags -std=c11 -ffp-contract=off -msimd128 -mbulk-memory -msign-ext
      -mnontrapping-fptoint -ftls-model=local-exec
      -D_XOPEN_SOURCE=700 -DPARLOUR_VERSION="${PROJECT_VERSION}"
      -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/include
      -Wall -Wno-missing-braces $<$<BOOL:${PARLOUR_STRICT}>:-Werror>)
  find_web_sources(sources)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/web)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/web/${name}.o)
    set(level -Oz)
    if(source MATCHES "/src/(ai/|grid/engine/|grid/[a-z_]+\\.c|ui/die|web/)")
      set(level -O2)
    endif()
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${clang} ${flags} ${level}
              -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d
      COMMENT "Building ${name} for the web" VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND objects ${object})
  endforeach()
  set(exports page_start page_input page_frame browser_run_thread malloc free
              __global_base)
  list(TRANSFORM exports PREPEND -Wl,--export=)
  list_imports(${module}.imports base/platform/browser/browser.h web/script.h)
  # With -O, clang would run any wasm-opt that it finds. The stack comes first,
  # so that a worker's copy of the memory can leave it out.
  add_custom_command(
    OUTPUT ${module}
    COMMAND ${clang} -mexec-model=reactor ${objects} -o ${module}
            -Wl,--strip-all,--stack-first,-z,stack-size=16777216
            ${exports} -Wl,--allow-undefined-file=${module}.imports
    DEPENDS ${objects} ${module}.imports
    COMMENT "Linking the web module" VERBATIM)
  add_custom_target(web_module DEPENDS ${module})
  # Two targets must not make the same generated source at once.
  add_dependencies(web_module parlour_lab)
endfunction()

function(add_page_parts target)
  set(module "")
  if(PARLOUR_SHARE)
    set(module ${CMAKE_CURRENT_BINARY_DIR}/web/table.wasm)
    add_web_module(${module})
    add_dependencies(${target} web_module)
  endif()
  embed_files(${target} PAGE_PARTS assets/share/*)
  embed_paths(${target} WEB_MODULE "${module}")
endfunction()
