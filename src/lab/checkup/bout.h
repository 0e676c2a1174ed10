/* One game of a check-up, opened so that it differs from the others. */
#ifndef LAB_CHECKUP_BOUT_H
#define LAB_CHECKUP_BOUT_H

#include "ai/grid/thinker.h"

/* Keep one for many games: set `thinker` and `cancel`, and zero the rest. */
typedef struct {
    Thinker *thinker;
    const atomic_bool *cancel;
    GridGame game;
    uint64_t nodes; /* searched in this game */
    unsigned lead_changes;
} Bout;

/* Plays `bout->game`, which has been started, to its end or to `max_moves`.
 * Players with a node budget pick their first moves at random among those that
 * look no worse than their best. Against `mirror`, `random` takes a win when it
 * has one, or the copy would get there first. */
void bout_play(Bout *bout, const Player players[SIDE_COUNT], uint32_t max_moves,
               Random *random);

#endif
