/* Finding the rules that never came into play. */
#ifndef LAB_CHECKUP_UNUSED_H
#define LAB_CHECKUP_UNUSED_H

#include "lab/checkup/findings.h"

/* Adds one finding for them all, with its advice, if there are any. */
void find_unused_rules(Checkup *checkup, const WorkBudget *budget);

#endif
