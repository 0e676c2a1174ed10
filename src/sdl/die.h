/* A rounded die in three dimensions, found by casting a ray for each pixel. */
#ifndef SDL_DIE_H
#define SDL_DIE_H

#include "sdl/sheet.h"
#include "ui/canvas.h"

/* Paints the soft shadow of a die, whose pose is in pixels. */
void paint_die_shadow(const Sheet *sheet, DiePose pose);

/* Paints the die itself. */
void paint_die(const Sheet *sheet, DiePose pose);

#endif
