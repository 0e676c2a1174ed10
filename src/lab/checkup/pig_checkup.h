/* The check-up of Pig, whose findings rest on exact chances. */
#ifndef LAB_CHECKUP_PIG_CHECKUP_H
#define LAB_CHECKUP_PIG_CHECKUP_H

#include "lab/checkup/contents.h"

/* Fills in the table, some games of best play, and the findings. */
void examine_pig(Checkup *checkup, Progress *progress,
                 const atomic_bool *cancel);

#endif
