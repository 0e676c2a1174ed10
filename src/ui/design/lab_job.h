/* One piece of the lab's work, in the background: a check-up, or the search for
 * mends. It gives way to the screen, and hands over its news without a lock,
 * which a thread that gives way could hold for long. */
#ifndef UI_DESIGN_LAB_JOB_H
#define UI_DESIGN_LAB_JOB_H

#include "lab/checkup.h"
#include "lab/mend/mend.h"

typedef struct LabJob LabJob;

/* What has come since it was last taken. Each is NULL or the taker's to free.
 */
typedef struct {
    Reading *reading; /* provisional */
    Checkup *checkup;
    Mends *mends;
    bool is_last;
} LabNews;

/* Starts the check-up of `plan`; or given the reading that it came to, the
 * search for mends. Returns NULL if no thread can be had. */
LabJob *lab_job_start(const CheckupPlan *plan, const Reading *flawed);

/* Never waits. */
LabNews lab_job_take_news(LabJob *job);

/* Returns how far the work has come. */
const Progress *lab_job_progress(const LabJob *job);

/* Asks the work to stop, and does not wait for that. */
void lab_job_cancel(LabJob *job);

/* Waits, unless the last news was taken. Does nothing with NULL. */
void lab_job_free(LabJob *job);

/* Releases what was not kept. */
void lab_news_free(LabNews *news);

#endif
