/* How far some long work has come. Any thread may read it. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

typedef struct {
    _Atomic double fraction;   /* from 0 to 1 */
    const char *_Atomic stage; /* a string constant, or NULL */
} Progress;

/* Records that `fraction` of the work is done. `progress` may be NULL. */
static inline void progress_set(Progress *progress, double fraction) {
    if (progress)
        progress->fraction = fraction;
}

#endif
