/* The desk in real windows, and one turn of the loop that runs them. */
#ifndef SDL_SCREEN_H
#define SDL_SCREEN_H

#include "sdl/places.h"
#include "sdl/window.h"
#include "ui/host.h"

/* Start with `desk` and `painter` set, and the rest zeroed. */
typedef struct {
    Desk *desk;
    Painter *painter;
    Window windows[WINDOW_COUNT];
    Places places;
    double next_frame; /* INFINITY while nothing moves */
} Screen;

/* Waits until something happens or `next_frame` comes, gives the views their
 * input, and brings the windows up to date. Fails if one cannot be opened. */
bool screen_turn(Screen *screen, Text *error);

/* Closes the windows. */
void screen_close(Screen *screen);

#endif
