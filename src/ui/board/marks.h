/* Marks on the board: the last move, targets, captures and arrows. */
#ifndef UI_BOARD_MARKS_H
#define UI_BOARD_MARKS_H

#include "ui/board/board.h"
#include "ui/scene/scene.h"

/* Tints the squares of the newest move of `scene`, if it has one. */
void draw_last_move(Canvas *canvas, const BoardLayout *layout,
                    const Scene *scene);

/* Tints the square of a piece that is about to move. */
void draw_chosen_square(Canvas *canvas, const BoardLayout *layout,
                        Square square, Side side, float strength);

/* Draws a dot on each empty target, and a ring around each occupied one. */
void draw_targets(Canvas *canvas, const BoardLayout *layout,
                  const Position *position, Bitboard targets);

/* Shows, above the pieces, what a legal move would take, convert and push. */
void draw_preview(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
                  const Position *position, GridAction move);

/* Draws an arrow between two squares. */
void draw_arrow(Canvas *canvas, const BoardLayout *layout, Square from,
                Square to, Colour colour);

/* Draws the keyboard's cursor. */
void draw_cursor(Canvas *canvas, const BoardLayout *layout, Square square);

#endif
