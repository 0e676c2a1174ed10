/* The inside of a check-up, for the lab's own reports. */
#ifndef LAB_CHECKUP_CONTENTS_H
#define LAB_CHECKUP_CONTENTS_H

#include "lab/checkup/evidence.h"
#include "lab/checkup/pig_table.h"

struct Checkup {
    CheckupPlan plan; /* with its defaults filled in */
    Text name;        /* on one line, and printable */
    /* In Pig, only the players and tally of `competent` are filled in. */
    Evidence evidence;
    PigTable pig;
    Finding findings[FINDING_KIND_COUNT];
    size_t finding_count;
    Text verdict;
    GridGame typical; /* a competent game of the most usual length */
};

/* Returns the games of two equal, competent players. */
static inline const Trial *main_trial(const Checkup *checkup) {
    return &checkup->evidence.competent;
}

/* Tells whether a finding spoils the game, rather than the rules file. */
static inline bool is_serious(FindingKind kind) {
    return kind != FINDING_UNUSED_RULE;
}

/* Counts the serious findings. */
size_t serious_findings(const Checkup *checkup);

/* Returns a new, empty finding, which comes after those before it. */
Finding *add_finding(Checkup *checkup, FindingKind kind);

#endif
