/* The evaluation while it is being learned, in floating point. Every weight
 * has its own rate, which falls as it is corrected (Adagrad). */
#ifndef AI_GRID_LEARN_MODEL_H
#define AI_GRID_LEARN_MODEL_H

#include "ai/grid/learn/evaluator.h"

typedef struct Model Model;

/* A position, and the share of the points that its mover went on to get. */
typedef struct {
    Position position;
    float points;
} Example;

/* Starts from a first guess about `rules`. `patterns` must outlive the model.
 */
Model *model_create(const Rules *rules, const Patterns *patterns,
                    Random *random);

/* Does nothing with NULL. */
void model_free(Model *model);

/* Corrects the weights a little toward `example`, as seen under the patterns'
 * symmetry number `symmetry`. */
void model_learn(Model *model, const Example *example, size_t symmetry);

/* Rounds the weights into an evaluator that has the same patterns. */
void model_export(const Model *model, Evaluator *evaluator);

#endif
