/* A position as each side sees it: what the measures of features share. */
#ifndef AI_GRID_KNOWLEDGE_SURVEY_H
#define AI_GRID_KNOWLEDGE_SURVEY_H

#include "ai/grid/knowledge/knowledge.h"

/* Marks a static function that counts many squares. Where the compiler can, it
 * makes a second copy for processors with an instruction for that, and chooses
 * between them at start-up. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&        \
    !defined(__SANITIZE_THREAD__)
#define COUNTS_OFTEN                                                           \
    __attribute__((target_clones("popcnt", "default"), flatten))
#else
#define COUNTS_OFTEN
#endif

typedef struct Army Army;

/* One side's pieces, and what they can do. */
struct Army {
    const SideKnowledge *knows;
    const Army *enemy;
    Bitboard pieces;
    Bitboard targets; /* the empty squares that it can move to */
    Reach attacks;
    int mobility;
    bool needs_one_more;
};

typedef struct {
    const Knowledge *knowledge;
    Bitboard empty;
    int moves_left;
    bool roll_is_due;
    Army mover, waiter;
} Survey;

/* `count` is negative for what the waiting side has. */
static inline void add_feature(FeatureVector *features, Feature feature,
                               int count) {
    features->of[feature] = (int16_t)(features->of[feature] + count);
}

/* Adds the features of a race to the goal. */
void measure_race(const Survey *survey, FeatureVector *features);

#endif
