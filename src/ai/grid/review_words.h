/* Hints and mistakes, in a beginner's English. */
#ifndef AI_GRID_REVIEW_WORDS_H
#define AI_GRID_REVIEW_WORDS_H

#include "ai/grid/review.h"

/* Appends a sentence or two: "It takes 2 pieces." */
void reason_tell(const Rules *rules, const Reason *reason, Text *out);

/* Returns a guessed chance as it is told: to the nearest 5%, and never sure. */
int rough_percent(double chance);

/* Appends what was wrong and what was better, in a few short sentences. */
void mistake_tell(const Rules *rules, const Mistake *mistake, Text *out);

#endif
