/* What a check-up is asked to examine, and how hard. */
#ifndef LAB_CHECKUP_PLAN_H
#define LAB_CHECKUP_PLAN_H

#include "grid/rules.h"
#include "lab/reading.h"
#include "pig/pig.h"

typedef struct {
    const Rules *rules; /* must outlive the check-up; NULL for Pig */
    Position start;
    PigRules pig;     /* with a goal of PIG_MOST_SOLVED_GOAL at most */
    const char *name; /* NULL for the name of the rules */
    uint64_t seed;
    uint32_t max_moves; /* 0 for the usual 1000 */
    unsigned threads;   /* 0 for every core */
    double effort;      /* a multiple of the usual work; 0 for 1 */
    /* Only a reading is wanted, for a few tenths of a second of one core times
     * the effort. It stays provisional, and the findings have no examples. */
    bool is_screening;
    ReadingListener listener;
} CheckupPlan;

#endif
