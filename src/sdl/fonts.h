/* Measuring and painting lines of text. Lengths here are in pixels. */
#ifndef SDL_FONTS_H
#define SDL_FONTS_H

#include "sdl/raster.h"
#include "ui/canvas.h"

typedef struct Fonts Fonts;

/* Finds the fonts, or returns NULL and says what to install. */
Fonts *fonts_open(Text *error);

/* Undoes fonts_open(), with all that was cached since. Allows NULL. */
void fonts_close(Fonts *fonts);

/* Returns the width of one line of printable text. */
float fonts_measure(Fonts *fonts, Pen pen, const char *text);

/* Paints such a line from `start`, which is halfway up its capitals. */
void fonts_paint(Fonts *fonts, const Raster *raster, Point start, Pen pen,
                 const char *text);

/* Keeps what is remembered of earlier frames within bounds. */
void fonts_end_frame(Fonts *fonts);

#endif
