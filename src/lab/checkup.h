/* The lab's check-up of one set of rules. */
#ifndef LAB_CHECKUP_H
#define LAB_CHECKUP_H

#include "lab/checkup/findings.h"

/* Runs the check-up; results depend on the plan alone, not on its threads.
 * Returns NULL if it was cancelled. `progress` and `cancel` may be NULL. */
Checkup *checkup_run(const CheckupPlan *plan, Progress *progress,
                     const atomic_bool *cancel);

/* Does nothing with NULL. */
void checkup_free(Checkup *checkup);

/* Returns the grade and the main figures. */
Reading checkup_reading(const Checkup *checkup);

/* Returns the verdict: a few sentences in plain words. */
const char *checkup_verdict(const Checkup *checkup);

/* Appends the full report: one HTML page that needs no network. */
void checkup_html(const Checkup *checkup, Text *out);

#endif
