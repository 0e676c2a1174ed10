/* Learning to judge a game's positions, from its rules alone. */
#ifndef AI_GRID_LEARN_TRAINING_H
#define AI_GRID_LEARN_TRAINING_H

#include "ai/grid/learn/evaluator.h"
#include "base/progress.h"
#include "base/task.h"

typedef struct {
    const Rules *rules;
    /* Of self-play. A million take about a tenth of a second of one core. */
    uint64_t work;
    unsigned threads;          /* 0 for every core */
    Progress *progress;        /* may be NULL */
    const atomic_bool *cancel; /* may be NULL */
    uint64_t variant;          /* each has other luck; the players' own is 0 */
} StudyRequest;

/* Teaches a new evaluator of the rules. The weights depend on them, the work
 * and the variant: not on the threads, nor on the machine. Returns false if it
 * is cancelled. */
bool train(Evaluator *evaluator, StudyRequest request);

#endif
