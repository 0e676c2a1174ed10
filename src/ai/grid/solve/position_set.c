#include "ai/grid/solve/position_set.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 1024, SLOTS_PER_POSITION = 2, LOOK_AHEAD = 16 };

PositionSet position_set_open(Packing packing) {
    return (PositionSet){.packing = packing,
                         .slots = allocate(FIRST_SLOT_COUNT, sizeof(uint32_t)),
                         .slot_count = FIRST_SLOT_COUNT};
}

void position_set_close(PositionSet *set) {
    free(set->words);
    free(set->slots);
}

static uint64_t *words_of(const PositionSet *set, size_t number) {
    return &set->words[number * set->packing.words];
}

static size_t first_slot(const PositionSet *set, const uint64_t *words) {
    return packed_hash(&set->packing, words) & (set->slot_count - 1);
}

/* Returns the slot that has the position, or the empty one where it belongs. */
static uint32_t *slot_for(const PositionSet *set, const uint64_t *words) {
    size_t slot = first_slot(set, words);
    while (set->slots[slot] &&
           !packed_equal(&set->packing, words,
                         words_of(set, set->slots[slot] - 1)))
        slot = (slot + 1) & (set->slot_count - 1);
    return &set->slots[slot];
}

static void make_room(PositionSet *set, size_t count) {
    set->words = reserve(set->words, &set->capacity, count,
                         set->packing.words * sizeof *set->words);
    if (count * SLOTS_PER_POSITION <= set->slot_count)
        return;
    while (count * SLOTS_PER_POSITION > set->slot_count)
        set->slot_count *= 2;
    free(set->slots);
    set->slots = allocate(set->slot_count, sizeof *set->slots);
    for (size_t i = 0; i < set->count; i++) {
        if (i + LOOK_AHEAD < set->count)
            __builtin_prefetch(
                &set->slots[first_slot(set, words_of(set, i + LOOK_AHEAD))]);
        size_t slot = first_slot(set, words_of(set, i));
        while (set->slots[slot])
            slot = (slot + 1) & (set->slot_count - 1);
        set->slots[slot] = (uint32_t)i + 1;
    }
}

void position_set_add(PositionSet *set, const Packed *positions, size_t count,
                      uint32_t *numbers) {
    make_room(set, set->count + count);
    for (size_t i = 0; i < count; i++) {
        numbers[i] = (uint32_t)first_slot(set, positions[i].words);
        __builtin_prefetch(&set->slots[numbers[i]]);
    }
    for (size_t i = 0; i < count; i++)
        if (set->slots[numbers[i]])
            __builtin_prefetch(words_of(set, set->slots[numbers[i]] - 1));
    for (size_t i = 0; i < count; i++) {
        uint32_t *slot = slot_for(set, positions[i].words);
        if (!*slot) {
            memcpy(words_of(set, set->count), positions[i].words,
                   set->packing.words * sizeof *set->words);
            *slot = (uint32_t)++set->count;
        }
        numbers[i] = *slot - 1;
    }
}

uint32_t position_set_find(const PositionSet *set, const Position *position) {
    Packed packed;
    pack(&set->packing, position, &packed);
    const uint32_t slot = *slot_for(set, packed.words);
    return slot ? slot - 1 : NOT_IN_SET;
}

Position position_set_at(const PositionSet *set, size_t number) {
    return unpack(&set->packing, words_of(set, number));
}

size_t position_set_bytes(const PositionSet *set) {
    return set->count * set->packing.words * sizeof *set->words +
           set->slot_count * sizeof *set->slots;
}
