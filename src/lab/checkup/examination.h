/* The order of a grid check-up's trials, and the work that each may take. */
#ifndef LAB_CHECKUP_EXAMINATION_H
#define LAB_CHECKUP_EXAMINATION_H

#include "lab/checkup/evidence.h"

/* Runs the solver and the trials, and adds to `studies`, the
 * budget's, those that it lacks. `evidence` starts zeroed, and after a cancel
 * is good only for evidence_free(). */
void evidence_gather(Evidence *evidence, Studies *studies, WorkBudget *budget);

#endif
