/* What the lab writes down while it watches games. Zeroed, notes are empty. */
#ifndef LAB_CHECKUP_NOTES_H
#define LAB_CHECKUP_NOTES_H

#include "grid/grid_game.h"
#include "lab/checkup/rule_list.h"

typedef struct {
    uint64_t firings[COUNTER_COUNT]; /* how often each rule came into play */
    uint64_t games_fired[COUNTER_COUNT]; /* and in how many games */
    uint64_t landings[SIDE_COUNT][SQUARE_COUNT];
    uint64_t captures[SQUARE_COUNT]; /* where pieces were lost */
    uint64_t walls[SQUARE_COUNT];    /* where they rose */
    uint64_t decisions, choices;     /* actions but rolls, and their options */
    uint64_t lead_changes;
    uint64_t near_repetitions; /* turns that were one short of that draw */
} Notes;

/* Notes every action of a whole game, and its ending, in empty notes. */
void notes_take(Notes *notes, const GridGame *game);

/* Sums the notes of further games into `notes`. */
void notes_add(Notes *notes, const Notes *more);

#endif
