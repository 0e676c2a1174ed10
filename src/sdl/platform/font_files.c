/* Finding the fonts that are installed. */
#include "sdl/platform/desktop.h"

#include "base/files.h"
#include "base/memory.h"

#include <fontconfig/fontconfig.h>

static const struct {
    const char *debian_path, *pattern;
} CHOICES[FACE_COUNT] = {
    [FACE_REGULAR] = {"/usr/share/fonts/opentype/inter/Inter-Regular.otf",
                      "Inter,sans\\-serif:regular"},
    [FACE_BOLD] = {"/usr/share/fonts/opentype/inter/Inter-SemiBold.otf",
                   "Inter,sans\\-serif:semibold"},
    [FACE_MONO] = {"/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
                   "DejaVu Sans Mono,monospace"},
    [FACE_SYMBOLS] = {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                      "DejaVu Sans,sans\\-serif"},
};

static FontFile best_match(FcPattern *pattern) {
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    if (!match)
        return (FontFile){0};
    FontFile file = {0};
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    if (FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch)
        file = (FontFile){copy_string((const char *)path), index};
    FcPatternDestroy(match);
    return file;
}

/* Fontconfig comes second, since it takes longer to start than Parlour does. */
FontFile font_file(int face) {
    if (file_exists(CHOICES[face].debian_path))
        return (FontFile){copy_string(CHOICES[face].debian_path), 0};
    FcPattern *pattern = FcNameParse((const FcChar8 *)CHOICES[face].pattern);
    if (!pattern)
        return (FontFile){0};
    const FontFile file = best_match(pattern);
    FcPatternDestroy(pattern);
    return file;
}
