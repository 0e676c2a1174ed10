/* The pace of the live game: each action is animated, and then left to be seen
 * before anything happens by itself. */
#ifndef UI_PACE_H
#define UI_PACE_H

#include "referee/observers.h"
#include "ui/scene.h"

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
