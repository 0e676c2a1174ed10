/* What happens by itself in the live game: opening rolls, forced passes, the
 * seats' decisions and hints. Whoever runs the main loop sets the pace, by
 * calling referee_advance() and referee_poll(). */
#ifndef REFEREE_FLOW_H
#define REFEREE_FLOW_H

#include "referee/referee.h"

/* Two computers are paused after this many actions. */
enum { AUTOMATIC_GAME_LIMIT = 1000 };

/* Starts the mover's seat thinking, if it has a choice and has not begun. */
void referee_prepare(void);

/* Makes the one automatic action that is due, and returns true. Never blocks:
 * while the computer thinks it returns false, and the task's waker is called
 * when there is an answer. */
bool referee_advance(void);

/* Like referee_advance(), but waits for any thinking, and for any hint or
 * other answer that was asked for. */
bool referee_advance_waiting(void);

/* Advances, waiting as need be, until something else is due. */
void referee_settle(void);

/* Starts looking for a good action for the person to move. It arrives as
 * EVENT_HINT from referee_poll(), unless the game moves on first. */
bool referee_ask_hint(Text *why);

/* Tells whether a hint was asked for and has not arrived. */
bool referee_hint_is_pending(void);

/* Tells whether a hint, the coach's words or the answer to a draw is awaited.
 */
bool referee_owes_answer(void);

/* Tells whether the computer is studying the game for long enough to notice,
 * and if so sets how much is done, from 0 to 1. */
bool referee_is_studying(double *fraction);

/* Appends that it is, and how far it has come. Returns false if it is not, or
 * may yet find the game in its cache. */
bool referee_tell_of_study(Text *words);

/* Appends what the computer at `side` favours so far, if it is thinking. */
bool referee_tell_of_thought(Side side, Text *words);

/* Does the housekeeping that the main loop owes whenever it wakes: stops work
 * that the game has left behind, sets a seated computer studying, keeps the
 * coach at work, delivers a hint or an answer, reloads a changed rules file and
 * makes a late autosave. Returns the seconds after which it must be called
 * again, or INFINITY. */
double referee_poll(void);

/* Ends the live game and its background work, and forgets all choices. */
void referee_close(void);

#endif
