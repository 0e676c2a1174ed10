/* The SVG pictures of assets/pictures, drawn at the size that is needed. */
#ifndef SDL_PICTURES_H
#define SDL_PICTURES_H

#include <SDL.h>

/* Returns a new ARGB8888 surface, or NULL if there is no such picture or the
 * size is absurd. */
SDL_Surface *picture_draw(const char *name, int width, int height);

#endif
