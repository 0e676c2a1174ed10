/* Copying the opponent's last turn. */
#ifndef AI_GRID_MIRROR_H
#define AI_GRID_MIRROR_H

#include "grid/grid_game.h"

/* Finds the next action of the copy, by the half-turn or reflection under which
 * the sides stood most alike before that turn. Returns false if there is
 * nothing to copy, or the copy is not legal. */
bool mirror_action(const GridGame *game, GridAction *copy);

#endif
