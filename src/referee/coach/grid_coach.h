/* The coach of grid games. It looks at one position at a time, on another
 * thread and from the newest back, and keeps what it finds for each step. */
#ifndef REFEREE_COACH_GRID_COACH_H
#define REFEREE_COACH_GRID_COACH_H

#include "ai/grid/review.h"
#include "referee/coach/coach_kind.h"

/* Of a longer game, only the last so many actions are looked at. */
enum { MOST_COACHED_STEPS = 500 };

extern const CoachKind GRID_COACH;

/* Returns what was wrong with the action at `step`, or NULL if nothing is known
 * to be. It lasts until the coach next works. */
const Mistake *grid_coach_mistake(size_t step);

/* Tells whether the coach is still learning the game, and if so how much is
 * done, from 0 to 1. */
bool grid_coach_is_studying(double *fraction);

/* Forgets what is not about the live game, and with none, everything. */
void grid_coach_follow(const Record *record);

#endif
