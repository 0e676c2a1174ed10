#include "ai/grid/solve/proof_table.h"

#include "base/memory.h"

enum { PLACES_PER_BUCKET = 4 };

_Static_assert(sizeof(Proved) <= sizeof(uint64_t), "it must fit a word");

static size_t place_words(const ProofTable *table) {
    return table->packing.words + 1U;
}

ProofTable proof_table_open(Packing packing, size_t bytes) {
    ProofTable table = {.packing = packing};
    const size_t bucket_bytes =
        PLACES_PER_BUCKET * place_words(&table) * sizeof *table.words;
    table.bucket_count = bytes / bucket_bytes + 1;
    table.words = allocate(table.bucket_count, bucket_bytes);
    return table;
}

static uint64_t *bucket_for(const ProofTable *table, const Packed *position) {
    const uint64_t hash = packed_hash(&table->packing, position->words) >> 32;
    return table->words + (hash * table->bucket_count >> 32) *
                              PLACES_PER_BUCKET * place_words(table);
}

static Proved proved_at(const uint64_t *place) {
    Proved proved;
    memcpy(&proved, place, sizeof proved);
    return proved;
}

static bool holds(const ProofTable *table, const uint64_t *place,
                  const Packed *position) {
    return *place && packed_equal(&table->packing, place + 1, position->words);
}

void proof_table_expect(const ProofTable *table, const Packed *position) {
    __builtin_prefetch(bucket_for(table, position));
}

Proved proof_table_find(const ProofTable *table, const Packed *position) {
    const uint64_t *place = bucket_for(table, position);
    for (size_t i = 0; i < PLACES_PER_BUCKET && *place; i++) {
        if (holds(table, place, position))
            return proved_at(place);
        place += place_words(table);
    }
    return (Proved){{1, 1}, {NO_WIN, NO_WIN}, NO_SQUARE, NO_SQUARE, 0};
}

void proof_table_store(ProofTable *table, const Packed *position,
                       Proved proved) {
    uint64_t *place = bucket_for(table, position), *chosen = place;
    for (size_t i = 0; i < PLACES_PER_BUCKET; i++) {
        if (holds(table, place, position)) {
            chosen = place;
            break;
        }
        if (proved_at(place).worth < proved_at(chosen).worth)
            chosen = place;
        place += place_words(table);
    }
    memcpy(chosen, &proved, sizeof proved);
    memcpy(chosen + 1, position->words, table->packing.words * sizeof *chosen);
}
