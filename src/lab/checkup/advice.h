/* A change worth trying for each serious finding, chosen to fit the rules. */
#ifndef LAB_CHECKUP_ADVICE_H
#define LAB_CHECKUP_ADVICE_H

#include "lab/checkup/findings.h"

/* Fills in the advice, and the change if one line makes it. */
void advise(const Checkup *checkup, Finding *finding);

#endif
