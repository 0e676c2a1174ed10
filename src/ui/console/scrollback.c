#include "ui/console/scrollback.h"

#include "base/unicode.h"
#include "referee/game.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 4, LEAST_BAR_HEIGHT = 16 };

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

void draw_console_picture(Canvas *canvas, Point corner, float scale,
                          const char *picture) {
    const float cell = cell_width(canvas) * scale;
    Rect box = {corner.x, corner.y, canvas_bounds(canvas).width,
                CONSOLE_ROW_HEIGHT * scale};
    Text word = {0};
    while (*picture) {
        text_truncate(&word, 0);
        text_add_bytes(&word, picture, strcspn(picture, " \n"));
        Pen pen = console_pen(colour_of(picture));
        pen.size *= scale;
        canvas_text(canvas, box, ALIGN_LEFT, pen, text_string(&word));
        box.x += cell * (float)(utf8_length(text_string(&word)) + 1);
        picture += word.length;
        if (*picture == '\n') {
            box.x = corner.x;
            box.y += box.height;
        }
        picture += *picture != '\0';
    }
    text_free(&word);
}

static void add_line(Scrollback *scrollback, ScrollbackLine line) {
    if (scrollback->count == MAX_SCROLLBACK) {
        free(scrollback->lines[0].text);
        memmove(scrollback->lines, scrollback->lines + 1,
                --scrollback->count * sizeof line);
    }
    scrollback->lines[scrollback->count++] = line;
}

size_t scrollback_add(Scrollback *scrollback, const char *text, Colour colour,
                      bool is_picture) {
    size_t added = 0;
    for (; *text; added++) {
        Text line = {0};
        text_add_bytes(&line, text, strcspn(text, "\n"));
        text += line.length + (text[line.length] == '\n');
        add_line(scrollback,
                 (ScrollbackLine){text_take(&line), colour, is_picture, 0});
    }
    return added;
}

static size_t shown_count(const Scrollback *scrollback) {
    const size_t count = scrollback->count;
    return scrollback->held < count ? count - scrollback->held : 0;
}

/* Later rows are indented, so that it is clear where each message starts. */
static float indent_of(size_t row) {
    return row > 0 ? CONSOLE_TEXT_SIZE : 0;
}

static bool next_row(const Canvas *canvas, float width, size_t index,
                     const char **rest, Text *row) {
    return canvas_next_row(canvas, width - indent_of(index),
                           console_pen(COLOUR_TEXT), rest, row);
}

static float count_rows(const ScrollbackLine *line, const Canvas *canvas,
                        float width) {
    if (line->is_picture || !*line->text)
        return 1;
    const char *rest = line->text;
    Text row = {0};
    size_t count = 0;
    while (next_row(canvas, width, count, &rest, &row))
        count++;
    text_free(&row);
    return (float)count;
}

/* Returns the rows of all the lines. New ones push the end away from a reader
 * who has scrolled back, and leave the view where it is. */
static float wrap_lines(Scrollback *scrollback, const Canvas *canvas,
                        float width) {
    const float columns =
        width / canvas_text_width(canvas, console_pen(COLOUR_TEXT), "0");
    const bool is_resized = columns != scrollback->columns;
    scrollback->columns = columns;
    float rows = 0;
    for (size_t i = 0; i < shown_count(scrollback); i++) {
        ScrollbackLine *line = &scrollback->lines[i];
        const bool is_new = line->rows == 0;
        if (is_new || is_resized)
            line->rows = count_rows(line, canvas, width);
        if (is_new && scrollback->scrolled >= 1)
            scrollback->scrolled += line->rows;
        rows += line->rows;
    }
    return rows;
}

static void draw_line(const ScrollbackLine *line, Canvas *canvas, Rect strip) {
    if (line->is_picture) {
        draw_console_picture(canvas, (Point){strip.x, strip.y}, 1, line->text);
        return;
    }
    const Pen pen = console_pen(line->colour);
    const char *rest = line->text;
    Text row = {0};
    for (size_t i = 0; next_row(canvas, strip.width, i, &rest, &row); i++) {
        Rect box = strip;
        cut_left(&box, indent_of(i));
        canvas_text(canvas, box, ALIGN_LEFT, pen, text_string(&row));
        strip.y += strip.height;
    }
    text_free(&row);
}

static void draw_bar(Canvas *canvas, Rect track, float hidden_above,
                     float page_rows, float rows) {
    const float height =
        fmaxf(LEAST_BAR_HEIGHT, track.height * page_rows / rows);
    track.y += (track.height - height) * hidden_above / (rows - page_rows);
    track.height = height;
    canvas_fill(canvas, track, BAR_WIDTH / 2.0F, COLOUR_EDGE);
}

void scrollback_draw(Scrollback *scrollback, Canvas *canvas, Rect area) {
    const float page_rows = fmaxf(1, floorf(area.height / CONSOLE_ROW_HEIGHT));
    area.height = fminf(area.height, page_rows * CONSOLE_ROW_HEIGHT);
    const Rect track = {area.x + area.width + BAR_WIDTH, area.y, BAR_WIDTH,
                        area.height};
    const float rows = wrap_lines(scrollback, canvas, area.width);
    const float spare = fmaxf(0, rows - page_rows);
    scrollback->page_rows = page_rows;
    scrollback->scrolled = clamped(scrollback->scrolled, 0, spare);
    const float hidden_above = spare - floorf(scrollback->scrolled);
    if (spare > 0)
        draw_bar(canvas, track, hidden_above, page_rows, rows);
    canvas_clip(canvas, area);
    float row = -hidden_above;
    for (size_t i = 0; i < shown_count(scrollback) && row < page_rows; i++) {
        const ScrollbackLine *line = &scrollback->lines[i];
        if (row + line->rows > 0)
            draw_line(line, canvas,
                      (Rect){area.x, area.y + row * CONSOLE_ROW_HEIGHT,
                             area.width, CONSOLE_ROW_HEIGHT});
        row += line->rows;
    }
    canvas_unclip(canvas);
}

void scrollback_free(Scrollback *scrollback) {
    for (size_t i = 0; i < scrollback->count; i++)
        free(scrollback->lines[i].text);
    scrollback->count = 0;
}
