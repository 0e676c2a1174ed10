/* The lab's check-up of one set of rules. */
#ifndef LAB_CHECKUP_H
#define LAB_CHECKUP_H

#include "base/task.h"
#include "grid/grid_game.h"
#include "lab/progress.h"
#include "pig/pig.h"

typedef enum {
    FINDING_STALLS,
    FINDING_FORTRESS,
    FINDING_MIRROR,
    FINDING_FORCED_WIN,
    FINDING_UNBALANCED,
    FINDING_DRAWISH,
    FINDING_SHALLOW,
    FINDING_UNUSED_RULE,
    FINDING_KIND_COUNT
} FindingKind;

typedef struct {
    FindingKind kind;
    Text title;       /* a few plain words */
    Text evidence;    /* with intervals, and the players that produced it */
    Text advice;      /* a change worth trying */
    Text change;      /* the same as SECTION.KEY=VALUE, if one line makes it */
    GridGame example; /* a game that shows it; zeroed in Pig */
} Finding;

typedef struct {
    const Rules *rules; /* must outlive the check-up; NULL for Pig */
    Position start;
    PigRules pig;     /* with a goal of PIG_MOST_SOLVED_GOAL at most */
    const char *name; /* NULL for the name of the rules */
    uint64_t seed;
    uint32_t max_moves; /* 0 for the usual 1000 */
    unsigned threads;   /* 0 for every core */
    double effort;      /* a multiple of the usual work; 0 for 1 */
} CheckupPlan;

typedef struct Checkup Checkup;

/* Runs the check-up; results depend on the plan alone, not on its threads.
 * Returns NULL if it was cancelled. `progress` and `cancel` may be NULL. */
Checkup *checkup_run(const CheckupPlan *plan, Progress *progress,
                     const atomic_bool *cancel);

/* Does nothing with NULL. */
void checkup_free(Checkup *checkup);

/* Returns the verdict: a sentence or two in plain words. */
const char *checkup_verdict(const Checkup *checkup);

/* Returns the findings, the gravest first, and sets `*count`. */
const Finding *checkup_findings(const Checkup *checkup, size_t *count);

/* Appends the main figures, one sentence to a line. */
void checkup_summary(const Checkup *checkup, Text *out);

/* Appends the full report: one HTML page that needs no network. */
void checkup_html(const Checkup *checkup, Text *out);

/* Returns the word that scripts know a finding by, such as "forced-win". */
const char *finding_word(FindingKind kind);

#endif
