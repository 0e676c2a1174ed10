/* Shapes with smooth edges. Lengths here are in pixels. */
#ifndef SDL_SHAPES_H
#define SDL_SHAPES_H

#include "sdl/raster.h"

#include <math.h>

typedef struct {
    Rect rect;
    float radius;
    float thickness; /* of its border, or 0 to fill it */
} Box;

/* Returns how far `point` is outside `box`; inside, this is negative. */
static inline float box_distance(const Box *box, Point point) {
    const float half_width = box->rect.width / 2;
    const float half_height = box->rect.height / 2;
    const float x =
        fabsf(point.x - box->rect.x - half_width) - half_width + box->radius;
    const float y =
        fabsf(point.y - box->rect.y - half_height) - half_height + box->radius;
    if (x > 0 && y > 0)
        return sqrtf(x * x + y * y) - box->radius;
    return (x > y ? x : y) - box->radius;
}

/* Paints a rounded box. Straight edges fall between pixels, so that they are
 * crisp and neighbours leave no seam. */
void paint_box(const Raster *raster, Box box, Colour colour);

/* Paints a line with round ends through the points. */
void paint_line(const Raster *raster, const Point *points, size_t count,
                float thickness, Colour colour);

/* Fills the outline through the points, which may be concave. */
void paint_polygon(const Raster *raster, const Point *points, size_t count,
                   Colour colour);

#endif
