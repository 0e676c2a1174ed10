/* Several check-ups, ranked. */
#ifndef LAB_COMPARISON_H
#define LAB_COMPARISON_H

#include "lab/checkup/findings.h"

enum { MAX_COMPARED = 64 };

typedef struct {
    size_t count; /* at least 1 */
    Checkup *checkups[MAX_COMPARED];
} Comparison;

/* Returns the share of competent games that the less lucky side won. It is a
 * half at best, and falls with every draw, stall and imbalance. */
Share weaker_side_wins(const Checkup *checkup);

/* Returns the place of a check-up, from 1: sound games first, then by fewest
 * serious findings, then by weaker_side_wins(), then in the order given. */
size_t comparison_rank(const Comparison *comparison, size_t index);

/* Returns the check-up that has this place. */
const Checkup *comparison_ranked(const Comparison *comparison, size_t rank);

/* Tells whether the evidence cannot separate two rule sets. */
bool too_close_to_call(const Checkup *first, const Checkup *second);

/* Appends which of two or more is best, or that it is too close to call. */
void comparison_verdict(const Comparison *comparison, Text *out);

#endif
