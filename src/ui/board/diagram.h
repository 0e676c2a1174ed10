/* A clean picture of a position, for a rulebook. */
#ifndef UI_BOARD_DIAGRAM_H
#define UI_BOARD_DIAGRAM_H

#include "grid/rules.h"
#include "ui/canvas.h"

/* Returns the bounds, in points, that a diagram of `position` needs. */
Rect diagram_bounds(const Position *position);

/* Fills the canvas with the board, its coordinates, zones, walls and pieces,
 * and the hands while a limited one holds anything. */
void draw_diagram(Canvas *canvas, const Rules *rules, const Position *position);

#endif
