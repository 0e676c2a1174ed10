#include "sdl/painter.h"

#include "base/files.h"
#include "base/memory.h"
#include "sdl/cache.h"
#include "sdl/die.h"
#include "sdl/fonts.h"
#include "sdl/pictures.h"
#include "sdl/shapes.h"

#include <stdlib.h>
#include <string.h>

/* At one pixel to the point. The budget grows with the square of the scale. */
enum { PICTURE_BYTES = 6 * MEGABYTE };

struct Painter {
    Fonts *fonts;
    Cache pictures;
    float scale;
};

static void free_picture(void *picture) {
    SDL_FreeSurface(picture);
}

Painter *painter_create(Text *error) {
    Fonts *fonts = fonts_open(error);
    if (!fonts)
        return NULL;
    Painter *painter = allocate(1, sizeof *painter);
    painter->fonts = fonts;
    painter->pictures.release = free_picture;
    return painter;
}

void painter_destroy(Painter *painter) {
    if (!painter)
        return;
    cache_clear(&painter->pictures);
    fonts_close(painter->fonts);
    free(painter);
}

void painter_end_frame(Painter *painter) {
    cache_end_frame(&painter->pictures);
    fonts_end_frame(painter->fonts);
}

static float measure(void *context, Pen pen, const char *text) {
    const Painter *painter = context;
    pen.size *= painter->scale;
    return fonts_measure(painter->fonts, pen, text) / painter->scale;
}

void painter_begin(Painter *painter, Canvas *canvas, const SDL_Surface *surface,
                   float scale, double now) {
    painter->scale = scale;
    painter->pictures.budget = SDL_max(painter->pictures.budget,
                                       (size_t)(PICTURE_BYTES * scale * scale));
    const Rect bounds = {0, 0, (float)surface->w / scale,
                         (float)surface->h / scale};
    canvas_begin(canvas, bounds, now, (Ruler){measure, painter});
}

static Point point_in_pixels(const Painter *painter, Point point) {
    return (Point){point.x * painter->scale, point.y * painter->scale};
}

static Rect rect_in_pixels(const Painter *painter, Rect rect) {
    const float scale = painter->scale;
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale,
                  rect.height * scale};
}

SDL_Rect painter_reach(const Painter *painter, const Mark *mark) {
    const Rect clip = rect_in_pixels(painter, mark->clip);
    const int left = nearest_pixel(clip.x), top = nearest_pixel(clip.y);
    return (SDL_Rect){left, top, nearest_pixel(clip.x + clip.width) - left,
                      nearest_pixel(clip.y + clip.height) - top};
}

static void paint_picture(Painter *painter, const Sheet *sheet,
                          const Mark *mark) {
    const Rect rect = rect_in_pixels(painter, mark->rect);
    const SDL_Point size = {nearest_pixel(rect.width),
                            nearest_pixel(rect.height)};
    const uint64_t key = hash_bytes(hash_bytes(0, &size, sizeof size),
                                    mark->text, strlen(mark->text));
    SDL_Surface *picture = cache_find(&painter->pictures, key);
    if (!picture && (picture = picture_draw(mark->text, size.x, size.y)))
        cache_add(&painter->pictures, key, picture,
                  (size_t)picture->pitch * (size_t)picture->h);
    const SDL_Point corner = {nearest_pixel(rect.x), nearest_pixel(rect.y)};
    if (picture)
        sheet_picture(sheet, picture, corner, mark->colour.alpha);
}

static void paint_path(const Painter *painter, const Sheet *sheet,
                       const Mark *mark) {
    Point *points = allocate(mark->point_count, sizeof *points);
    for (size_t i = 0; i < mark->point_count; i++)
        points[i] = point_in_pixels(painter, mark->points[i]);
    if (mark->kind == MARK_LINE)
        paint_line(sheet, points, mark->point_count,
                   mark->thickness * painter->scale, mark->colour);
    else
        paint_polygon(sheet, points, mark->point_count, mark->colour);
    free(points);
}

static void paint_mark(Painter *painter, const Sheet *sheet, const Mark *mark) {
    const float scale = painter->scale;
    const Rect rect = rect_in_pixels(painter, mark->rect);
    DiePose pose = mark->die;
    switch (mark->kind) {
    case MARK_BOX:
        paint_box(sheet,
                  (Box){rect, mark->radius * scale, mark->thickness * scale},
                  mark->colour);
        break;
    case MARK_LINE:
    case MARK_POLYGON:
        paint_path(painter, sheet, mark);
        break;
    case MARK_PICTURE:
        paint_picture(painter, sheet, mark);
        break;
    case MARK_DIE:
        pose.centre = rect_centre(rect);
        pose.size = rect.width;
        paint_die_shadow(sheet, pose);
        paint_die(sheet, pose);
        break;
    case MARK_TEXT:
        fonts_paint(painter->fonts, sheet, (Point){rect.x, rect_centre(rect).y},
                    (Pen){mark->face, mark->size * scale, mark->colour},
                    mark->text);
        break;
    }
}

void painter_paint(Painter *painter, const Canvas *canvas, const Sheet *sheet) {
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const SDL_Rect reach = painter_reach(painter, &canvas->marks[i]);
        Sheet part = {.surface = sheet->surface};
        if (SDL_IntersectRect(&reach, &sheet->clip, &part.clip))
            paint_mark(painter, &part, &canvas->marks[i]);
    }
}
