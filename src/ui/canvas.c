#include "ui/canvas.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/line_break.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A smooth edge spills over a shape's outline by less than this. */
static const float EDGE = 2;

/* A die's corners and shadow reach this share of its size beyond its face. */
static const float DIE_REACH = 0.85F;

/* No window has room for a longer line, so no more is ever measured. */
enum { LONGEST_LINE_BYTES = 2048 };

static const float LINE_SPACING = 1.4F;

/* A box that was sized from a measurement must not lose to rounding. */
static const float SLACK = 0.5F;

static void wipe(Canvas *canvas) {
    for (size_t i = 0; i < canvas->mark_count; i++) {
        free(canvas->marks[i].text);
        free(canvas->marks[i].points);
    }
    canvas->mark_count = 0;
    canvas->clip_count = 0;
}

void canvas_begin(Canvas *canvas, Rect bounds, double now, Ruler ruler) {
    wipe(canvas);
    canvas->ruler = ruler;
    canvas->bounds = bounds;
    canvas->now = now;
    canvas->redraw_at = INFINITY;
    canvas->cursor = (Rect){0};
}

void canvas_free(Canvas *canvas) {
    wipe(canvas);
    free(canvas->marks);
    free(canvas->clips);
    *canvas = (Canvas){0};
}

Rect canvas_bounds(const Canvas *canvas) {
    return canvas->bounds;
}

double canvas_now(const Canvas *canvas) {
    return canvas->now;
}

void canvas_redraw_at(Canvas *canvas, double time) {
    canvas->redraw_at = fmin(canvas->redraw_at, time);
}

static Rect within_clip(const Canvas *canvas, Rect rect) {
    const size_t count = canvas->clip_count;
    return rect_overlap(rect,
                        count > 0 ? canvas->clips[count - 1] : canvas->bounds);
}

void canvas_clip(Canvas *canvas, Rect rect) {
    const Rect clip = within_clip(canvas, rect);
    canvas->clips = reserve(canvas->clips, &canvas->clip_capacity,
                            canvas->clip_count + 1, sizeof(Rect));
    canvas->clips[canvas->clip_count++] = clip;
}

void canvas_unclip(Canvas *canvas) {
    if (canvas->clip_count > 0)
        canvas->clip_count--;
}

static bool has_area(Rect rect) {
    return rect.width > 0 && rect.height > 0 &&
           isfinite(rect.x + rect.y + rect.width + rect.height);
}

/* Adds a mark that reaches `reach` beyond its rectangle, if it is in sight. */
static void add_mark(Canvas *canvas, Mark mark, float reach, const char *text) {
    const Rect touched = rect_inset(mark.rect, -reach);
    mark.clip = within_clip(canvas, touched);
    if (mark.colour.alpha == 0 || !has_area(touched) || !has_area(mark.clip))
        return;
    mark.text = text ? copy_string(text) : NULL;
    canvas->marks = reserve(canvas->marks, &canvas->mark_capacity,
                            canvas->mark_count + 1, sizeof(Mark));
    canvas->marks[canvas->mark_count++] = mark;
}

void canvas_fill(Canvas *canvas, Rect rect, float radius, Colour colour) {
    canvas_outline(canvas, rect, radius, 0, colour);
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness,
                    Colour colour) {
    const Mark mark = {.kind = MARK_BOX,
                       .rect = rect,
                       .colour = colour,
                       .radius = radius,
                       .thickness = thickness};
    if (has_area(rect))
        add_mark(canvas, mark, EDGE, NULL);
}

static Rect rect_through(const Point *points, size_t count) {
    Point least = points[0], most = points[0];
    for (size_t i = 1; i < count; i++) {
        least.x = fminf(least.x, points[i].x);
        least.y = fminf(least.y, points[i].y);
        most.x = fmaxf(most.x, points[i].x);
        most.y = fmaxf(most.y, points[i].y);
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

static void add_path(Canvas *canvas, Mark mark, const Point *points,
                     size_t count) {
    if (count == 0)
        return;
    const size_t index = canvas->mark_count;
    mark.rect = rect_through(points, count);
    add_mark(canvas, mark, mark.thickness / 2 + EDGE, NULL);
    if (index == canvas->mark_count)
        return;
    canvas->marks[index].points =
        memcpy(allocate(count, sizeof *points), points, count * sizeof *points);
    canvas->marks[index].point_count = count;
}

void canvas_line(Canvas *canvas, const Point *points, size_t count,
                 float thickness, Colour colour) {
    const Mark mark = {
        .kind = MARK_LINE, .colour = colour, .thickness = thickness};
    add_path(canvas, mark, points, count);
}

void canvas_polygon(Canvas *canvas, const Point *points, size_t count,
                    Colour colour) {
    const Mark mark = {.kind = MARK_POLYGON, .colour = colour};
    add_path(canvas, mark, points, count);
}

void canvas_picture(Canvas *canvas, const char *name, Rect rect,
                    float opacity) {
    const Mark mark = {.kind = MARK_PICTURE,
                       .rect = rect,
                       .colour = faded((Colour){.alpha = UINT8_MAX}, opacity)};
    if (has_area(rect))
        add_mark(canvas, mark, EDGE, name);
}

void canvas_die(Canvas *canvas, DiePose pose) {
    const Mark mark = {.kind = MARK_DIE,
                       .rect = rect_around(pose.centre, pose.size, pose.size),
                       .colour = {.alpha = UINT8_MAX},
                       .die = pose};
    add_mark(canvas, mark, pose.size * DIE_REACH, NULL);
}

void canvas_cursor(Canvas *canvas, Rect rect, Colour colour) {
    canvas_fill(canvas, rect, 0, colour);
    canvas->cursor = rect;
}

static const char ELLIPSIS[] = "…";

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
        add_mark(canvas, mark, pen.size / 2, text_string(&line));
    text_free(&line);
}

/* Ends a row after its last whole word, or else in the middle of the first. */
static size_t row_length(const char *text, size_t fitting) {
    for (size_t length = fitting; length > 0;
         length = utf8_previous(text, length)) {
        const char *cursor = text + utf8_previous(text, length);
        const uint32_t before = utf8_next(&cursor);
        if (may_break_between(before, utf8_next(&cursor)))
            return length;
    }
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
