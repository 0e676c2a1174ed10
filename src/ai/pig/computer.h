/* The computer as a player of Pig. */
#ifndef AI_PIG_COMPUTER_H
#define AI_PIG_COMPUTER_H

#include "ai/pig/solver.h"
#include "ai/player.h"
#include "base/random.h"

/* Tells whether `player` hands over the dice now, rather than rolling. Only
 * `optimal` needs `solution`, and only `random` needs `random`. */
bool pig_computer_holds(Player player, PigRules rules, const PigState *state,
                        const PigSolution *solution, Random *random);

/* Finds what `player` does all through a turn that starts at these scores, in
 * a game whose goal is at most PIG_MOST_SOLVED_GOAL. */
void pig_computer_plan(Player player, int mine, int theirs,
                       const PigSolution *solution, TurnPlan *plan);

#endif
