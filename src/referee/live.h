/* The state of the live game, for the referee's own files alone. */
#ifndef REFEREE_LIVE_H
#define REFEREE_LIVE_H

#include "referee/observers.h"

typedef struct {
    Record record;
    bool has_begun;
    char *path; /* the file that `save` may replace without asking, or NULL */
    /* These only ever grow, so that late answers can be told from current ones:
     * one with every change, the other with every change of rules. */
    uint64_t revision, rules_revision;
    bool waits_for_y, waits_for_dice, is_paused;
    size_t unattended_actions; /* since a person last had a say */
    bool holds_problems;
    Text held_problems;
} Live;

extern Live live;

/* Brings the board and the waits up to date with the record, then tells the
 * observers of `event`, and of the end if the game is over. */
void live_commit(Event event);

/* Tells the observers of something that leaves the record as it is. */
void live_announce(Event event);

/* Tells whether `path` is the live game's own file, which saving may replace
 * without asking. */
bool live_is_kept_in(const char *path);

/* Returns false, saying why, while an observer is being called. */
bool live_may_change(Text *why);

#endif
