/* The trials of a check-up: all that its findings and figures rest on. */
#ifndef LAB_CHECKUP_EVIDENCE_H
#define LAB_CHECKUP_EVIDENCE_H

#include "lab/checkup/trial.h"

enum {
    SKILL_LEVELS = 4, /* random, beginners, careful and strong */
    RUNG_COUNT = 4,
    SPAN_RATIO = 1 << RUNG_COUNT,
    TRIAL_COUNT = 8 + 2 * SIDE_COUNT + RUNG_COUNT
};

/* A trial that was not needed has no games. */
typedef struct {
    Outcome start;     /* a game can be over before its first move */
    bool is_cut_short; /* games were too dear to play until they were long */
    /* Between equals. Those of careful players give the main figures. */
    Trial random, beginners, competent, strong;
    Trial guards[SIDE_COUNT];
    Trial standoff; /* `guard` against itself, if it won */
    Trial mirrors[SIDE_COUNT];
    Trial control;           /* a trick's opponent against `random` */
    Trial rungs[RUNG_COUNT]; /* each twice the nodes of its opponent */
    Trial span;              /* an expert against a beginner */
    Result proven;           /* what best play gives, or RESULT_NONE */
    uint32_t proof_length;   /* of a win, in actions */
    GridGame proof;
    Trial conversion; /* a modest player on the winning side */
} Evidence;

typedef struct {
    Trial *trials[TRIAL_COUNT];
} TrialList;

/* Lists them all. Like strchr(), it leaves constness to the caller. */
TrialList evidence_trials(const Evidence *evidence);

/* Trials between equal players. */
typedef struct {
    const Trial *trials[SKILL_LEVELS];
    size_t count;
} Equals;

/* Lists those that have games, from the weakest players up. */
Equals evidence_levels(const Evidence *evidence);

/* Returns how often an expert beat a beginner when there was a winner: a share
 * of no games if too few had one to say. */
Share evidence_skill(const Evidence *evidence);

/* Tells whether a side is proved to win. */
static inline bool has_proven_win(const Evidence *evidence) {
    return evidence->proven == RESULT_BLUE || evidence->proven == RESULT_RED;
}

/* Returns the games of careful players, or of beginners until there are any. */
const Trial *evidence_equals(const Evidence *evidence);

/* Lists the rules that came into play in no game of any trial. */
void list_unused_rules(const Evidence *evidence, const RuleSpec *spec,
                       RuleList *list);

/* Returns the share that no games are of those of all the trials. */
Share none_of_all_games(const Evidence *evidence);

/* Frees what it points to; the struct itself is the caller's. */
void evidence_free(Evidence *evidence);

#endif
