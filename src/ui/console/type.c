#include "ui/console/type.h"

#include "base/unicode.h"
#include "referee/text_board.h"
#include "ui/theme.h"

#include <math.h>
#include <string.h>

Pen console_pen(Colour colour) {
    return (Pen){FACE_MONO, CONSOLE_TEXT_SIZE, colour};
}

/* Measured over several cells, since widths come in whole pixels. */
static float cell_width(const Canvas *canvas) {
    static const char SAMPLE[] = "0000000000";
    return canvas_text_width(canvas, console_pen(COLOUR_TEXT), SAMPLE) /
           (float)strlen(SAMPLE);
}

Point console_picture_size(const Canvas *canvas, const char *picture) {
    float columns = 0, widest = 0, rows = 0;
    for (uint32_t character; (character = utf8_next(&picture));) {
        columns = character == '\n' ? 0 : columns + 1;
        rows += character == '\n' || !*picture ? 1.0F : 0.0F;
        widest = fmaxf(widest, columns);
    }
    return (Point){widest * cell_width(canvas), rows * CONSOLE_ROW_HEIGHT};
}

static bool starts_with(const char *text, const char *glyph) {
    return strncmp(text, glyph, strlen(glyph)) == 0;
}

static Colour colour_of(const char *word) {
    if (starts_with(word, BLUE_GLYPH))
        return COLOUR_BLUE;
    if (starts_with(word, RED_GLYPH))
        return COLOUR_RED;
    const bool is_bare = starts_with(word, EMPTY_GLYPH);
    return is_bare || starts_with(word, WALL_GLYPH) ? COLOUR_DIM : COLOUR_TEXT;
}

void draw_console_picture(Canvas *canvas, Point corner, const char *picture) {
    const float cell = cell_width(canvas);
    Rect box = {corner.x, corner.y, canvas_bounds(canvas).width,
                CONSOLE_ROW_HEIGHT};
    Text word = {0};
    while (*picture) {
        text_truncate(&word, 0);
        text_add_bytes(&word, picture, strcspn(picture, " \n"));
        canvas_text(canvas, box, ALIGN_LEFT, console_pen(colour_of(picture)),
                    text_string(&word));
        box.x += cell * (float)(utf8_length(text_string(&word)) + 1);
        picture += word.length;
        if (*picture == '\n') {
            box.x = corner.x;
            box.y += CONSOLE_ROW_HEIGHT;
        }
        picture += *picture != '\0';
    }
    text_free(&word);
}
