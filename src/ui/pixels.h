/* Laying colour on pixels, for the shapes and dice that Parlour works out for
 * itself. A pixel is 0xRRGGBB. */
#ifndef UI_PIXELS_H
#define UI_PIXELS_H

#include "ui/geometry.h"

#include <math.h>

/* Rows of pixels, of which only those within the edges may be touched. */
typedef struct {
    uint32_t *first;
    int stride; /* from one row to the next */
    int left, top, right, bottom;
} Pixels;

/* Returns `colour` as a pixel, without its alpha. */
static inline uint32_t pixel_of(Colour colour) {
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 |
           colour.blue;
}

/* Lays `over` on a pixel. Red and blue share one multiplication. */
static inline void blend(uint32_t *pixel, uint32_t over, uint32_t alpha) {
    const uint32_t share = alpha + (alpha >> 7), rest = 256 - share;
    const uint32_t outer =
        (over & 0xff00ff) * share + (*pixel & 0xff00ff) * rest + 0x800080;
    const uint32_t green =
        (over & 0xff00) * share + (*pixel & 0xff00) * rest + 0x8000;
    *pixel = (outer >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* Returns the nearest number to `value` from 0 to 1. */
static inline float saturated(float value) {
    const float positive = value > 0 ? value : 0;
    return positive < 1 ? positive : 1;
}

/* Lays `colour` on a pixel of which it covers that share. */
static inline void cover(uint32_t *pixel, Colour colour, float coverage) {
    blend(pixel, pixel_of(colour),
          (uint32_t)(saturated(coverage) * (float)colour.alpha));
}

/* Returns the point at which a shape is sampled for a pixel. */
static inline Point pixel_centre(int x, int y) {
    return (Point){(float)x + 0.5F, (float)y + 0.5F};
}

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

#endif
