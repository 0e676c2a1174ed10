/* Scores that need no further search. */
#ifndef AI_GRID_SEARCH_LEAF_H
#define AI_GRID_SEARCH_LEAF_H

#include "ai/grid/search/alpha_beta.h"

/* Returns a number that tells positions with different futures apart. */
uint64_t position_key(const Search *search, const Position *position);

/* Tells whether the game is over, as good as won, or back at an earlier
 * position, and if so sets `*score`. */
bool is_settled(const Search *search, const Node *node, int *score);

/* Returns the evaluation, with the asker's noise and tastes. */
int guess_score(const Search *search, const Position *position);

/* Tells whether the opponent is about to win unless the next move stops it. */
bool is_threatened(const Search *search, const Position *position);

#endif
