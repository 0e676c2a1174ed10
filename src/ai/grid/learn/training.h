/* Learning to judge a game's positions, from its rules alone. */
#ifndef AI_GRID_LEARN_TRAINING_H
#define AI_GRID_LEARN_TRAINING_H

#include "ai/grid/learn/evaluator.h"
#include "base/progress.h"
#include "base/task.h"

/* Teaches a new evaluator of `rules` by `work` of self-play, of which a million
 * take about a tenth of a second of one core. The weights depend on nothing
 * else: not on `threads`, nor on the machine. Returns false if it is cancelled.
 * `progress` and `cancel` may be NULL. */
bool train(Evaluator *evaluator, const Rules *rules, uint64_t work,
           unsigned threads, Progress *progress, const atomic_bool *cancel);

#endif
