/* How a piece looks: the shape of its side, and the emblem of its kind. */
#ifndef UI_BOARD_PIECE_PAINTER_H
#define UI_BOARD_PIECE_PAINTER_H

#include "grid/spec.h"
#include "ui/canvas.h"

/* A wall is held, placed and drawn like one more kind of piece. */
enum { WALL_KIND = MAX_KINDS };

typedef struct {
    Side side;
    unsigned kind; /* may be WALL_KIND */
} Piece;

/* Returns the piece or wall on `square`, which must not be empty. */
Piece piece_on(const Position *position, Square square);

/* Draws a piece as it would stand on a square that lies at `rect`, or turned
 * partly over if that is narrow. `spec` names the kinds, and may be NULL. */
void draw_piece(Canvas *canvas, const RuleSpec *spec, Piece piece, Rect rect,
                float opacity);

/* Draws a man `size` across, as the sign of its side. */
void draw_token(Canvas *canvas, Side side, Point centre, float size);

#endif
