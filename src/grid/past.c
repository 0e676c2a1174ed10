/* A stack of positions with a hash table over it. Only the first occurrence of
 * a position is in the table, and holds the count, so chains stay short however
 * often a game repeats itself. */
#include "grid/past.h"

#include "base/memory.h"

#include <stdlib.h>

/* Sparse, since an empty bucket is a branch that the processor predicts. */
enum { FIRST_BUCKET_COUNT = 4096, BUCKETS_PER_ENTRY = 4 };

/* Entries are linked by their index plus one. */
enum { NO_ENTRY = 0 };

struct PastEntry {
    Identity identity;
    uint32_t original;    /* the first occurrence; NO_ENTRY in mid-turn */
    uint32_t older;       /* the next entry in the same bucket */
    uint32_t occurrences; /* in an original */
    uint32_t hash;
};

/* Only the high bits of a product depend on every square. */
static uint32_t hash_of(Identity identity) {
    const uint64_t mixed = (identity.pieces[BLUE] * 0x9e3779b97f4a7c15U) +
                           (identity.pieces[RED] * 0xbf58476d1ce4e5b9U) +
                           (identity.rest * 0x94d049bb133111ebU);
    return (uint32_t)(mixed >> 32);
}

static uint32_t *bucket_of(const Past *past, uint32_t hash) {
    return &past->buckets[(uint64_t)hash * past->bucket_count >> 32];
}

static inline uint32_t find(const Past *past, Identity identity) {
    uint32_t link = *bucket_of(past, hash_of(identity));
    while (link != NO_ENTRY) {
        const PastEntry *entry = &past->entries[link - 1];
        if (entry->identity.pieces[BLUE] == identity.pieces[BLUE] &&
            entry->identity.pieces[RED] == identity.pieces[RED] &&
            entry->identity.rest == identity.rest)
            break;
        link = entry->older;
    }
    return link;
}

static void add_to_bucket(Past *past, uint32_t link) {
    PastEntry *entry = &past->entries[link - 1];
    uint32_t *bucket = bucket_of(past, entry->hash);
    entry->older = *bucket;
    *bucket = link;
}

/* Rare, so it is kept out of the way of the usual push. */
__attribute__((noinline)) static unsigned
grow_and_push(Past *past, const Position *position) {
    past->entries = reserve(past->entries, &past->capacity, past->count + 1,
                            sizeof *past->entries);
    past->bucket_count = FIRST_BUCKET_COUNT;
    while (past->bucket_count < past->capacity * BUCKETS_PER_ENTRY)
        past->bucket_count *= 2;
    free(past->buckets);
    past->buckets = allocate(past->bucket_count, sizeof *past->buckets);
    for (uint32_t link = 1; link <= past->count; link++)
        if (past->entries[link - 1].original == link)
            add_to_bucket(past, link);
    return past_push(past, position);
}

unsigned past_push(Past *past, const Position *position) {
    if (past->count == past->capacity)
        return grow_and_push(past, position);
    const uint32_t link = (uint32_t)++past->count;
    PastEntry *entry = &past->entries[link - 1];
    if (!position_starts_turn(position)) {
        entry->original = NO_ENTRY;
        return 0;
    }
    const Identity identity = position_identity(position);
    entry->original = find(past, identity);
    if (entry->original != NO_ENTRY)
        return ++past->entries[entry->original - 1].occurrences;
    entry->identity = identity;
    entry->hash = hash_of(identity);
    entry->original = link;
    entry->occurrences = 1;
    add_to_bucket(past, link);
    return 1;
}

void past_pop(Past *past) {
    const PastEntry *entry = &past->entries[past->count - 1];
    if (entry->original == past->count)
        *bucket_of(past, entry->hash) = entry->older;
    else if (entry->original != NO_ENTRY)
        past->entries[entry->original - 1].occurrences--;
    past->count--;
}

void past_truncate(Past *past, size_t count) {
    while (past->count > count)
        past_pop(past);
}

unsigned past_occurrences(const Past *past, const Position *position) {
    if (!past->count)
        return 0;
    const uint32_t link = find(past, position_identity(position));
    return link == NO_ENTRY ? 0 : past->entries[link - 1].occurrences;
}

void past_clear(Past *past) {
    past_truncate(past, 0);
}

void past_free(Past *past) {
    free(past->entries);
    free(past->buckets);
    *past = (Past){0};
}
