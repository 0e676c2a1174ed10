#include "sdl/shapes.h"

#include "base/memory.h"

#include <stdlib.h>

/* A polygon is sampled along this many lines in each row of pixels. */
enum { LINES_PER_ROW = 8 };

static float box_coverage(const Box *box, int x, int y) {
    const float depth = 0.5F - box_distance(box, pixel_centre(x, y));
    const float hole = box->thickness > 0 ? depth - box->thickness : 0;
    return saturated(depth) - saturated(hole);
}

/* A hairline keeps one pixel, wherever it falls. */
static void snap_span(float *start, float *length) {
    const float end = (float)nearest_pixel(*start + *length);
    *start = (float)nearest_pixel(*start);
    *length = fmaxf(1, end - *start);
}

static Box snapped(Box box) {
    const float span = fmaxf(box.rect.width, box.rect.height);
    const bool is_disc = 2 * box.radius + 1 >= span && span > 2;
    if (!is_disc) {
        snap_span(&box.rect.x, &box.rect.width);
        snap_span(&box.rect.y, &box.rect.height);
        if (box.thickness > 0)
            box.thickness = fmaxf(1, roundf(box.thickness));
    }
    box.radius =
        clamped(box.radius, 0, fminf(box.rect.width, box.rect.height) / 2);
    return box;
}

static void paint_run(uint32_t *pixels, int count, Colour colour,
                      float coverage) {
    if (coverage >= 1 && colour.alpha == UINT8_MAX)
        for (int x = 0; x < count; x++)
            pixels[x] = pixel_of(colour);
    else if (coverage > 0)
        for (int x = 0; x < count; x++)
            cover(&pixels[x], colour, coverage);
}

/* Between its rounded ends, a row of a box is the same all along. */
void paint_box(const Raster *raster, Box box, Colour colour) {
    box = snapped(box);
    const SDL_Rect area = raster_touched(raster, box.rect);
    const float ends = fmaxf(box.radius, box.thickness) + 1;
    const int run_start = nearest_pixel(box.rect.x + ends);
    const int run_end = SDL_min(
        area.x + area.w, nearest_pixel(box.rect.x + box.rect.width - ends));
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *row = surface_row(raster->surface, y);
        for (int x = area.x, count; x < area.x + area.w; x += count) {
            count = x >= run_start && x < run_end ? run_end - x : 1;
            paint_run(row + x, count, colour, box_coverage(&box, x, y));
        }
    }
}

/* How much a path covers of each pixel in the clip. Gathering that first keeps
 * a see-through path even where its parts overlap. */
static float *coverage_create(const Raster *raster) {
    return allocate((size_t)raster->clip.w * (size_t)raster->clip.h,
                    sizeof(float));
}

static float *coverage_at(const Raster *raster, float *coverage, int x, int y) {
    return &coverage[(y - raster->clip.y) * raster->clip.w + x -
                     raster->clip.x];
}

static void paint_coverage(const Raster *raster, const float *coverage,
                           Colour colour) {
    const SDL_Rect area = raster->clip;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            cover(&surface_row(raster->surface, y)[x], colour,
                  fabsf(*coverage++));
}

static float segment_distance(Point start, Point end, Point point) {
    const Point along = {end.x - start.x, end.y - start.y};
    const Point away = {point.x - start.x, point.y - start.y};
    const float length_squared = along.x * along.x + along.y * along.y;
    const float share =
        length_squared > 0
            ? saturated((away.x * along.x + away.y * along.y) / length_squared)
            : 0;
    const float x = away.x - share * along.x, y = away.y - share * along.y;
    return sqrtf(x * x + y * y);
}

static void add_segment(const Raster *raster, float *coverage, Point start,
                        Point end, float reach) {
    const Rect span = {fminf(start.x, end.x), fminf(start.y, end.y),
                       fabsf(end.x - start.x), fabsf(end.y - start.y)};
    const SDL_Rect area = raster_touched(raster, rect_inset(span, -reach));
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            float *most = coverage_at(raster, coverage, x, y);
            const float depth =
                reach - segment_distance(start, end, pixel_centre(x, y));
            *most = depth > *most ? depth : *most;
        }
}

void paint_line(const Raster *raster, const Point *points, size_t count,
                float thickness, Colour colour) {
    float *coverage = coverage_create(raster);
    for (size_t i = 0; i < count; i++)
        add_segment(raster, coverage, points[i > 0 ? i - 1 : 0], points[i],
                    thickness / 2 + 0.5F);
    paint_coverage(raster, coverage, colour);
    free(coverage);
}

/* Notes that coverage changes by `step` from `place` rightward. */
static void add_crossing(float *row, int width, float place, float step) {
    place = clamped(place, 0, (float)width);
    const int x = (int)place;
    if (x < width)
        row[x] += step * ((float)x + 1 - place);
    if (x + 1 < width)
        row[x + 1] += step * (place - (float)x);
}

static void add_edge(const Raster *raster, float *coverage, Point start,
                     Point end) {
    const SDL_Rect area = raster->clip;
    const float step = (start.y < end.y ? 1.0F : -1.0F) / LINES_PER_ROW;
    const int top = nearest_pixel(fminf(start.y, end.y) * LINES_PER_ROW);
    const int bottom = nearest_pixel(fmaxf(start.y, end.y) * LINES_PER_ROW);
    for (int line = SDL_max(top, area.y * LINES_PER_ROW);
         line < SDL_min(bottom, (area.y + area.h) * LINES_PER_ROW); line++) {
        const float y = ((float)line + 0.5F) / LINES_PER_ROW;
        const float x =
            start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y);
        add_crossing(
            coverage_at(raster, coverage, area.x, line / LINES_PER_ROW), area.w,
            x - (float)area.x, step);
    }
}

void paint_polygon(const Raster *raster, const Point *points, size_t count,
                   Colour colour) {
    float *coverage = coverage_create(raster);
    for (size_t i = 0; i < count; i++)
        add_edge(raster, coverage, points[i], points[(i + 1) % count]);
    for (int y = 0; y < raster->clip.h; y++) {
        float *row = coverage + y * raster->clip.w;
        for (int x = 1; x < raster->clip.w; x++)
            row[x] += row[x - 1];
    }
    paint_coverage(raster, coverage, colour);
    free(coverage);
}
