/* How a board, its zones and its hands look at rest. */
#ifndef UI_BOARD_BOARD_PAINTER_H
#define UI_BOARD_BOARD_PAINTER_H

#include "ui/board/board_layout.h"

/* Draws the squares, and marks the zones that the rules give a meaning. */
void draw_squares(Canvas *canvas, const BoardLayout *layout);

/* Draws the letters and numbers, if the frame has room for them. */
void draw_coordinates(Canvas *canvas, const BoardLayout *layout, Colour colour);

/* Draws a frame, its coordinates and the squares. */
void draw_board(Canvas *canvas, const BoardLayout *layout);

/* Draws what `position` has on `squares`, none of which is empty. */
void draw_some_pieces(Canvas *canvas, const BoardLayout *layout,
                      const Position *position, Bitboard squares,
                      float opacity);

/* Draws every wall and piece at rest, and any line that ended the game. */
void draw_pieces(Canvas *canvas, const BoardLayout *layout,
                 const Position *position);

/* Draws what each side has to place, if the layout has hands. */
void draw_hands(Canvas *canvas, const BoardLayout *layout,
                const Position *position);

#endif
