/* A position as each side sees it: what the measures of features share. */
#ifndef AI_GRID_KNOWLEDGE_SURVEY_H
#define AI_GRID_KNOWLEDGE_SURVEY_H

#include "ai/grid/knowledge/knowledge.h"

typedef struct Camp Camp;

struct Camp {
    const SideKnowledge *knows;
    const Camp *enemy;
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
    Camp mover, waiter;
} Survey;

/* Adds `count` of `feature`. */
static inline void tally(Features *features, Feature feature, int count) {
    features->of[feature] = (int16_t)(features->of[feature] + count);
}

/* Adds the features of a race to the goal. */
void measure_race(const Survey *survey, Features *features);

/* Adds the further features of a race with several moves a turn. */
void measure_sprint(const Survey *survey, Features *features);

/* Adds the features of a game that the last move wins. */
void measure_last_move(const Survey *survey, Features *features);

/* Adds the features of gathering on the goal, connecting and making lines. */
void measure_shapes(const Survey *survey, Features *features);

#endif
