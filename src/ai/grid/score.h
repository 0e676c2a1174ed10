/* Scores: what search thinks of a position, for the side to move. */
#ifndef AI_GRID_SCORE_H
#define AI_GRID_SCORE_H

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    MAX_PLY = 128,
    MOST_GUESS = 20000,
    /* A proven win scores this, less the actions that it takes. */
    SCORE_WIN = 30000,
    SCORE_INFINITE = 32000,
    /* At this score the mover expects 85% of the points. */
    SCORE_SCALE = 400
};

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
