/* The search for a way to play a whole game by copying the opponent. */
#ifndef LAB_CHECKUP_COPYCAT_H
#define LAB_CHECKUP_COPYCAT_H

#include "grid/grid_game.h"
#include "lab/checkup/work_budget.h"

enum { LONGEST_COPYCAT_OPENING = 3, MOST_COPYCATS = 3 };

typedef struct {
    unsigned symmetry;
    /* The first player has nothing to copy, so it starts with this turn. */
    size_t opening_length;
    GridAction opening[LONGEST_COPYCAT_OPENING];
} Copycat;

/* Tries every symmetry for `side`, after every first turn if it starts, against
 * random moves. Lists those that were hardly ever beaten or left without a
 * copy, the most successful first, and returns how many. No seed plays a part.
 */
size_t copycats_find(Side side, double portion, WorkBudget *budget,
                     Copycat found[MOST_COPYCATS]);

/* Finds the next action in `game`: of the opening, or a win, or the copy.
 * Returns false if there is no such action. */
bool copycat_action(const Copycat *copycat, const GridGame *game,
                    GridAction *action);

#endif
