/* Turns a canvas's marks into pixels. All windows share one painter. */
#ifndef SDL_PAINTER_H
#define SDL_PAINTER_H

#include "sdl/sheet.h"
#include "ui/marks.h"

typedef struct Painter Painter;

/* Makes a painter, or returns NULL if there are no fonts. */
Painter *painter_create(Text *error);

/* Releases a painter. Does nothing with NULL. */
void painter_destroy(Painter *painter);

/* Wipes `canvas` for a frame that will fill `surface`, at `scale` pixels to the
 * point. That scale holds until the next call. */
void painter_begin(Painter *painter, Canvas *canvas, const SDL_Surface *surface,
                   float scale, double now);

/* Returns the pixels that a mark may touch. */
SDL_Rect painter_reach(const Painter *painter, const Mark *mark);

/* Paints the part of the canvas that is within the sheet's clip. */
void painter_paint(Painter *painter, const Canvas *canvas, const Sheet *sheet);

/* Keeps what is remembered of earlier frames within bounds. */
void painter_end_frame(Painter *painter);

#endif
