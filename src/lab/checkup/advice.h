/* What to try for each finding. None of it has been played, and it says so. */
#ifndef LAB_CHECKUP_ADVICE_H
#define LAB_CHECKUP_ADVICE_H

#include "lab/checkup/findings.h"

/* Fills in a serious finding's advice, and the change if one line makes it. */
void advise(const Checkup *checkup, Finding *finding);

/* The same for rules that never came into play: once for each RuleKind. */
void advise_on_unused(const RuleList *unused, Finding *finding);

#endif
