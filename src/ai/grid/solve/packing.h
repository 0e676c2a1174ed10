/* Positions in as few words as their rules need. Two positions pack alike only
 * if they have the same future, so a table of them needs no luck. */
#ifndef AI_GRID_SOLVE_PACKING_H
#define AI_GRID_SOLVE_PACKING_H

#include "grid/rules.h"

enum {
    MAX_PLANES = SIDE_COUNT + 1 + KIND_BITS,
    MAX_FIELDS = 9 + SIDE_COUNT * MAX_KINDS,
    MAX_PACKED_WORDS = MAX_PLANES + 3
};

typedef struct {
    uint64_t words[MAX_PACKED_WORDS];
} Packed;

/* One byte of a Position, and how many of its bits are ever used. */
typedef struct {
    uint8_t offset, bits;
} PackedField;

/* What can change in the course of a game. */
typedef struct {
    Position blank;             /* the rest */
    uint8_t planes[MAX_PLANES]; /* the offsets of Bitboards */
    PackedField fields[MAX_FIELDS];
    uint8_t plane_count, field_count;
    uint8_t quiet_bits; /* 0 if quiet turns are forgotten */
    uint8_t symmetries; /* a bit for each under which positions pack alike */
    uint8_t words;      /* that a Packed has in use */
} Packing;

/* What a packing may leave out, though it can make a difference. */
enum { FORGET_QUIET_TURNS = 1, FORGET_ORIENTATION = 2 };

/* Returns the packing for what can follow `start`. */
Packing packing_for(const Rules *rules, const Position *start,
                    unsigned forgotten);

/* Tells whether the two pack every position alike. */
bool packings_agree(const Packing *first, const Packing *second);

/* Packs `position`, or whichever of its images stands for them all. */
void pack(const Packing *packing, const Position *position, Packed *packed);

/* Returns a position that packs into `words`. It has no `ending`. */
Position unpack(const Packing *packing, const uint64_t *words);

/* Counts the different positions that pack as `position` does. */
unsigned count_images(const Packing *packing, const Position *position);

/* Returns where to look for `words` in a table. */
static inline uint64_t packed_hash(const Packing *packing,
                                   const uint64_t *words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < packing->words; i++)
        hash = scramble(hash + words[i]);
    return hash;
}

/* Tells whether two packed positions are the same. */
static inline bool packed_equal(const Packing *packing, const uint64_t *first,
                                const uint64_t *second) {
    for (size_t i = 0; i < packing->words; i++)
        if (first[i] != second[i])
            return false;
    return true;
}

#endif
