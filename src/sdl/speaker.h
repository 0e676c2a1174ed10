/* Plays sounds. Another thread opens the audio device for the first of them,
 * and lets it go after a silence, so a quiet table costs nothing. */
#ifndef SDL_SPEAKER_H
#define SDL_SPEAKER_H

#include <stddef.h>

/* Mixes a sound with any that are still playing, and returns at once. With no
 * audio device it does nothing. */
void speaker_play(const float *samples, size_t count);

/* Cuts every sound short, and waits for the device to be let go. */
void speaker_stop(void);

#endif
