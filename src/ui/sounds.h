/* When the game makes a sound: as each animation shows something land. */
#ifndef UI_SOUNDS_H
#define UI_SOUNDS_H

#include "referee/observers.h"
#include "ui/scene.h"
#include "ui/synth.h"

enum { MOST_CUES = 4 };

typedef struct {
    Sound sound;
    float force;
    float progress; /* of the animation, when it is due */
} Cue;

/* What is still to be heard of the last action. Zeroed, there is nothing. */
typedef struct {
    Cue cues[MOST_CUES];
    size_t next, count;
    double last_knock;
    Random random;
} Sounds;

/* Takes one channel at SAMPLES_PER_SECOND, and copies what it needs. */
typedef void Speaker(const float *samples, size_t count);

/* Plans the sounds of an action, in place of any that were still to come. */
void sounds_follow(Sounds *sounds, const Event *event);

/* Says that the last move's piece was dragged, and so has landed already. */
void sounds_piece_was_dropped(Sounds *sounds);

/* Plays what `motion` has reached, or with a NULL `speaker` passes over it.
 * Returns when to call again, which may be INFINITY. */
double sounds_play(Sounds *sounds, const Motion *motion, double now,
                   Speaker *speaker);

#endif
