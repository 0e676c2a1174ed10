/* A study that goes on in the background, for a program that must not wait. */
#ifndef AI_GRID_LEARN_BACKGROUND_STUDY_H
#define AI_GRID_LEARN_BACKGROUND_STUDY_H

#include "ai/grid/learn/study.h"

/* Zeroed, it has not begun. It must stay where it is until it is ended. */
typedef struct {
    Rules *rules;
    uint64_t work;
    Task *task;
    Progress progress;
    Evaluator *evaluator;
} BackgroundStudy;

/* Begins on every core, unless it has begun. The end wakes the main loop. */
void background_study_begin(BackgroundStudy *background, const Rules *rules,
                            StudyLength length);

/* Returns what was learned, or NULL if it is not done. Any thread may ask. */
const Evaluator *background_study_result(const BackgroundStudy *background);

/* Returns what was learned, once it is done. It must have begun. */
const Evaluator *background_study_await(BackgroundStudy *background);

/* Stops it, releases what was learned, and leaves it as if zeroed. */
void background_study_end(BackgroundStudy *background);

#endif
