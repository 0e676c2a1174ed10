/* The referee keeps the live game. A click, a typed line and a seat's decision
 * all reach referee_submit(), which asks the rules, makes the move on the board
 * and tells the observers. Like the board, there is one, on one thread.
 *
 * These act at once, as the shared table does; consoles ask consent first. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "referee/catalogue.h"
#include "referee/observers.h"

/* Returns the live record, or NULL before the first game. Everything below but
 * referee_begin() and referee_new() needs a game. */
const Record *referee_record(void);

/* Returns how things stood after `step` actions. At the record's length, that
 * is the board itself. */
const State *referee_state(size_t step);

/* Returns what the game is waiting for. */
Due referee_due(void);

/* Returns a number that grows with every change, so that a late answer can be
 * told from a current one. */
uint64_t referee_revision(void);

/* Like referee_revision(), for changes of rules alone. */
uint64_t referee_rules_revision(void);

/* Returns false, saying why, while an observer is being called. */
bool referee_may_change(Text *why);

/* Makes `*record`, which it takes over, the live game. `path` is the saved game
 * that it came from, or NULL for a new one. If it is an example or some other
 * game that is only shown, the next game has the seats from before it. */
void referee_begin(Record *record, const char *path);

/* Starts the game that game_load() finds for `name`, keeping the seats. NULL
 * is the present game again, with its rules file read afresh. */
bool referee_new(const char *name, Text *error);

/* Starts a new game of `game` from `start`, or with NULL from its own start,
 * keeping the seats. Both may point into the live record. */
void referee_new_from(const Game *game, const State *start);

/* Like referee_new_from(), with other players. One that does not suit the game
 * gives way to the usual one. */
void referee_new_seated(const Game *game, const State *start,
                        const Player seats[SIDE_COUNT]);

/* Plays on from after `length` actions. The original stays among the saved
 * games. */
void referee_branch(size_t length);

/* Takes over `*replayed`, which is the live game under changed rules. */
void referee_change_rules(Record *replayed, const char *news);

/* Makes the action, or says why not. A roll must come with its faces. */
bool referee_submit(Action action, Text *why);

/* Makes the actions of a chain: all of them, or none. */
bool referee_submit_all(const Actions *actions, Text *why);

/* Ends a wait for `y`. A person's opening roll follows at once. */
bool referee_continue(Text *why);

/* Rolls for `side`, who chooses to, or asks for real dice. */
bool referee_roll(Side side, Text *why);

/* Answers DUE_DICE with the faces that real dice show. */
bool referee_enter_dice(const uint8_t *faces, size_t count, Text *why);

/* Stops or restarts the computer players. A new game restarts them. */
void referee_pause(bool paused);

/* Changes who sits at `side`, and ends any pause. */
bool referee_seat(Side side, Player player, Text *why);

/* Returns the length that undo goes back to, or the present length if there is
 * nothing to undo: to the last decision of the person at `*side`, or with NULL
 * of any person. */
size_t referee_undo_target(const Side *side);

/* Returns the length that redo goes on to, or the present length. */
size_t referee_redo_target(void);

/* Undoes or redoes until `length` actions are played. */
void referee_seek(size_t length);

/* Returns the absolute path of the live game's own file, which saving replaces
 * without asking, or NULL. A new game or a branch starts with none. */
const char *referee_file(void);

/* Gives the live game its own file: see referee_file(). */
void referee_set_file(const char *path);

/* Tells the observers of something that leaves the record as it is. */
void referee_announce(Event event);

/* Announces an event that is only words: EVENT_NOTICE or EVENT_PROBLEM. */
void referee_tell(EventKind kind, const char *text);

/* Keeps any EVENT_PROBLEM back until the next referee_poll(), for a program
 * that starts its game before there is a window or console to show it. */
void referee_hold_problems(void);

/* Announces the problems that were kept back, and keeps no more. */
void referee_release_problems(void);

/* Clears the board and forgets all choices. referee_close() calls it. */
void referee_clear(void);

#endif
