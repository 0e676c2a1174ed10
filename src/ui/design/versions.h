/* The versions of a design that were tried, with what the lab found in each. It
 * works by itself on the present one, and never twice on the same rules. */
#ifndef UI_DESIGN_VERSIONS_H
#define UI_DESIGN_VERSIONS_H

#include "referee/game.h"
#include "ui/design/lab_job.h"

enum { MOST_VERSIONS = 40 };

typedef struct {
    Game game;
    unsigned number; /* from 1 */
    Text change;     /* from the version before it, in English */
    Text obstacle;   /* why the lab cannot examine it, if so */
    bool has_reading;
    Reading reading;
    Checkup *checkup; /* NULL until one is finished */
    Mends *mends;     /* NULL until there is news of any */
    bool can_be_mended, is_searched;
} Version;

/* Zeroed, there are none. */
typedef struct {
    Version *all[MOST_VERSIONS]; /* the oldest first */
    size_t count;
    Version *present;
    const Version *previous; /* that it was reached from, or NULL */
    double effort;   /* as in a CheckupPlan, but not 0 once work is wanted */
    double start_at; /* no work begins before this time */
    LabJob *job;
    bool job_is_search;
    bool job_is_stale; /* it was cancelled, and must end before the next */
} Versions;

/* Tells whether two games play alike from alike starts, whatever their names.
 */
bool games_play_alike(const Game *first, const Game *second);

/* Makes `game` the present version, to be examined from `start_at` on. A new
 * one is described by `change`, or with NULL by the keys that differ. */
void versions_turn_to(Versions *versions, const Game *game, const char *change,
                      double start_at);

/* Takes in the lab's news and starts what work is due. Returns when to call
 * again, or INFINITY. */
double versions_poll(Versions *versions, double now);

/* Returns how far work on the present version has come, or NULL if there is
 * none under way. */
const Progress *versions_progress(const Versions *versions);

/* Stops the work, without waiting, until the next versions_poll(). */
void versions_pause(Versions *versions);

/* Stops the work, without waiting, and exchanges the versions for those that
 * were put `aside`. The effort stays. */
void versions_swap(Versions *versions, Versions *aside);

/* Drops every version, and waits for the work to end. */
void versions_free(Versions *versions);

#endif
