/* How a board and its pieces look, at rest and on the move. */
#ifndef UI_BOARD_BOARD_PAINTER_H
#define UI_BOARD_BOARD_PAINTER_H

#include "grid/rules.h"
#include "ui/scene.h"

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

/* Draws a piece as it would stand on a square that lies at `rect`. */
void draw_piece(Canvas *canvas, Side side, Rect rect, float opacity);

/* Draws a piece `size` across, as the sign of its side. */
void draw_token(Canvas *canvas, Side side, Point centre, float size);

/* Draws every piece at rest on its square. */
void draw_pieces(Canvas *canvas, const BoardLayout *layout,
                 const Position *position);

/* Draws the pieces of `scene`: in mid-move they slide, and those taken fade.
 * The piece that moves does not slide if it `was_dropped` there by hand. */
void draw_scene_pieces(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene, bool was_dropped);

#endif
