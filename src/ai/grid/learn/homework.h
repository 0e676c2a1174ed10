/* A study that goes on in the background, for a program that must not wait. */
#ifndef AI_GRID_LEARN_HOMEWORK_H
#define AI_GRID_LEARN_HOMEWORK_H

#include "ai/grid/learn/study.h"

/* Zeroed, it has not begun. It must stay where it is until it is ended. */
typedef struct {
    Rules *rules;
    uint64_t work;
    Task *task;
    Progress progress;
    const Evaluator *evaluator;
} Homework;

/* Begins on every core, unless it has begun. The end wakes the main loop. */
void homework_begin(Homework *homework, const Rules *rules, StudyLength length);

/* Returns what was learned, or NULL if it is not done. Any thread may ask. */
const Evaluator *homework_result(const Homework *homework);

/* Returns what was learned, once it is done. It must have begun. */
const Evaluator *homework_await(Homework *homework);

/* Stops it, releases what was learned, and leaves it as if zeroed. */
void homework_end(Homework *homework);

#endif
