/* The learned evaluation in its quick form, in whole numbers: a small net over
 * the inputs, plus an entry for each tuple. */
#ifndef AI_GRID_LEARN_EVALUATOR_H
#define AI_GRID_LEARN_EVALUATOR_H

#include "ai/grid/learn/patterns.h"

enum {
    HIDDEN_UNITS = 64,
    /* An input's row: what it adds to each hidden unit, to the value itself,
     * and to each tuple's entry. */
    LINEAR_LANE = HIDDEN_UNITS,
    FIRST_TUPLE_LANE = LINEAR_LANE + 1,
    MOST_LANES = FIRST_TUPLE_LANE + MOST_TUPLES,
    /* What 1 is stored as. The value is the logarithm of the odds. */
    VALUE_UNIT = 512,
    HIDDEN_UNIT = 256,
    OUTPUT_UNIT = 1024,
    MOST_OUTPUT = 8000
};

/* The numbers with which one side judges, all in one block. */
typedef struct {
    int16_t *outputs, *rows, *tables;
} ViewWeights;

/* Any number of threads may read one at once. */
typedef struct {
    Patterns *patterns;
    size_t width; /* of a row */
    /* About how long a position takes to make and judge, in nanoseconds. Work
     * is counted by this, so that it depends on no clock. */
    unsigned cost;
    uint32_t table_at[MOST_TUPLES];
    size_t weight_count;
    int16_t *weights; /* of every view: all that is learned */
    void *memory;     /* that holds them */
    ViewWeights views[SIDE_COUNT];
} Evaluator;

/* The sum of the rows of the last position that was judged for one mover. The
 * next one usually differs in a few squares. */
typedef struct {
    Position position;
    uint16_t inputs[MOST_ACTIVE_INPUTS];
    uint16_t sums[MOST_LANES];
} RowSum;

/* One thread's use of an evaluator. */
typedef struct Appraiser {
    const Evaluator *evaluator;
    int (*value)(struct Appraiser *appraiser, const Position *position);
    RowSum sums[SIDE_COUNT];
} Appraiser;

/* Returns an evaluator that finds all positions equal. `rules` must outlive it.
 */
Evaluator *evaluator_create(const Rules *rules);

/* Does nothing with NULL. */
void evaluator_free(Evaluator *evaluator);

/* Starts afresh, as is needed whenever the weights have changed. */
void appraiser_start(Appraiser *appraiser, const Evaluator *evaluator);

/* Returns the mover's odds, as their logarithm in VALUE_UNITs. It does not see
 * whether the game is over. */
static inline int appraise(Appraiser *appraiser, const Position *position) {
    return appraiser->value(appraiser, position);
}

/* Returns the share of the points that goes with a logarithm of odds. It uses
 * only what every machine rounds alike. */
static inline float odds_chance(float logarithm) {
    float odds = 1 + (logarithm < 0 ? -logarithm : logarithm) / 256;
    for (int i = 0; i < 8 && odds < 1e9F; i++)
        odds *= odds;
    return (logarithm < 0 ? 1 : odds) / (1 + odds);
}

#endif
