/* A guess, without search, at how good a position is for the mover. */
#ifndef AI_GRID_KNOWLEDGE_EVALUATE_H
#define AI_GRID_KNOWLEDGE_EVALUATE_H

#include "ai/grid/knowledge/knowledge.h"

/* Counts the features of a position, under rules that have a spec. */
void measure_position(const Knowledge *knowledge, const Position *position,
                      FeatureVector *features);

/* Returns the mover's score, from -MOST_GUESS to MOST_GUESS. It is 0 where the
 * knowledge is blind. */
int evaluate(const Knowledge *knowledge, const Position *position);

#endif
