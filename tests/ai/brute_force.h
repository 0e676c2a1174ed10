/* The solver's judge. It shares no code with it and takes no short cut: a state
 * is a whole position with its whole history. */
#ifndef AI_BRUTE_FORCE_H
#define AI_BRUTE_FORCE_H

#include "grid/grid_game.h"

enum { NO_FORCED_WIN = 1000000 };

typedef struct {
    /* Wins of up to this many actions are all known; NO_FORCED_WIN for any. */
    unsigned horizon;
    unsigned lengths[SIDE_COUNT]; /* of each side's quickest sure win */
    GridActionList actions;
    unsigned after[MAX_GRID_ACTIONS][SIDE_COUNT]; /* the same after each */
} Truth;

/* Works out the end of `game`, which is not over, from about `most_states`. */
void brute_force(const GridGame *game, size_t most_states, Truth *truth);

#endif
