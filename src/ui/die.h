/* A rounded die in three dimensions, found by casting a ray for each pixel.
 * The top byte of a pixel gathers its opacity, so that a die can be painted on
 * zeros, to be laid on something else. */
#ifndef UI_DIE_H
#define UI_DIE_H

#include "ui/marks.h"
#include "ui/pixels.h"

/* Paints the soft shadow of a die, whose pose is in pixels. */
void paint_die_shadow(Pixels pixels, DiePose pose);

/* Paints the die, over its shadow, showing `pose.face` when at rest. */
void paint_die(Pixels pixels, DiePose pose);

#endif
