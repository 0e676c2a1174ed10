/* Finding the moves of a grid game that threw away a win. */
#ifndef AI_GRID_REVIEW_H
#define AI_GRID_REVIEW_H

#include "base/task.h"
#include "grid/grid_game.h"

typedef struct {
    size_t index;       /* of the action in the game */
    GridAction winning; /* what would have kept the win */
} Blunder;

typedef struct {
    Blunder *blunders; /* in the order of play; the caller's to free() */
    size_t count;
} GridReview;

/* Finds each action before which search proves that the mover could force a
 * win, and after which it no longer can. Takes a few seconds at most, however
 * long the game. `cancel` may be NULL. */
GridReview review_grid_game(const GridGame *game, const atomic_bool *cancel);

#endif
