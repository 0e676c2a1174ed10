/* A diagram as a PNG file, painted with no window. */
#include "sdl/windows.h"

#include "base/files.h"
#include "sdl/painter.h"
#include "ui/board/diagram.h"

#include <SDL_image.h>

/* Pixels to the point: enough for print. */
static const float DIAGRAM_SCALE = 2;

static size_t write_to_text(SDL_RWops *stream, const void *items, size_t size,
                            size_t count) {
    text_add_bytes(stream->hidden.unknown.data1, items, size * count);
    return count;
}

/* SDL_image does not notice a full disk, so the file is made in memory. */
static bool save_png(SDL_Surface *surface, const char *path, Text *error) {
    Text bytes = {0};
    SDL_RWops stream = {.write = write_to_text, .hidden.unknown.data1 = &bytes};
    const bool saved =
        IMG_SavePNG_RW(surface, &stream, 0) == 0
            ? file_write(FILE_PNG, path, &bytes, error)
            : refuse(error, "%s: cannot make a PNG: %s.", path, IMG_GetError());
    text_free(&bytes);
    return saved;
}

static bool paint_diagram(SDL_Surface *surface, const Rules *rules,
                          const Position *position, Text *error) {
    Painter *painter = painter_create(error);
    if (!painter)
        return false;
    SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0xff, 0xff, 0xff));
    Canvas canvas = {0};
    painter_begin(painter, &canvas, surface, DIAGRAM_SCALE, 0);
    draw_diagram(&canvas, rules, position);
    painter_paint(painter, &canvas, &(Raster){surface, surface->clip_rect});
    canvas_free(&canvas);
    painter_destroy(painter);
    return true;
}

bool write_diagram_png(const Rules *rules, const Position *position,
                       const char *path, Text *error) {
    const Rect bounds = diagram_bounds(position);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, nearest_pixel(bounds.width * DIAGRAM_SCALE),
        nearest_pixel(bounds.height * DIAGRAM_SCALE), 0, RASTER_FORMAT);
    if (!surface)
        return refuse(error, "%s: cannot draw it: %s.", path, SDL_GetError());
    const bool written = paint_diagram(surface, rules, position, error) &&
                         save_png(surface, path, error);
    SDL_FreeSurface(surface);
    return written;
}
