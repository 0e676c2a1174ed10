/* The pixels that marks are painted on. SDL's renderers cannot smooth an edge,
 * so Parlour works out how much of each pixel a shape covers. */
#ifndef SDL_RASTER_H
#define SDL_RASTER_H

#include "ui/geometry.h"

#include <SDL.h>

#define RASTER_FORMAT SDL_PIXELFORMAT_RGB888

typedef struct {
    SDL_Surface *surface; /* in RASTER_FORMAT */
    SDL_Rect clip;        /* within the surface; nothing else is touched */
} Raster;

/* Rows may be padded, so pixels are reached through this. */
static inline uint32_t *surface_row(const SDL_Surface *surface, int y) {
    return (uint32_t *)((char *)surface->pixels + y * surface->pitch);
}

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

/* Returns the nearest edge between pixels, however wild `place` is. */
int nearest_pixel(float place);

/* Returns the pixels within the clip that `rect` touches. */
SDL_Rect raster_touched(const Raster *raster, Rect rect);

/* Lays an ARGB8888 picture on the raster, from its top left `corner`. */
void raster_picture(const Raster *raster, const SDL_Surface *picture,
                    SDL_Point corner, uint8_t opacity);

/* Paints through a stencil that has a byte of coverage for each pixel. */
void raster_stencil(const Raster *raster, const SDL_Surface *stencil,
                    SDL_Point corner, Colour colour);

#endif
