/* The earlier positions of a game, which the repetition rule needs. The caller
 * owns them, so that rules keep no state. `Past past = {0};` is empty. */
#ifndef GRID_PAST_H
#define GRID_PAST_H

#include "grid/position.h"

#include <stddef.h>

typedef struct PastEntry PastEntry;

typedef struct {
    PastEntry *entries;
    size_t count, capacity;
    uint32_t *buckets;
    size_t bucket_count;
} Past;

/* Adds the newest position. Push every one, from the start on. Returns its
 * past_occurrences() if it starts a turn, and otherwise 0. */
unsigned past_push(Past *past, const Position *position);

/* Takes back the last push. */
void past_pop(Past *past);

/* Takes back all but the first `count` pushes. */
void past_truncate(Past *past, size_t count);

/* Counts the turns that started with the identity of `position`. */
unsigned past_occurrences(const Past *past, const Position *position);

/* Empties the past and keeps its memory. */
void past_clear(Past *past);

/* Releases the memory and leaves the past empty. */
void past_free(Past *past);

#endif
