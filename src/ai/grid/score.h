/* What search thinks of a position, for the side to move: a score, and the
 * choice of action that it belongs to. */
#ifndef AI_GRID_SCORE_H
#define AI_GRID_SCORE_H

#include "grid/action.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_DEPTH = 96,
    MAX_PLY = 128,
    MOST_GUESS = 20000,
    /* A proven win scores this, less the actions that it takes. */
    SCORE_WIN = 30000,
    SCORE_INFINITE = 32000,
    /* At this score the mover expects 85% of the points. */
    SCORE_SCALE = 400
};

typedef struct {
    GridAction action;
    double chance; /* the mover's expected score, from 0 to 1 */
    Result proven; /* what best play is sure to give, or RESULT_NONE */
    uint64_t nodes;
    int depth; /* how many actions ahead it looked */
    int score; /* `chance` as a score */
} Choice;

/* Is told the choice so far, after each deeper search. */
typedef struct {
    void (*hear)(void *context, const Choice *choice); /* may be NULL */
    void *context;
} Listener;

/* Tells whether a score is a proven win or loss. */
static inline bool is_decisive(int score) {
    return abs(score) > MOST_GUESS;
}

/* Returns the nearest score that claims no proof. */
static inline int as_guess(int score) {
    return score > MOST_GUESS    ? MOST_GUESS
           : score < -MOST_GUESS ? -MOST_GUESS
                                 : score;
}

/* Returns the expected share of the points. The curve needs only a square root,
 * which every machine rounds alike. */
static inline double score_chance(int score) {
    if (is_decisive(score))
        return score > 0;
    const double lead = (double)score / SCORE_SCALE;
    return (1 + lead / sqrt(1 + lead * lead)) / 2;
}

/* Returns the guess that score_chance() turns into `chance`. */
static inline int chance_score(double chance) {
    const double lead = 2 * chance - 1;
    return as_guess((int)(SCORE_SCALE * lead / sqrt(1.0001 - lead * lead)));
}

#endif
