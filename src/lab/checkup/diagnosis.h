/* Which flaws the evidence shows, rules out, or leaves in doubt. */
#ifndef LAB_CHECKUP_DIAGNOSIS_H
#define LAB_CHECKUP_DIAGNOSIS_H

#include "lab/checkup/criteria.h"
#include "lab/checkup/evidence.h"

typedef struct {
    Judgement flaws[FINDING_KIND_COUNT]; /* the serious ones */
    /* The trial that speaks most for each. */
    const Trial *witnesses[FINDING_KIND_COUNT];
    Side favoured;
    /* The proven winner is the side that weaker players lose with. */
    Judgement winner_is_harder;
} Diagnosis;

/* Weighs the evidence so far, which must outlast the diagnosis. No flaw that
 * would contradict a solution holds. */
Diagnosis diagnose(const Evidence *evidence);

/* Returns a bit for each FindingKind that has this answer. */
unsigned flaws_answered(const Diagnosis *diagnosis, Answer answer);

/* Returns Reading.distance. */
double distance_from_sound(const Diagnosis *diagnosis);

#endif
