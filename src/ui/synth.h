/* Makes the game's sounds from arithmetic: each is a few struck tones. */
#ifndef UI_SYNTH_H
#define UI_SYNTH_H

#include "base/random.h"

enum { SAMPLES_PER_SECOND = 44100 };

typedef enum {
    SOUND_PIECE,
    SOUND_CAPTURE,
    SOUND_DIE,
    SOUND_DICE,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_DRAW,
    SOUND_COUNT
} Sound;

/* Returns one channel of samples, to free(), and sets `*count`. They start and
 * end at zero. `force` is at most 1, and `random` keeps knocks from being
 * exactly alike. */
float *synthesise(Sound sound, float force, Random *random, size_t *count);

#endif
