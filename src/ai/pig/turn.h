/* The arithmetic of one turn of Pig, given what each way to end it is worth. */
#ifndef AI_PIG_TURN_H
#define AI_PIG_TURN_H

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
} Turn;

/* Returns the chances of one roll under `rules`. */
RollChances roll_chances(PigRules rules);

/* Returns the mover's odds at `total` if `plan` is followed afterwards, or
 * with a NULL plan, if every later choice is the best. */
PigOdds turn_odds(const Turn *turn, const TurnPlan *plan, int total);

/* Finds the best choice at every total. */
void turn_best_plan(const Turn *turn, TurnPlan *plan);

#endif
