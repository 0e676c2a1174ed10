/* The coach of the live game, whatever its kind. It works only when asked to,
 * in the background, and rests once it has caught up. */
#ifndef REFEREE_COACH_COACHING_H
#define REFEREE_COACH_COACHING_H

#include "referee/narration.h"

/* Has the coach keep up with all of each game of this kind, or no longer. */
void coaching_want(bool is_wanted);

/* Tells whether it is wanted and has not caught up. */
bool coaching_is_busy(void);

/* Gives the share of the points that `side` could expect after `step` actions,
 * if the coach has got that far. */
bool coaching_chance(size_t step, Side side, double *chance);

/* Like coaching_chance() for the present step, which is worked out first: by
 * the time it returns if `wait`, and otherwise before the main loop is woken.
 * In a game that it cannot weigh, it returns true and leaves `*chance` alone.
 */
bool coaching_weigh(Side side, bool wait, double *chance);

/* Asks what the coach makes of the game so far. That arrives as EVENT_COACH,
 * for the console of `asker`, which `audience` reads. */
void coaching_ask(Side asker, Audience audience);

/* Tells whether coaching_ask() has still to be answered. */
bool coaching_is_asked(void);

/* Starts or collects work, and delivers an answer; blocks only if `wait`, and
 * only for an answer. */
void coaching_poll(bool wait);

/* Stops all work, and forgets what was asked and found. */
void coaching_close(void);

#endif
