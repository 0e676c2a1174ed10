/* The transposition table: what one search has found out about positions.
 * Zeroed, it is ready for transpositions_reset(). */
#ifndef AI_GRID_SEARCH_TRANSPOSITIONS_H
#define AI_GRID_SEARCH_TRANSPOSITIONS_H

#include "grid/action.h"

typedef enum { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = 3 } Bound;

typedef struct {
    GridAction action;
    int16_t score;
    uint8_t depth;
    uint8_t bound; /* a Bound */
} StoredScore;

typedef struct TranspositionSlot TranspositionSlot;

typedef struct {
    TranspositionSlot *entries;
    size_t capacity, size;
    uint32_t generation; /* entries of any other count as empty */
} Transpositions;

/* Forgets everything, without touching the entries, and sizes the table for a
 * search of about `nodes`. */
void transpositions_reset(Transpositions *table, uint64_t nodes);

/* Returns what is known of the position with this key, or NULL. */
const StoredScore *transpositions_find(const Transpositions *table,
                                       uint64_t key);

/* Keeps a score, perhaps in place of one from a shallower search. */
void transpositions_store(Transpositions *table, uint64_t key,
                          StoredScore stored);

/* Releases the memory and leaves the table zeroed. */
void transpositions_free(Transpositions *table);

#endif
