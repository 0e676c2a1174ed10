/* Reloading the live game's rules when their file is saved. */
#ifndef REFEREE_WATCH_H
#define REFEREE_WATCH_H

/* Looks at the files, if it is time to. Returns the seconds until the next
 * look, or INFINITY if the game has no files. */
double watch_poll(double now);

/* Forgets what was seen. */
void watch_close(void);

#endif
