/* The transposition table: what one search has found out about positions.
 * `Table table = {0};` is ready for table_reset(). */
#ifndef AI_GRID_SEARCH_TABLE_H
#define AI_GRID_SEARCH_TABLE_H

#include "grid/action.h"

typedef enum { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = 3 } Bound;

typedef struct {
    GridAction action;
    int16_t score;
    uint8_t depth;
    uint8_t bound; /* a Bound */
} Finding;

typedef struct TableEntry TableEntry;

typedef struct {
    TableEntry *entries;
    size_t capacity, size;
    uint32_t generation; /* entries of any other count as empty */
} Table;

/* Forgets everything, without touching the entries, and sizes the table for a
 * search of about `nodes`. */
void table_reset(Table *table, uint64_t nodes);

/* Returns what is known of the position with this key, or NULL. */
const Finding *table_find(const Table *table, uint64_t key);

/* Keeps a finding, perhaps in place of one from a shallower search. */
void table_store(Table *table, uint64_t key, Finding finding);

/* Releases the memory and leaves the table zeroed. */
void table_free(Table *table);

#endif
