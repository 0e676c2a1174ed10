/* The confetti that greets a win. */
#ifndef UI_TABLE_CONFETTI_H
#define UI_TABLE_CONFETTI_H

#include "ui/canvas.h"

/* Draws it within `rect`, `seconds` after it was thrown, and asks for frames
 * until the last of it has fallen. Much of it has the winner's `colour`. */
void draw_confetti(Canvas *canvas, Rect rect, Colour colour, float seconds);

#endif
