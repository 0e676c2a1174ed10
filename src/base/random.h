/* Seeded random numbers, the same on every machine (SplitMix64). */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/platform/system.h"

typedef struct {
    uint64_t state;
} Random;

/* Scrambles `bits`, one to one, so that similar inputs look unrelated. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* Returns the next 64 bits. */
static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return scramble(random->state);
}

/* Returns stream number `index` of `seed`, which depends on nothing else. */
static inline Random random_stream(uint64_t seed, uint64_t index) {
    Random root = {seed};
    return (Random){scramble(random_next(&root) + scramble(index))};
}

/* Returns a number below `bound`, which must not be 0. Each is exactly as
 * likely: the few draws that would favour some are thrown away. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    for (;;) {
        const uint64_t scaled = (random_next(random) >> 32) * bound;
        const uint32_t fraction = (uint32_t)scaled;
        if (fraction >= bound || fraction >= (0U - bound) % bound)
            return (uint32_t)(scaled >> 32);
    }
}

/* Returns a number from 0 up to, but not including, 1. */
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* Returns a seed, short enough to type, that follows from `seed`. */
static inline uint64_t random_next_seed(uint64_t seed) {
    return random_stream(seed, UINT64_MAX).state % 1000000000;
}

/* Returns a seed that differs from run to run, short enough to type. */
static inline uint64_t random_fresh_seed(void) {
    return random_next_seed(system_entropy());
}

#endif
