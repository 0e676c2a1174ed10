/* Parlour's fonts lie beside the program, and Windows has the rest. */
#include "sdl/platform/desktop.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/platform/win32/wide.h"

#include <SDL_ttf.h>
#include <stdlib.h>

static const struct {
    const char *own, *of_windows;
} CHOICES[FACE_COUNT] = {
    [FACE_REGULAR] = {"fonts/Inter-Regular.otf", "segoeui.ttf"},
    [FACE_BOLD] = {"fonts/Inter-SemiBold.otf", "seguisb.ttf"},
    [FACE_MONO] = {"fonts/DejaVuSansMono.ttf", "consola.ttf"},
    [FACE_SYMBOLS] = {"fonts/DejaVuSans.ttf", "seguisym.ttf"}};

/* For Chinese, Japanese and Korean first, and then for other scripts. */
static const char *const FALLBACKS[] = {
    "msyh.ttc",    "YuGothR.ttc",  "meiryo.ttc",   "msjh.ttc",
    "malgun.ttf",  "simsun.ttc",   "msgothic.ttc", "segoeui.ttf",
    "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"};

static char *windows_font(const char *name) {
    wchar_t wide[MAX_PATH] = {0};
    GetWindowsDirectoryW(wide, MAX_PATH);
    char *folder = path_from_wide(wide);
    Text path = {0};
    text_addf(&path, "%s/Fonts/%s", folder, name);
    free(folder);
    return text_take(&path);
}

FontFile font_file(int face) {
    char *folder = SDL_GetBasePath();
    char *path = path_join(folder ? folder : ".", CHOICES[face].own);
    SDL_free(folder);
    if (file_exists(path))
        return (FontFile){path, 0};
    free(path);
    return (FontFile){windows_font(CHOICES[face].of_windows), 0};
}

FontFile font_file_with(int face, uint32_t character) {
    (void)face;
    for (size_t i = 0; i < COUNT_OF(FALLBACKS); i++) {
        char *path = windows_font(FALLBACKS[i]);
        TTF_Font *font = TTF_OpenFont(path, 1);
        const bool has_it = font && TTF_GlyphIsProvided32(font, character);
        TTF_CloseFont(font);
        if (has_it)
            return (FontFile){path, 0};
        free(path);
    }
    return (FontFile){0};
}
