# The language, warnings and sanitizers that every target shares.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)

# Fused multiply-adds would let one seed give different games on two machines.
add_compile_options(-ffp-contract=off)

if(WIN32)
  # GCC does not align the stack for AVX there. Searches recurse deeply.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  add_compile_definitions(_WIN32_WINNT=0x0601 SDL_MAIN_HANDLED)
  add_link_options(-static LINKER:--stack,16777216)
endif()

set(PARLOUR_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                     -Wmissing-prototypes -Wwrite-strings -Wvla)
if(WIN32)
  # MinGW's own isinf() draws this one.
  list(APPEND PARLOUR_WARNINGS -Wno-float-conversion)
endif()
if(PARLOUR_STRICT)
  list(APPEND PARLOUR_WARNINGS -Werror)
endif()

if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
