/* The order in which search tries actions. The sooner it meets the best one,
 * the less it has to look at. */
#ifndef AI_GRID_SEARCH_ORDERING_H
#define AI_GRID_SEARCH_ORDERING_H

#include "ai/grid/score.h"
#include "grid/rules.h"

typedef struct {
    GridAction action;
    int16_t rank;
    int16_t guess; /* the mover's score after it, or UNGUESSED */
} RankedAction;

/* Ranks from RANK_SHARP up go to the killer, to landing on an enemy, and to
 * what has often been best. */
enum { UNGUESSED = INT16_MIN, RANK_SHARP = 4096 };

/* The actions of one position that are still to be tried. */
typedef struct {
    RankedAction *actions;
    size_t count, capacity;
    GridAction killer; /* the last action that was too good at this ply */
} Picker;

/* Zeroed, it is ready for ordering_reset(). */
typedef struct {
    Picker pickers[MAX_PLY];
    int16_t history[SIDE_COUNT][SQUARE_COUNT][SQUARE_COUNT];
    GridActionList listed;
} Ordering;

/* Forgets what earlier searches taught. */
void ordering_reset(Ordering *ordering);

/* Lists the legal actions, and ranks them by how they have fared elsewhere. */
Picker *ordering_list(Ordering *ordering, const Rules *rules,
                      const Position *position, int ply);

/* Removes and returns the best action left, of which there must be one. */
RankedAction pick_next(Picker *picker);

/* Removes `action`, and tells whether it was there. */
bool pick_out(Picker *picker, GridAction action, RankedAction *picked);

/* Learns that `action` was too good for the opponent to allow, or if `merit`
 * is negative, that it was tried in vain. */
void ordering_learn(Ordering *ordering, Side side, int ply, GridAction action,
                    int merit);

/* Frees what it points to; the struct itself is the caller's. */
void ordering_free(Ordering *ordering);

#endif
