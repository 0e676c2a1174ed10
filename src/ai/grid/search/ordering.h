/* The order in which search tries actions. The sooner it meets the best one,
 * the less it has to look at. */
#ifndef AI_GRID_SEARCH_ORDERING_H
#define AI_GRID_SEARCH_ORDERING_H

#include "ai/grid/knowledge/knowledge.h"
#include "ai/grid/score.h"
#include "grid/rules.h"

typedef struct {
    GridAction action;
    int32_t rank;
} RankedAction;

/* The actions of one position that are still to be tried. */
typedef struct {
    RankedAction *actions;
    size_t count, capacity;
    GridAction killer; /* the last quiet move that was too good at this ply */
} Picker;

/* Zeroed, it is ready for ordering_reset(). */
typedef struct {
    const Rules *rules;
    const Knowledge *knowledge;
    Picker pickers[MAX_PLY];
    int16_t history[SIDE_COUNT][SQUARE_COUNT][SQUARE_COUNT];
    GridActionList listed;
} Ordering;

/* Ranks from this one up go to the favourite, captures, the killer, passes and
 * moves that threaten to score. */
enum { RANK_SHARP = 1 << 20 };

/* Forgets what earlier searches taught. */
void ordering_reset(Ordering *ordering, const Rules *rules,
                    const Knowledge *knowledge);

/* Ranks every legal action, with `favourite` first if it is one. */
Picker *pick_among_all(Ordering *ordering, const Position *position, int ply,
                       GridAction favourite);

/* Ranks only the captures. */
Picker *pick_among_captures(Ordering *ordering, const Position *position,
                            int ply);

/* Removes and returns the best action left, of which there must be one. */
RankedAction pick_next(Picker *picker);

/* Learns that `action` was too good for the opponent to allow, or if `merit`
 * is negative, that it was tried in vain. */
void ordering_learn(Ordering *ordering, Side side, int ply, GridAction action,
                    int merit);

/* Frees what it points to; the struct itself is the caller's. */
void ordering_free(Ordering *ordering);

#endif
