/* The computer's seat in Pig, and the solution that it lends to the coach. */
#ifndef REFEREE_SEATS_PIG_SEAT_H
#define REFEREE_SEATS_PIG_SEAT_H

#include "ai/pig/solver.h"
#include "referee/seats/seat.h"

extern const Seat PIG_SEAT;

/* Returns `rules` solved, which lasts until other rules are asked for or
 * played. The first call starts the work, and NULL is returned until the task's
 * waker has been called; always, if the goal is above PIG_MOST_SOLVED_GOAL. */
const PigSolution *pig_solution_for(PigRules rules);

/* Like pig_solution_for(), but waits for the work. */
const PigSolution *pig_solution_await(PigRules rules);

#endif
