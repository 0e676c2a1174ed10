/* Games that an evaluator plays against itself, to learn from. */
#ifndef AI_GRID_LEARN_SELF_PLAY_H
#define AI_GRID_LEARN_SELF_PLAY_H

#include "ai/grid/learn/model.h"

enum { LONGEST_PRACTICE = 240 };

/* What one game taught, and about how many nanoseconds it took. */
typedef struct {
    size_t count;
    uint64_t work;
    Example examples[LONGEST_PRACTICE + 1];
} Practice;

/* Plays one game, looking one action ahead. It depends only on the arguments.
 */
void self_play(const Rules *rules, const Evaluator *evaluator, Random random,
               Practice *practice);

#endif
