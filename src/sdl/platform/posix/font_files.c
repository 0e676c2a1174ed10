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

/* Pictures, such as coloured emoji, cannot be drawn in a pen's size and ink. */
static bool can_draw(const FcPattern *font, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool is_coloured = FcFalse, is_outline = FcTrue;
    FcPatternGetBool(font, FC_COLOR, 0, &is_coloured);
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    return !is_coloured && is_outline &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) ==
               FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

static FontFile best_match(FcPattern *pattern, uint32_t character) {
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
    if (can_draw(match, character) &&
        FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch)
        file = (FontFile){copy_string((const char *)path), index};
    FcPatternDestroy(match);
    return file;
}

FontFile font_file_with(int face, uint32_t character) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)CHOICES[face].pattern);
    FcCharSet *characters = FcCharSetCreate();
    FontFile file = {0};
    if (pattern && characters && FcCharSetAddChar(characters, character) &&
        FcPatternAddCharSet(pattern, FC_CHARSET, characters))
        file = best_match(pattern, character);
    FcCharSetDestroy(characters);
    if (pattern)
        FcPatternDestroy(pattern);
    return file;
}

/* Fontconfig comes second, since it takes longer to start than Parlour does. */
FontFile font_file(int face) {
    if (file_exists(CHOICES[face].debian_path))
        return (FontFile){copy_string(CHOICES[face].debian_path), 0};
    return font_file_with(face, 'a');
}
