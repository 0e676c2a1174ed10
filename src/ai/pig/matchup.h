/* The exact chances in Pig when two given computer players meet. */
#ifndef AI_PIG_MATCHUP_H
#define AI_PIG_MATCHUP_H

#include "ai/pig/solver.h"
#include "ai/player.h"

typedef struct PigMatchup PigMatchup;

/* Works out a game whose goal is at most PIG_MOST_SOLVED_GOAL. Only `optimal`
 * needs `solution`. Returns NULL if it was cancelled; `cancel` may be NULL. */
PigMatchup *pig_matchup_solve(PigRules rules, const Player seats[SIDE_COUNT],
                              const PigSolution *solution,
                              const atomic_bool *cancel);

/* Does nothing with NULL. */
void pig_matchup_free(PigMatchup *matchup);

/* Returns the chance that `starter` wins a game which it starts. */
double pig_matchup_chance(const PigMatchup *matchup, Side starter);

/* Returns the mover's odds in a game that is not over, both then playing as
 * seated. The solution that the matchup was given must still exist. */
PigOdds pig_matchup_odds(const PigMatchup *matchup, const PigState *state);

#endif
