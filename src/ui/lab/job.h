/* One check-up on another thread, and what can be done with its results. */
#ifndef UI_LAB_JOB_H
#define UI_LAB_JOB_H

#include "lab/checkup.h"
#include "referee/game.h"

/* Zeroed, there is none. It must not move while it runs. */
typedef struct {
    Game game;
    CheckupPlan plan;
    Progress progress;
    Task *task;       /* NULL once its result is taken */
    Checkup *checkup; /* the task's until then */
} LabJob;

/* Ends any earlier job, and starts on a copy of `game`, from `start` unless
 * that is NULL. Pig's goal must be one that can be solved. */
void job_start(LabJob *job, const Game *game, const Position *start,
               uint64_t seed);

/* Tells whether the job is running or done, and job_start() would repeat it. */
bool job_is_of(const LabJob *job, const Game *game, const Position *start);

/* Returns the check-up, or NULL while there is none. */
const Checkup *job_result(LabJob *job);

/* Makes an example game of a finished job the live game, between two people. */
void job_play_example(const LabJob *job, const GridGame *example);

/* Writes a finished job's report among the user's reports, and returns its path
 * for the caller to free(), or NULL. */
char *job_write_report(const LabJob *job, Text *error);

/* Stops the work, releases the results and leaves the job zeroed. */
void job_free(LabJob *job);

#endif
