#include "sdl/painter.h"

#include "base/embedded.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "sdl/cache.h"
#include "sdl/fonts.h"
#include "sdl/shapes.h"
#include "ui/die.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

extern const EmbeddedFile PICTURES[];

enum { MOST_PIXELS_ACROSS = 8192 };

/* At one pixel to the point. The budget grows with the square of the scale. */
enum { PICTURE_BYTES = 6 * MEGABYTE };

struct Painter {
    Fonts *fonts;
    Cache pictures;
    float scale;
};

static SDL_Surface *draw_svg(const char *svg, int longest_side) {
    SDL_RWops *source = SDL_RWFromConstMem(svg, (int)strlen(svg));
    if (!source)
        return NULL;
    SDL_Surface *drawn =
        IMG_LoadSizedSVG_RW(source, longest_side, longest_side);
    SDL_RWclose(source);
    SDL_Surface *converted =
        drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_ARGB8888, 0)
              : NULL;
    SDL_FreeSurface(drawn);
    return converted;
}

/* SDL_image keeps a picture's proportions, so any stretching comes after. */
SDL_Surface *picture_draw(const char *name, int width, int height) {
    const char *svg = embedded_find(PICTURES, name);
    const int longest_side = SDL_max(width, height);
    if (!svg || width < 1 || height < 1 || longest_side > MOST_PIXELS_ACROSS)
        return NULL;
    SDL_Surface *drawn = draw_svg(svg, longest_side);
    if (!drawn || (drawn->w == width && drawn->h == height))
        return drawn;
    SDL_Surface *stretched = SDL_CreateRGBSurfaceWithFormat(
        0, width, height, 0, SDL_PIXELFORMAT_ARGB8888);
    if (stretched)
        SDL_SoftStretchLinear(drawn, NULL, stretched, NULL);
    SDL_FreeSurface(drawn);
    return stretched;
}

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

static void paint_picture(Painter *painter, const Raster *raster,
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
        raster_picture(raster, picture, corner, mark->colour.alpha);
}

static void paint_path(const Painter *painter, const Raster *raster,
                       const Mark *mark) {
    Point *points = allocate(mark->point_count, sizeof *points);
    for (size_t i = 0; i < mark->point_count; i++)
        points[i] = point_in_pixels(painter, mark->points[i]);
    if (mark->kind == MARK_LINE)
        paint_line(raster, points, mark->point_count,
                   mark->thickness * painter->scale, mark->colour);
    else
        paint_polygon(raster, points, mark->point_count, mark->colour);
    free(points);
}

static void paint_mark(Painter *painter, const Raster *raster,
                       const Mark *mark) {
    const float scale = painter->scale;
    const Rect rect = rect_in_pixels(painter, mark->rect);
    DiePose pose = mark->die;
    switch (mark->kind) {
    case MARK_BOX:
        paint_box(raster,
                  (Box){rect, mark->radius * scale, mark->thickness * scale},
                  mark->colour);
        break;
    case MARK_LINE:
    case MARK_POLYGON:
        paint_path(painter, raster, mark);
        break;
    case MARK_PICTURE:
        paint_picture(painter, raster, mark);
        break;
    case MARK_DIE:
        pose.centre = rect_centre(rect);
        pose.size = rect.width;
        paint_die_shadow(raster_pixels(raster), pose);
        paint_die(raster_pixels(raster), pose);
        break;
    case MARK_TEXT:
        fonts_paint(
            painter->fonts, raster, (Point){rect.x, rect_centre(rect).y},
            (Pen){mark->face, mark->size * scale, mark->colour}, mark->text);
        break;
    }
}

void painter_paint(Painter *painter, const Canvas *canvas,
                   const Raster *raster) {
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const SDL_Rect reach = painter_reach(painter, &canvas->marks[i]);
        Raster part = {.surface = raster->surface};
        if (SDL_IntersectRect(&reach, &raster->clip, &part.clip))
            paint_mark(painter, &part, &canvas->marks[i]);
    }
}
