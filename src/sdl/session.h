/* The two ends of windows_run(), for tests that turn the loop themselves. */
#ifndef SDL_SESSION_H
#define SDL_SESSION_H

#include "sdl/screen.h"

/* After windows_connect(), makes the desk from the user's settings. */
Screen session_begin(bool with_spectator);

/* Closes the windows and the desk, and disconnects. */
void session_end(Screen *screen);

#endif
