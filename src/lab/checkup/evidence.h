/* The trials of a check-up: all that its findings and figures rest on. */
#ifndef LAB_CHECKUP_EVIDENCE_H
#define LAB_CHECKUP_EVIDENCE_H

#include "lab/checkup/trial.h"

enum { RUNG_COUNT = 4, SPAN_RATIO = 1 << RUNG_COUNT };

/* A trial that was not needed has no games. */
typedef struct {
    Outcome start; /* a game can be over before its first move */
    Trial random;
    Trial pilot;     /* a few quick games, to learn how long games are */
    Trial competent; /* two equal players: the main figures */
    Trial guards[SIDE_COUNT];
    Trial standoff;          /* `guard` against itself, if it won */
    Trial careless_mirror;   /* against `random` */
    Trial mirror;            /* against a stronger player */
    Trial control;           /* that player against `random`, if a trick held */
    Trial rungs[RUNG_COUNT]; /* each twice the nodes of its opponent */
    Trial span;              /* the top of the ladder against the bottom */
    Result proven;           /* what best play gives, or RESULT_NONE */
    GridGame proof;
} Evidence;

/* Runs the trials. `evidence` starts zeroed, and after a cancel is good only
 * for evidence_free(). */
void evidence_gather(Evidence *evidence, WorkBudget *budget);

/* Tells whether `guard` held on this side, and its games, or else those against
 * another guard, did not end. */
bool fortress_holds(const Evidence *evidence, Side side);

/* Lists the rules that came into play in no game of any trial. */
void list_unused_rules(const Evidence *evidence, const RuleSpec *spec,
                       RuleList *list);

/* Returns the share that no games are of those of all the trials. */
Share none_of_all_games(const Evidence *evidence);

/* Frees what it points to; the struct itself is the caller's. */
void evidence_free(Evidence *evidence);

#endif
