/* Noticing that a rules file was saved, and reloading the live game's. */
#ifndef REFEREE_WATCH_H
#define REFEREE_WATCH_H

#include <stdbool.h>
#include <stdint.h>

/* Keeps an eye on some files, by their sources_stamp(). Zeroed, it is ready. */
typedef struct {
    uint64_t handled_stamp; /* set by its owner, on reading the files */
    uint64_t last_stamp;
    double next_look;
} Lookout;

/* Tells whether it is time to look, and if so sets the time after. */
bool lookout_is_due(Lookout *lookout, double now);

/* Tells whether the files have changed, and held still since the last look: an
 * editor may empty one before filling it, and an empty file is a valid game. */
bool lookout_sees_change(Lookout *lookout, uint64_t stamp);

/* Looks at the live game's files, if it is time to. Returns the seconds until
 * the next look, or INFINITY if the game has no files. */
double watch_poll(double now);

/* Forgets what was seen. */
void watch_close(void);

#endif
