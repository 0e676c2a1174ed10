/* Turns a canvas's marks into pixels. All windows share one painter. */
#ifndef SDL_PAINTER_H
#define SDL_PAINTER_H

#include "sdl/raster.h"
#include "ui/marks.h"

typedef struct Painter Painter;

/* Makes a painter, or returns NULL if there are no fonts. */
Painter *painter_create(Text *error);

/* Closes its fonts too, so it must come before SDL_Quit(). Allows NULL. */
void painter_destroy(Painter *painter);

/* Wipes `canvas` for a frame that will fill `surface`, at `scale` pixels to the
 * point. That scale holds until the next call. */
void painter_begin(Painter *painter, Canvas *canvas, const SDL_Surface *surface,
                   float scale, double now);

/* Returns the pixels that a mark may touch. */
SDL_Rect painter_reach(const Painter *painter, const Mark *mark);

/* Paints the part of the canvas that is within the raster's clip. */
void painter_paint(Painter *painter, const Canvas *canvas,
                   const Raster *raster);

/* Keeps what is remembered of earlier frames within bounds. */
void painter_end_frame(Painter *painter);

/* Returns assets/pictures/NAME.svg as a new ARGB8888 surface, or NULL if there
 * is no such picture or the size is absurd. */
SDL_Surface *picture_draw(const char *name, int width, int height);

#endif
