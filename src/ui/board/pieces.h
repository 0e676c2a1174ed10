/* The pieces, at rest and on the move. */
#ifndef UI_BOARD_PIECES_H
#define UI_BOARD_PIECES_H

#include "ui/board/board.h"
#include "ui/scene/scene.h"

/* Draws a piece as it would stand on a square that lies at `rect`. */
void draw_piece(Canvas *canvas, Side side, Rect rect, float opacity);

/* Draws a piece `size` across, as the sign of its side. */
void draw_token(Canvas *canvas, Side side, Point centre, float size);

/* Draws the pieces of `position`. */
void draw_pieces(Canvas *canvas, const BoardLayout *layout,
                 const Position *position);

/* Draws the pieces of `scene`: in mid-move they slide, and those taken fade.
 * The piece that moves does not slide if it `was_dropped` there by hand. */
void draw_scene_pieces(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene, bool was_dropped);

#endif
