/* Hints and Pig's odds for the live game, worked out in the background. */
#ifndef REFEREE_HINTS_H
#define REFEREE_HINTS_H

#include "ai/pig/solver.h"
#include "base/text.h"

/* Starts looking for a good action for the person to move. It arrives as
 * EVENT_HINT from referee_poll(), unless the game moves on first. */
bool advice_ask_hint(Text *why);

/* Tells whether a hint was asked for and has not arrived. */
bool advice_hint_is_pending(void);

/* Delivers the hint if it is ready, or with `wait`, when it is. Drops work that
 * the game has left behind. */
void advice_poll(bool wait);

/* Waits until advice_pig_solution() has its answer. */
void advice_await_solution(void);

/* Stops all work and releases everything. */
void advice_close(void);

/* Returns the live game of Pig solved, which lasts until the rules change. The
 * first call starts the work, and NULL is returned until the task's waker has
 * been called; always, if the goal is above PIG_MOST_SOLVED_GOAL. */
const PigSolution *advice_pig_solution(void);

#endif
