/* Clean pictures of a position and of a move, to explain a game by. */
#ifndef UI_BOARD_DIAGRAM_H
#define UI_BOARD_DIAGRAM_H

#include "grid/diagrams/move_diagram.h"
#include "ui/board/board_layout.h"

/* Returns the bounds, in points, that a diagram of `position` needs. */
Rect diagram_bounds(const Position *position);

/* Returns where the board lies within those bounds. */
BoardLayout diagram_layout(const Rules *rules, const Position *position);

/* Fills the canvas with the board, its coordinates, zones, walls and pieces,
 * and the hands while a limited one holds anything. */
void draw_diagram(Canvas *canvas, const Rules *rules, const Position *position);

/* Draws a move of `spec` in the middle of `room`, without its title. */
void draw_move_diagram(Canvas *canvas, Rect room, const RuleSpec *spec,
                       const MoveDiagram *diagram, Material material);

/* Appends what the signs in these diagrams mean. */
void describe_diagram_signs(const MoveDiagrams *diagrams, Text *out);

#endif
