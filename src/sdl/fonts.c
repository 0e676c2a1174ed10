#include "sdl/fonts.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "sdl/cache.h"
#include "sdl/platform/desktop.h"
#include "ui/line_break.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FONTS = 32, MOST_WIDTHS = 8192, STENCIL_BYTES = 3 * MEGABYTE };
enum { TRIAL_SIZE = 14, LARGEST_SIZE = 512, FIRST_NOT_ASCII = 0x80 };

/* In both Inter and DejaVu, capitals are this share of the size in height. */
static const float CAPITAL_HEIGHT = 0.73F;

/* Faces from FACE_COUNT on are the system's, for what the others lack. */
enum { MOST_FACES = FACE_COUNT + 16, MOST_CHOICES = 8192 };

struct Fonts {
    FontFile files[MOST_FACES];
    bool is_bold[MOST_FACES]; /* for which pens a system's face was found */
    Cache choices; /* of a face, for each character that is not ASCII */
    Cache fonts;   /* one for each size, since changing a font's size is slow */
    Cache widths, stencils;
};

/* A stretch of a line that one font can draw. */
typedef struct {
    TTF_Font *font;
    Text text;
    uint64_t key;
    float room; /* for a lone character in a console's cells, or else 0 */
} TextRun;

static void close_font(void *font) {
    TTF_CloseFont(font);
}

static void free_stencil(void *stencil) {
    SDL_FreeSurface(stencil);
}

static int whole_size(float size) {
    return nearest_pixel(clamped(size, 1, LARGEST_SIZE));
}

static uint64_t font_key(int face, int size) {
    return hash_bytes((uint64_t)face, &size, sizeof size);
}

static TTF_Font *font_for(Fonts *fonts, int face, int size) {
    TTF_Font *font = cache_find(&fonts->fonts, font_key(face, size));
    if (font)
        return font;
    FontFile *file = &fonts->files[face];
    if (!file->path && face < FACE_COUNT)
        *file = font_file(face);
    font = file->path ? TTF_OpenFontIndex(file->path, size, file->index) : NULL;
    if (!font)
        return NULL;
    TTF_SetFontHinting(font, face == FACE_MONO ? TTF_HINTING_LIGHT
                                               : TTF_HINTING_LIGHT_SUBPIXEL);
    return cache_add(&fonts->fonts, font_key(face, size), font, 1);
}

Fonts *fonts_open(Text *error) {
    if (TTF_Init() != 0) {
        refuse(error, "Cannot start SDL_ttf: %s.", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = allocate(1, sizeof *fonts);
    fonts->fonts = (Cache){.budget = MOST_FONTS, .release = close_font};
    fonts->choices = (Cache){.budget = MOST_CHOICES, .release = free};
    fonts->widths = (Cache){.budget = MOST_WIDTHS, .release = free};
    fonts->stencils = (Cache){.budget = STENCIL_BYTES, .release = free_stencil};
    if (font_for(fonts, FACE_REGULAR, TRIAL_SIZE))
        return fonts;
    fonts_close(fonts);
    refuse(error, "No font was found. Install Inter and DejaVu (on Debian and "
                  "Ubuntu, fonts-inter and fonts-dejavu-core).");
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    cache_clear(&fonts->stencils);
    cache_clear(&fonts->widths);
    cache_clear(&fonts->choices);
    cache_clear(&fonts->fonts);
    for (int face = 0; face < MOST_FACES; face++)
        free(fonts->files[face].path);
    free(fonts);
    TTF_Quit();
}

void fonts_end_frame(Fonts *fonts) {
    cache_end_frame(&fonts->stencils);
    cache_end_frame(&fonts->widths);
    cache_end_frame(&fonts->choices);
    cache_end_frame(&fonts->fonts);
}

static bool face_has(Fonts *fonts, int face, Pen pen, uint32_t character) {
    TTF_Font *font = font_for(fonts, face, whole_size(pen.size));
    return font && TTF_GlyphIsProvided32(font, character);
}

/* The system is asked only when no face so far will do. */
static int find_face(Fonts *fonts, Pen pen, uint32_t character) {
    const bool is_bold = pen.face == FACE_BOLD;
    if (face_has(fonts, (int)pen.face, pen, character))
        return (int)pen.face;
    if (face_has(fonts, FACE_SYMBOLS, pen, character))
        return FACE_SYMBOLS;
    for (int face = FACE_COUNT; face < MOST_FACES; face++) {
        FontFile *file = &fonts->files[face];
        if (!file->path) {
            *file =
                font_file_with(is_bold ? FACE_BOLD : FACE_REGULAR, character);
            fonts->is_bold[face] = is_bold;
            return face_has(fonts, face, pen, character) ? face : FACE_SYMBOLS;
        }
        if (fonts->is_bold[face] == is_bold &&
            face_has(fonts, face, pen, character))
            return face;
    }
    return FACE_SYMBOLS;
}

static int face_with(Fonts *fonts, Pen pen, uint32_t character) {
    if (character < FIRST_NOT_ASCII)
        return (int)pen.face;
    const uint64_t key = hash_bytes(pen.face, &character, sizeof character);
    int *face = cache_find(&fonts->choices, key);
    if (!face) {
        face = cache_add(&fonts->choices, key, allocate(1, sizeof(int)), 1);
        *face = find_face(fonts, pen, character);
    }
    return *face;
}

static bool takes_two_cells(Pen pen, uint32_t character) {
    return pen.face == FACE_MONO && character_is_wide(character);
}

static int text_width(Fonts *fonts, TTF_Font *font, uint64_t key,
                      const char *text) {
    int *width = cache_find(&fonts->widths, key);
    if (!width) {
        width = cache_add(&fonts->widths, key, allocate(1, sizeof(int)), 1);
        TTF_SizeUTF8(font, text, width, NULL);
    }
    return *width;
}

/* Measured over many cells, since widths come in whole pixels. */
static float two_cells(Fonts *fonts, int size) {
    static const char SAMPLE[] = "00000000000000000000";
    TTF_Font *font = font_for(fonts, FACE_MONO, size);
    const size_t count = strlen(SAMPLE);
    const uint64_t key = hash_bytes(font_key(FACE_MONO, size), SAMPLE, count);
    return font ? 2 * (float)text_width(fonts, font, key, SAMPLE) / (float)count
                : 0;
}

/* Returns where a run in `face` that has reached `rest` ends. */
static const char *run_end(Fonts *fonts, Pen pen, int face, const char *rest) {
    for (const char *next = rest; *rest; rest = next) {
        const uint32_t character = utf8_next(&next);
        if (face_with(fonts, pen, character) != face ||
            takes_two_cells(pen, character))
            break;
    }
    return rest;
}

static bool next_run(Fonts *fonts, Pen pen, const char **rest, TextRun *run) {
    const char *start = *rest;
    if (!*start)
        return false;
    const uint32_t first = utf8_next(rest);
    const int face = face_with(fonts, pen, first);
    const int size = whole_size(pen.size);
    run->room = takes_two_cells(pen, first) ? two_cells(fonts, size) : 0;
    if (run->room == 0)
        *rest = run_end(fonts, pen, face, *rest);
    text_truncate(&run->text, 0);
    text_add_bytes(&run->text, start, (size_t)(*rest - start));
    run->key = hash_bytes(font_key(face, size), start, run->text.length);
    run->font = font_for(fonts, face, size);
    return run->font != NULL;
}

static float run_width(Fonts *fonts, const TextRun *run) {
    if (run->room > 0)
        return run->room;
    return (float)text_width(fonts, run->font, run->key,
                             text_string(&run->text));
}

float fonts_measure(Fonts *fonts, Pen pen, const char *text) {
    float width = 0;
    TextRun run = {0};
    while (next_run(fonts, pen, &text, &run))
        width += run_width(fonts, &run);
    text_free(&run.text);
    return width;
}

/* Shaded text has a byte for each pixel, which rises with its coverage. */
static const SDL_Surface *run_stencil(Fonts *fonts, const TextRun *run) {
    SDL_Surface *stencil = cache_find(&fonts->stencils, run->key);
    if (stencil)
        return stencil;
    const SDL_Color white = {0xff, 0xff, 0xff, 0xff}, black = {.a = 0xff};
    stencil =
        TTF_RenderUTF8_Shaded(run->font, text_string(&run->text), white, black);
    if (!stencil)
        return NULL;
    const size_t palette_bytes = sizeof(SDL_Color) * (UINT8_MAX + 1);
    return cache_add(&fonts->stencils, run->key, stencil,
                     (size_t)stencil->pitch * (size_t)stencil->h +
                         palette_bytes);
}

void fonts_paint(Fonts *fonts, const Raster *raster, Point start, Pen pen,
                 const char *text) {
    const int baseline = nearest_pixel(start.y + pen.size * CAPITAL_HEIGHT / 2);
    TextRun run = {0};
    while (next_run(fonts, pen, &text, &run)) {
        const float x = start.x;
        start.x += run_width(fonts, &run);
        const SDL_Surface *stencil = run_stencil(fonts, &run);
        if (!stencil)
            continue;
        const float margin =
            run.room > 0 ? (run.room - (float)stencil->w) / 2 : 0;
        const SDL_Point corner = {nearest_pixel(x + margin),
                                  baseline - TTF_FontAscent(run.font)};
        raster_stencil(raster, stencil, corner, pen.colour);
    }
    text_free(&run.text);
}
