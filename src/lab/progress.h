/* How far some long work has come. Any thread may read it. */
#ifndef LAB_PROGRESS_H
#define LAB_PROGRESS_H

#include <stdatomic.h>

enum { PROGRESS_WHOLE = 1000 };

typedef struct {
    _Atomic double fraction;
    atomic_uint thousandths;
    const char *_Atomic stage; /* a string constant, or NULL */
} Progress;

/* Records that `fraction` of the work is done. `progress` may be NULL. */
static inline void progress_set(Progress *progress, double fraction) {
    if (!progress)
        return;
    progress->fraction = fraction;
    progress->thousandths = (unsigned)(fraction * PROGRESS_WHOLE);
}

#endif
