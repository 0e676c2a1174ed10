#include "ui/canvas.h"

#include "base/memory.h"
#include "ui/marks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A smooth edge spills over a shape's outline by less than this. */
static const float EDGE = 2;

/* A die's corners and shadow reach this share of its size beyond its face. */
static const float DIE_REACH = 0.85F;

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

void canvas_add(Canvas *canvas, Mark mark, float reach, const char *text) {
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
        canvas_add(canvas, mark, EDGE, NULL);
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
    canvas_add(canvas, mark, mark.thickness / 2 + EDGE, NULL);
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
        canvas_add(canvas, mark, EDGE, name);
}

void canvas_die(Canvas *canvas, DiePose pose) {
    const Mark mark = {.kind = MARK_DIE,
                       .rect = rect_around(pose.centre, pose.size, pose.size),
                       .colour = {.alpha = UINT8_MAX},
                       .die = pose};
    canvas_add(canvas, mark, pose.size * DIE_REACH, NULL);
}
