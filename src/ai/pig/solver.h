/* Pig solved exactly: the chance of winning from any state under best play. */
#ifndef AI_PIG_SOLVER_H
#define AI_PIG_SOLVER_H

#include "ai/pig/turn.h"
#include "base/task.h"

/* Never changes once made, so threads may share it. */
typedef struct PigSolution PigSolution;

/* Solves rules whose goal is at most PIG_MOST_SOLVED_GOAL. Returns NULL if it
 * was cancelled; `cancel` may be NULL. */
PigSolution *pig_solve(PigRules rules, const atomic_bool *cancel);

/* Releases a solution. Does nothing with NULL. */
void pig_solution_free(PigSolution *solution);

/* Returns the rules that were solved. */
PigRules pig_solved_rules(const PigSolution *solution);

/* Returns the mover's odds in a game that is not over. */
PigOdds pig_odds(const PigSolution *solution, const PigState *state);

/* Finds what best play does all through a turn that starts at these scores. */
void pig_best_plan(const PigSolution *solution, int mine, int theirs,
                   TurnPlan *plan);

/* Returns Blue's chance in any state, finished ones too. */
double pig_blue_chance(const PigSolution *solution, const PigState *state);

#endif
