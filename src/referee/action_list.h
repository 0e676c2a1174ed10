/* Several actions in one text, as people and other programs write them:
 * "a2 a3, A7-A6" or "1. c2-c3! {a note} f7-f6 *". Where an action ends depends
 * on the position, so each must be played before the next is read. */
#ifndef REFEREE_ACTION_LIST_H
#define REFEREE_ACTION_LIST_H

#include "referee/record.h"

typedef struct {
    Text plain;       /* the whole text */
    const char *next; /* within that: the first thing not yet read */
    const char *last; /* where the action last read begins */
    Text action;      /* that action, as record_parse() takes it */
    bool is_record; /* by its numbers or form: it may leave out a forced pass */
} ActionList;

/* Starts reading a copy of `text`. */
ActionList action_list_start(const char *text);

/* Returns the next action or chain for the mover of `state`, or NULL at the
 * end. It lasts until the next call, and may be any nonsense. */
const char *action_list_next(ActionList *list, const Game *game,
                             const State *state);

/* Plays the rest of the list. The first action that is refused is quoted, with
 * its number in the game, and all before it stay played. */
bool action_list_play(ActionList *list, Record *record, Text *why);

/* Returns the line, from 1, of the action last read. */
size_t action_list_line(const ActionList *list);

/* Leaves the list zeroed. */
void action_list_free(ActionList *list);

#endif
