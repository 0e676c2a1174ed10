#include "sdl/pictures.h"

#include "base/embedded.h"

#include <SDL_image.h>
#include <string.h>

extern const EmbeddedFile PICTURES[];

enum { MOST_PIXELS_ACROSS = 8192 };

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
