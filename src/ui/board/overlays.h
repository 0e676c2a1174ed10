/* Signs that are drawn over a board: crosses, arrows, paths and lines. */
#ifndef UI_BOARD_OVERLAYS_H
#define UI_BOARD_OVERLAYS_H

#include "ui/board/board_layout.h"

/* Crosses out whatever fills `rect`. */
void draw_cross(Canvas *canvas, const BoardLayout *layout, Rect rect);

/* Crosses out the pieces on `squares`. */
void draw_crosses(Canvas *canvas, const BoardLayout *layout, Bitboard squares);

/* Draws an arrow between two squares, which must differ. */
void draw_arrow(Canvas *canvas, const BoardLayout *layout, Square from,
                Square to, Colour colour);

/* Draws the way that a legal `move` goes, with a dot for each stop. */
void draw_path(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
               const Position *position, GridAction move);

/* Draws a line of dots between two squares. */
void draw_dotted_line(Canvas *canvas, const BoardLayout *layout, Square from,
                      Square to, Colour colour);

/* Draws the keyboard's cursor. */
void draw_cursor(Canvas *canvas, const BoardLayout *layout, Square square);

/* Returns where an arrow key takes a cursor: `from` itself, at the edge. */
Square square_toward(const BoardLayout *layout, Square from, int key);

/* Returns the squares of the lines that won or lost the game, if any did. */
Bitboard deciding_lines(const RuleSpec *spec, const Position *position);

/* Strikes through those lines: a loser's pieces are crossed out too. */
void draw_deciding_lines(Canvas *canvas, const BoardLayout *layout,
                         const Position *position);

#endif
