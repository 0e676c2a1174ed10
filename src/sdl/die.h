/* A rounded die in three dimensions, found by casting a ray for each pixel. */
#ifndef SDL_DIE_H
#define SDL_DIE_H

#include "sdl/raster.h"
#include "ui/canvas.h"

/* Paints the soft shadow of a die, whose pose is in pixels. */
void paint_die_shadow(const Raster *raster, DiePose pose);

/* Paints the die, over its shadow, showing `pose.face` when at rest. */
void paint_die(const Raster *raster, DiePose pose);

#endif
