/* Autosave: an observer that keeps each game in a file of its own, in the
 * user's games folder. A failure is told as EVENT_PROBLEM. */
#ifndef REFEREE_SAVE_AUTOSAVE_H
#define REFEREE_SAVE_AUTOSAVE_H

#include "base/text.h"

/* Starts saving the games that begin from now on. */
void autosave_start(void);

/* Also keeps the live game in `path`, and saves it there now. A saved game
 * that is there already is first copied to the games folder; any other file is
 * refused. */
bool autosave_also_to(const char *path, Text *error);

/* Makes a write that was put off, if it is time to. Returns the seconds until
 * it will be, or INFINITY. */
double autosave_poll(void);

/* Stops saving. Call it after referee_close(). */
void autosave_stop(void);

#endif
