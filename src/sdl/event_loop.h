/* The desk in real windows, and one turn of the loop that runs them. */
#ifndef SDL_EVENT_LOOP_H
#define SDL_EVENT_LOOP_H

#include "sdl/places.h"
#include "sdl/window.h"
#include "ui/host.h"

/* Start with `desk` and `painter` set, and the rest zeroed. */
typedef struct EventLoop {
    Desk *desk;
    Painter *painter;
    Window windows[WINDOW_COUNT];
    Places places;
    SDL_Keysym last_key;
    double next_frame; /* INFINITY while nothing moves */
} EventLoop;

/* Waits until something happens or `next_frame` comes, gives the views their
 * input, and brings the windows up to date. Fails if one cannot be opened. */
bool event_loop_turn(EventLoop *loop, Text *error);

#endif
