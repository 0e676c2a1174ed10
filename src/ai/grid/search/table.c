#include "ai/grid/search/table.h"

#include "base/memory.h"

#include <stdlib.h>

/* The largest table takes 8 MB. Most nodes are leaves, which are not kept. */
enum { LEAST_ENTRIES = 64, MOST_ENTRIES = 1 << 19, NODES_AN_ENTRY = 4 };

struct TableEntry {
    uint32_t check; /* the half of the key that does not choose the place */
    uint32_t generation;
    Finding finding;
};

void table_reset(Table *table, uint64_t nodes) {
    size_t size = LEAST_ENTRIES;
    while (size < MOST_ENTRIES && size < nodes / NODES_AN_ENTRY)
        size *= 2;
    if (size > table->capacity || table->generation == UINT32_MAX) {
        table_free(table);
        table->entries = allocate(size, sizeof *table->entries);
        table->capacity = size;
    }
    table->size = size;
    table->generation++;
}

/* A key has two places: the first keeps deep findings, the second new ones. */
static TableEntry *pair_for(const Table *table, uint64_t key) {
    return &table->entries[key & (table->size - 2)];
}

static bool holds(const Table *table, const TableEntry *entry, uint64_t key) {
    return entry->check == key >> 32 && entry->generation == table->generation;
}

const Finding *table_find(const Table *table, uint64_t key) {
    const TableEntry *pair = pair_for(table, key);
    return holds(table, &pair[0], key)   ? &pair[0].finding
           : holds(table, &pair[1], key) ? &pair[1].finding
                                         : NULL;
}

void table_store(Table *table, uint64_t key, Finding finding) {
    TableEntry *pair = pair_for(table, key);
    const bool first = pair->generation != table->generation ||
                       holds(table, pair, key) ||
                       finding.depth >= pair->finding.depth;
    pair[first ? 0 : 1] =
        (TableEntry){(uint32_t)(key >> 32), table->generation, finding};
}

void table_free(Table *table) {
    free(table->entries);
    *table = (Table){0};
}
