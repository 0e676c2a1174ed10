/* The marks that show all of the last turn: each of its moves, and what they
 * took, turned and pushed. */
#ifndef UI_BOARD_LAST_TURN_H
#define UI_BOARD_LAST_TURN_H

#include "ui/board/board_layout.h"
#include "ui/scene.h"

/* Draws what lies beneath the pieces: the squares used, and the trails. */
void draw_turn_trails(Canvas *canvas, const BoardLayout *layout,
                      const Scene *scene);

/* Draws what lies above them: the pieces that were taken or turned. */
void draw_turn_victims(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene);

#endif
