#include "ai/grid/search/transpositions.h"

#include "base/memory.h"

#include <stdlib.h>

/* The largest table takes 8 MB. Most nodes are leaves, which are not kept. */
enum { LEAST_ENTRIES = 64, MOST_ENTRIES = 1 << 19, NODES_AN_ENTRY = 4 };

struct TranspositionSlot {
    uint32_t check; /* the half of the key that does not choose the place */
    uint32_t generation;
    StoredScore stored;
};

void transpositions_reset(Transpositions *table, uint64_t nodes) {
    size_t size = LEAST_ENTRIES;
    while (size < MOST_ENTRIES && size < nodes / NODES_AN_ENTRY)
        size *= 2;
    if (size > table->capacity || table->generation == UINT32_MAX) {
        transpositions_free(table);
        table->entries = allocate(size, sizeof *table->entries);
        table->capacity = size;
    }
    table->size = size;
    table->generation++;
}

/* A key has two places: the first keeps deep scores, the second new ones. */
static TranspositionSlot *pair_for(const Transpositions *table, uint64_t key) {
    return &table->entries[key & (table->size - 2)];
}

static bool holds(const Transpositions *table, const TranspositionSlot *entry,
                  uint64_t key) {
    return entry->check == key >> 32 && entry->generation == table->generation;
}

const StoredScore *transpositions_find(const Transpositions *table,
                                       uint64_t key) {
    const TranspositionSlot *pair = pair_for(table, key);
    return holds(table, &pair[0], key)   ? &pair[0].stored
           : holds(table, &pair[1], key) ? &pair[1].stored
                                         : NULL;
}

void transpositions_store(Transpositions *table, uint64_t key,
                          StoredScore stored) {
    TranspositionSlot *pair = pair_for(table, key);
    const bool first = pair->generation != table->generation ||
                       holds(table, pair, key) ||
                       stored.depth >= pair->stored.depth;
    pair[first ? 0 : 1] =
        (TranspositionSlot){(uint32_t)(key >> 32), table->generation, stored};
}

void transpositions_free(Transpositions *table) {
    free(table->entries);
    *table = (Transpositions){0};
}
