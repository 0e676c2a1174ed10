/* A move in motion. First the piece slides, hops or falls, and its victims
 * fade; then pieces turn over, it is crowned, and a wall rises. */
#ifndef UI_BOARD_MOVE_ANIMATION_H
#define UI_BOARD_MOVE_ANIMATION_H

#include "ui/board/board_layout.h"
#include "ui/scene.h"

/* Returns how long the move or placement at `step` takes to show. */
double move_seconds(const Record *record, size_t step);

/* Returns the share of that time after which the piece has touched down. */
float move_landing(const Record *record, size_t step);

/* Draws the pieces of `scene`, at rest or in mid-move. The piece that moves
 * does not travel if it `was_dropped` there by hand. */
void draw_scene_pieces(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene, bool was_dropped);

#endif
