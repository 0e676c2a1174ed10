/* A player's card: who they are, and their pieces or their score and bar. */
#ifndef UI_SCENE_SEAT_H
#define UI_SCENE_SEAT_H

#include "ui/scene/scene.h"

/* Draws the card to suit the size of `rect`. Returns the room under the name,
 * for saying who sits there; on a small card it has no height. */
Rect draw_seat(Canvas *canvas, Rect rect, const Scene *scene, Side side);

#endif
