/* What a check-up has found, and the evidence that it rests on. */
#ifndef LAB_CHECKUP_FINDINGS_H
#define LAB_CHECKUP_FINDINGS_H

#include "lab/checkup/evidence.h"
#include "lab/checkup/pig_table.h"

typedef struct {
    FindingKind kind;
    Text title;       /* a few plain words */
    Text evidence;    /* with intervals, and the players that produced it */
    Text advice;      /* a change worth trying */
    Text change;      /* the same as SECTION.KEY=VALUE, if one line makes it */
    GridGame example; /* a game that shows it; zeroed in Pig */
    size_t moment;    /* its actions up to the position that shows it best */
} Finding;

typedef struct CheckupKind CheckupKind;

typedef struct {
    const CheckupKind *kind;
    CheckupPlan plan; /* with its defaults filled in */
    Text name;        /* on one line, and printable */
    /* In Pig, only the players and tally of `competent` are filled in. */
    Evidence evidence;
    PigTable pig;
    Finding findings[FINDING_KIND_COUNT];
    size_t finding_count;
    Reading reading;
    Text remarks; /* worth knowing, but no flaw; each after a space */
    Text verdict;
    GridGame typical; /* a game of the most usual length; zeroed in Pig */
} Checkup;

/* Returns the games of two equal, competent players. */
static inline const Trial *main_trial(const Checkup *checkup) {
    return &checkup->evidence.competent;
}

/* Counts those that pass is_serious(), which come first. */
size_t serious_findings(const Checkup *checkup);

/* Returns a sentence on what the designer can do next, or NULL. */
const char *next_step(const Checkup *checkup);

/* Returns a new, empty finding, which comes after those before it. */
Finding *add_finding(Checkup *checkup, FindingKind kind);

#endif
