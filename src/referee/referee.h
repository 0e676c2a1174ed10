/* The referee runs the live game. A click, a typed line and a computer's
 * choice all reach referee_submit(), which asks the rules, commits to the board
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

/* Makes `*record`, which it takes over, the live game. `path` is the saved game
 * that it came from, or NULL for a new one. */
void referee_begin(Record *record, const char *path);

/* Like referee_begin(), for the good part of a damaged file. That may be mended
 * yet, so `save` will ask before replacing it. */
void referee_begin_part(Record *record, const char *path);

/* Starts the game that game_load() finds for `name`, keeping the seats. NULL
 * is the present game again, with its rules file read afresh. */
bool referee_new(const char *name, Text *error);

/* Starts a new game of `game` from `start`, or with NULL from its own start,
 * keeping the seats. Both may point into the live record. */
void referee_new_from(const Game *game, const State *start);

/* Plays on from after `length` actions. The original stays among the saved
 * games. */
void referee_branch(size_t length);

/* Makes the action, or says why not. */
bool referee_submit(Action action, Text *why);

/* Makes the actions of a chain: all of them, or none. */
bool referee_submit_all(const Actions *actions, Text *why);

/* Changes who sits at `side`. */
bool referee_seat(Side side, Player player, Text *why);

/* Returns the length that undo goes back to, or the present length if there is
 * nothing to undo: to the last decision of the person at `*side`, or with NULL
 * of any person. */
size_t referee_undo_target(const Side *side);

/* Returns the length that redo goes on to, or the present length. */
size_t referee_redo_target(void);

/* Undoes or redoes until `length` actions are played. */
void referee_seek(size_t length);

/* Ends the live game and its background work, and forgets all choices. */
void referee_close(void);

const char *referee_file(void);
void referee_set_file(const char *path);
void referee_tell(EventKind kind, const char *text);
const State *referee_state(size_t step);

#endif
