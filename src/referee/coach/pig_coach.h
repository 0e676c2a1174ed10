/* The coach of Pig, which reads the exact solution. */
#ifndef REFEREE_COACH_PIG_COACH_H
#define REFEREE_COACH_PIG_COACH_H

#include "ai/pig/coach.h"
#include "referee/coach/coach_kind.h"

extern const CoachKind PIG_COACH;

/* Returns what the game of `record` owes to luck, and to decisions. */
PigReview pig_coach_review(const Record *record, const PigSolution *solution);

#endif
