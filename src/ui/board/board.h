/* The board itself: where its squares lie, and how they look when empty. */
#ifndef UI_BOARD_BOARD_H
#define UI_BOARD_BOARD_H

#include "grid/rules.h"
#include "ui/canvas.h"

typedef struct {
    Rect frame;   /* with the coordinates */
    Rect squares; /* within it */
    float square_size;
    int columns, rows;
    bool flipped; /* A1 is at the bottom right rather than the top left */
} BoardLayout;

/* Fits the board of `position` into the middle of `room`. */
BoardLayout board_layout(Rect room, const Position *position, bool flipped);

/* Returns where `square` lies. */
Rect square_rect(const BoardLayout *layout, Square square);

/* Returns the square at `point`, or NO_SQUARE. */
Square square_under(const BoardLayout *layout, Point point);

/* Draws the squares, with the goals of `rules`, which may be NULL, and the
 * walls of `position`. */
void draw_squares(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
                  const Position *position);

/* Draws the letters and numbers, if the frame has room for them. */
void draw_coordinates(Canvas *canvas, const BoardLayout *layout, Colour colour);

/* Draws a wooden frame, its coordinates and the squares. */
void draw_board(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
                const Position *position);

/* Draws a small picture of `position`, with its pieces, within `room`. */
void draw_thumbnail(Canvas *canvas, Rect room, const Position *position);

#endif
