/* Wakes the sleeping loop when a task finishes, and has it quit on SIGINT or
 * SIGTERM. SDL's own handler misses a signal that comes just before it sleeps.
 */
#ifndef SDL_WAKING_H
#define SDL_WAKING_H

#include "base/text.h"

/* Starts passing those on as events. SDL must be running. */
bool waking_start(Text *error);

/* Stops, so that SDL may quit while tasks still run. */
void waking_stop(void);

#endif
