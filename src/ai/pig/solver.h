/* Pig solved exactly: the chance of winning from any state under best play. */
#ifndef AI_PIG_SOLVER_H
#define AI_PIG_SOLVER_H

#include "base/task.h"
#include "pig/pig.h"

enum { PIG_MOST_SOLVED_GOAL = 200, PIG_MOST_GAIN = PIG_MAX_DICE * PIG_FACES };

/* Iteration stops when no chance changes by more than this in a sweep. */
#define PIG_TOLERANCE 1e-10

/* The mover's chance of winning after each choice. */
typedef struct {
    double roll, hold;
} PigOdds;

/* How likely each effect of one roll is. */
typedef struct {
    double gain[PIG_MOST_GAIN + 1];
    double lose_turn, lose_all;
} RollChances;

/* The chance that a player holds at each turn total. */
typedef struct {
    double holds[PIG_MOST_SOLVED_GOAL];
} TurnPlan;

/* A turn and what follows it. */
typedef struct {
    const RollChances *roll;
    int goal, score;
    /* The opponent's chance on getting the dice, by the mover's score then. */
    const double *replies;
} PigTurn;

/* Counts over every way that the dice can fall. */
RollChances roll_chances(PigRules rules);

/* Returns the mover's odds at `total` if `plan` is followed afterwards, or
 * with a NULL plan, if every later choice is the best. */
PigOdds turn_odds(const PigTurn *turn, const TurnPlan *plan, int total);

/* Never changes once made, so threads may share it. */
typedef struct PigSolution PigSolution;

/* Solves rules whose goal is at most PIG_MOST_SOLVED_GOAL. Returns NULL if it
 * was cancelled; `cancel` may be NULL. */
PigSolution *pig_solve(PigRules rules, const atomic_bool *cancel);

/* The two halves of pig_solve(), for a task to do the second, which returns
 * false if it was cancelled. */
PigSolution *pig_solution_create(PigRules rules);
bool pig_solution_find(PigSolution *solution, const atomic_bool *cancel);

/* Does nothing with NULL. */
void pig_solution_free(PigSolution *solution);

/* Tells which game the solution is good for. */
PigRules pig_solved_rules(const PigSolution *solution);

/* Returns the mover's odds in a game that is not over. */
PigOdds pig_odds(const PigSolution *solution, const PigState *state);

/* Finds what best play does all through a turn that starts at these scores. */
void pig_best_plan(const PigSolution *solution, int mine, int theirs,
                   TurnPlan *plan);

/* Returns Blue's chance in any state, finished ones too. */
double pig_blue_chance(const PigSolution *solution, const PigState *state);

#endif
