#include "sdl/raster.h"

#include <math.h>

static const float FARTHEST_PIXEL = 1e6F;

int nearest_pixel(float place) {
    return (int)floorf(clamped(place, -FARTHEST_PIXEL, FARTHEST_PIXEL) + 0.5F);
}

static SDL_Rect within_clip(const Raster *raster, SDL_Rect pixels) {
    SDL_Rect shared;
    return SDL_IntersectRect(&raster->clip, &pixels, &shared) ? shared
                                                              : (SDL_Rect){0};
}

SDL_Rect raster_touched(const Raster *raster, Rect rect) {
    const int left = nearest_pixel(floorf(rect.x));
    const int top = nearest_pixel(floorf(rect.y));
    const int right = nearest_pixel(ceilf(rect.x + rect.width));
    const int bottom = nearest_pixel(ceilf(rect.y + rect.height));
    return within_clip(raster,
                       (SDL_Rect){left, top, right - left, bottom - top});
}

void raster_picture(const Raster *raster, const SDL_Surface *picture,
                    SDL_Point corner, uint8_t opacity) {
    const SDL_Rect area = within_clip(
        raster, (SDL_Rect){corner.x, corner.y, picture->w, picture->h});
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *source =
            surface_row(picture, y - corner.y) + (area.x - corner.x);
        uint32_t *target = surface_row(raster->surface, y) + area.x;
        for (int x = 0; x < area.w; x++)
            blend(&target[x], source[x],
                  ((source[x] >> 24) * (opacity + 1U)) >> 8);
    }
}

void raster_stencil(const Raster *raster, const SDL_Surface *stencil,
                    SDL_Point corner, Colour colour) {
    const SDL_Rect area = within_clip(
        raster, (SDL_Rect){corner.x, corner.y, stencil->w, stencil->h});
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint8_t *source = (const uint8_t *)stencil->pixels +
                                (y - corner.y) * stencil->pitch +
                                (area.x - corner.x);
        uint32_t *target = surface_row(raster->surface, y) + area.x;
        for (int x = 0; x < area.w; x++)
            blend(&target[x], pixel_of(colour),
                  (source[x] * (colour.alpha + 1U)) >> 8);
    }
}
