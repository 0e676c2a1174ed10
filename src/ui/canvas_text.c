/* Text on a canvas: measuring, cutting short and wrapping. */
#include "ui/canvas.h"

#include "base/unicode.h"
#include "ui/marks.h"

#include <math.h>
#include <string.h>

/* No window has room for a longer line, so no more is ever measured. */
enum { LONGEST_LINE_BYTES = 2048 };

static const char ELLIPSIS[] = "…";
static const float LINE_SPACING = 1.4F;

/* A box that was sized from a measurement must not lose to rounding. */
static const float SLACK = 0.5F;

float pen_line_height(Pen pen) {
    return roundf(pen.size * LINE_SPACING);
}

/* The terminator counts as a character, so `offset` may be the length. */
static size_t character_start(const char *text, size_t offset) {
    return utf8_previous(text, offset + 1);
}

/* Makes `line` the first `length` bytes of `text`, fit to be drawn. */
static void take_line(Text *line, const char *text, size_t length) {
    if (length > LONGEST_LINE_BYTES)
        length = character_start(text, LONGEST_LINE_BYTES);
    Text raw = {0};
    text_add_bytes(&raw, text, length);
    text_truncate(line, 0);
    text_add_one_line(line, text_string(&raw));
    text_free(&raw);
}

static float width_of_start(const Canvas *canvas, Pen pen, const char *text,
                            size_t length) {
    Text line = {0};
    take_line(&line, text, length);
    const float width =
        canvas->ruler.measure(canvas->ruler.context, pen, text_string(&line));
    text_free(&line);
    return width;
}

float canvas_text_width(const Canvas *canvas, Pen pen, const char *text) {
    return width_of_start(canvas, pen, text, strlen(text));
}

/* Returns how many of the first `length` bytes fit, in whole characters. */
static size_t bytes_that_fit(const Canvas *canvas, float width, Pen pen,
                             const char *text, size_t length) {
    if (width_of_start(canvas, pen, text, length) <= width + SLACK)
        return length;
    size_t fitting = 0, too_many = length;
    while (too_many - fitting > 1) {
        const size_t middle = (fitting + too_many) / 2;
        const size_t tried = character_start(text, middle);
        if (width_of_start(canvas, pen, text, tried) <= width + SLACK)
            fitting = middle;
        else
            too_many = middle;
    }
    return character_start(text, fitting);
}

static void cut_short(const Canvas *canvas, float width, Pen pen, Text *line) {
    const float room = width - canvas_text_width(canvas, pen, ELLIPSIS);
    text_truncate(line, bytes_that_fit(canvas, room, pen, text_string(line),
                                       line->length));
    if (room >= 0)
        text_add(line, ELLIPSIS);
}

void canvas_text(Canvas *canvas, Rect box, Align align, Pen pen,
                 const char *text) {
    Text line = {0};
    take_line(&line, text, strlen(text));
    float width = canvas_text_width(canvas, pen, text_string(&line));
    if (width > box.width + SLACK) {
        cut_short(canvas, box.width, pen, &line);
        width = canvas_text_width(canvas, pen, text_string(&line));
    }
    const float spare = align == ALIGN_LEFT ? 0 : box.width - width;
    const float left = box.x + (align == ALIGN_CENTRE ? spare / 2 : spare);
    const Mark mark = {
        .kind = MARK_TEXT,
        .rect = {left, rect_centre(box).y - pen.size / 2, width, pen.size},
        .colour = pen.colour,
        .face = pen.face,
        .size = pen.size};
    if (line.length > 0)
        canvas_add(canvas, mark, pen.size / 2, text_string(&line));
    text_free(&line);
}

/* Ends a row after its last whole word, or else in the middle of the first. */
static size_t row_length(const char *text, size_t fitting) {
    const size_t indent = strspn(text, " ");
    for (size_t length = fitting; length > indent; length--)
        if (text[length] == ' ' && text[length - 1] != ' ')
            return length;
    const char *second = text;
    utf8_next(&second);
    return fitting > 0 ? fitting : (size_t)(second - text);
}

bool canvas_next_row(const Canvas *canvas, float width, Pen pen,
                     const char **rest, Text *row) {
    const char *text = *rest;
    if (!*text)
        return false;
    size_t whole = 0;
    while (whole < LONGEST_LINE_BYTES && text[whole] && text[whole] != '\n')
        whole++;
    size_t length = bytes_that_fit(canvas, width, pen, text, whole);
    if (length < whole)
        length = row_length(text, length);
    take_line(row, text, length);
    *rest = text + length + strspn(text + length, " ");
    *rest += **rest == '\n';
    return true;
}

float canvas_paragraph(Canvas *canvas, Rect box, Align align, Pen pen,
                       const char *text) {
    Rect strip = {box.x, box.y, box.width, pen_line_height(pen)};
    Text row = {0};
    while (canvas_next_row(canvas, box.width, pen, &text, &row)) {
        canvas_text(canvas, strip, align, pen, text_string(&row));
        strip.y += strip.height;
    }
    text_free(&row);
    return strip.y - box.y;
}

float canvas_paragraph_height(const Canvas *canvas, float width, Pen pen,
                              const char *text) {
    float height = 0;
    Text row = {0};
    while (canvas_next_row(canvas, width, pen, &text, &row))
        height += pen_line_height(pen);
    text_free(&row);
    return height;
}
