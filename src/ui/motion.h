/* The animation of the newest action, which every window follows together. */
#ifndef UI_MOTION_H
#define UI_MOTION_H

#include <stddef.h>

typedef struct {
    size_t step; /* index into the live record's steps; 0 if there is none */
    double start, seconds;
} Motion;

/* Returns how far the animation has come at `now`: 1 when it has finished, was
 * skipped or is turned off. Below 1, dice have not landed, and nothing may show
 * what `step` led to. */
float motion_progress(const Motion *motion, double now);

#endif
