/* The tricks of `guard` and `mirror`, and whether a game kept to them. Both
 * think when they cannot guard or copy, and a game won so proves nothing. */
#ifndef AI_GRID_TRICKS_H
#define AI_GRID_TRICKS_H

#include "ai/grid/candidates.h"
#include "grid/grid_game.h"

/* Returns the opponent's goal, which for a plug-in is taken to be the far row.
 */
Bitboard guard_posts(const Rules *rules, Side side);

/* Passes an action unless it takes a piece off the opponent's goal. */
ActionTest keeps_guard;

/* Passes an action unless it brings a piece back to the opponent's goal. */
ActionTest neglects_guard;

/* Tells whether `side` still stands on its opponent's goal. */
bool kept_guard(const GridGame *game, Side side);

/* Finds the next action in the image, under `symmetry`, of the opponent's last
 * turn. Returns false if there is nothing to copy, or the copy is not legal. */
bool copy_action(const GridGame *game, unsigned symmetry, GridAction *copy);

/* Like copy_action(), by the half-turn or reflection under which the sides
 * stood most alike before that turn. */
bool mirror_action(const GridGame *game, GridAction *copy);

#endif
