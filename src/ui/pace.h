/* The pace of the live game: each action is animated, and then left to be seen
 * before anything happens by itself. */
#ifndef UI_PACE_H
#define UI_PACE_H

#include "referee/observers.h"

/* The animation of one action, which every window follows together. */
typedef struct {
    size_t step; /* index into the live record's steps; 0 if there is none */
    double start, seconds;
} Motion;

/* Returns how far the animation has come at `now`: 1 when it has finished, was
 * skipped or is turned off. Below 1, dice have not landed, and nothing may show
 * what `step` led to. */
float motion_progress(const Motion *motion, double now);

typedef struct {
    Motion motion;
    double next_action; /* nothing automatic happens before this time */
} Pace;

/* Starts the animation and the pause that `event` calls for. */
void pace_follow(Pace *pace, const Event *event, bool animated, double now);

/* Tells whether dice are in the air. */
bool pace_is_rolling(const Pace *pace, double now);

/* Ends the animation and the pause, and returns whether it was animating. */
bool pace_skip(Pace *pace, double now);

/* Makes the automatic action that is due, if its time has come. Returns when to
 * call again, or INFINITY if input or a finished task will come first. */
double pace_advance(Pace *pace, double now);

#endif
