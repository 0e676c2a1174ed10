/* How far some long work has come. Any thread may read it. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/task.h"

typedef struct {
    _Atomic double fraction;   /* from 0 to 1 */
    const char *_Atomic stage; /* a string constant, or NULL */
} Progress;

/* Records that `fraction` of the work is done. `progress` may be NULL. */
static inline void progress_set(Progress *progress, double fraction) {
    if (!progress)
        return;
    progress->fraction = fraction;
    task_hand_back(progress, sizeof *progress);
}

#endif
