/* Packed positions, numbered from 0 in the order in which they were added. */
#ifndef AI_GRID_SOLVE_POSITION_SET_H
#define AI_GRID_SOLVE_POSITION_SET_H

#include "ai/grid/solve/packing.h"

enum { NOT_IN_SET = INT32_MAX };

typedef struct {
    Packing packing;
    uint64_t *words; /* of one position after another */
    size_t count, capacity;
    uint32_t *slots; /* a hash table of their numbers plus one */
    size_t slot_count;
} PositionSet;

/* Returns an empty set. */
PositionSet position_set_open(Packing packing);

/* Releases the memory. */
void position_set_close(PositionSet *set);

/* Adds those of `count` positions that are new, and gives the number of each.
 * Many at once wait less for memory. */
void position_set_add(PositionSet *set, const Packed *positions, size_t count,
                      uint32_t *numbers);

/* Returns the number of `position`, or NOT_IN_SET. */
uint32_t position_set_find(const PositionSet *set, const Position *position);

/* Returns the position with a number. */
Position position_set_at(const PositionSet *set, size_t number);

/* Returns the memory that is in use. */
size_t position_set_bytes(const PositionSet *set);

#endif
