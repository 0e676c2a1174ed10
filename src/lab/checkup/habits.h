/* Whether a player really played the way its name says. `guard` and `mirror`
 * think when they cannot guard or copy, and a game won so proves nothing. */
#ifndef LAB_CHECKUP_HABITS_H
#define LAB_CHECKUP_HABITS_H

#include "grid/grid_game.h"

/* Tells whether nearly all the moves of `side` were images of its opponent's,
 * by one symmetry of the board. */
bool kept_copying(const GridGame *game, Side side);

/* Tells whether `side` still stands on its opponent's goal, which for rules in
 * C is taken to be the far row. */
bool kept_guard(const GridGame *game, Side side);

#endif
