/* The pixels that marks are painted on. SDL's renderers cannot smooth an edge,
 * so Parlour works out how much of each pixel a shape covers. */
#ifndef SDL_RASTER_H
#define SDL_RASTER_H

#include "ui/pixels.h"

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

/* Returns the pixels within the clip, as the dice want them. */
static inline Pixels raster_pixels(const Raster *raster) {
    const SDL_Rect clip = raster->clip;
    return (Pixels){raster->surface->pixels,
                    raster->surface->pitch / (int)sizeof(uint32_t),
                    clip.x,
                    clip.y,
                    clip.x + clip.w,
                    clip.y + clip.h};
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
