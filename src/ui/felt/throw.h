/* Dice that tumble across the felt and settle on the faces rolled. */
#ifndef UI_FELT_THROW_H
#define UI_FELT_THROW_H

#include "ui/scene/scene.h"

/* Draws the newest roll of `scene`, which comes to rest in the middle of
 * `area`. Before any roll, `idle_count` dice lie there. */
void draw_throw(Canvas *canvas, Rect area, const Scene *scene,
                size_t idle_count);

#endif
