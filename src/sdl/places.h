/* Keeps the real windows and their places in the settings in step. A window
 * follows its tile until the user moves it, and after that stays put. */
#ifndef SDL_PLACES_H
#define SDL_PLACES_H

#include "ui/tiling.h"

#include <SDL.h>

/* Set `settings`, and leave the rest zeroed. */
typedef struct {
    Settings *settings;
    Area tiled_screen; /* kept, since asking the display takes a round trip */
    Borders borders;
    int scale_percent;               /* that the places were made for */
    WindowPlace given[WINDOW_COUNT]; /* where each was last put or seen */
} Places;

/* Returns the part of a display that windows may use. */
Area usable_area(int display);

/* Returns where a window is to open, which is always on a screen. */
WindowPlace places_opening(Places *places, WindowRole role);

/* Shows a new window, learns how large frames are, and allows for them. */
void places_show(Places *places, WindowRole role, SDL_Window *window);

/* After a move or resize, keeps the place if it was the user's choice. */
void places_notice(Places *places, WindowRole role, SDL_Window *window);

/* Resizes the user's own places, if the scale has changed. */
void places_follow_scale(Places *places);

/* Has the table fill the screen, or go back to its place, as the settings say.
 */
void places_fill_screen(Places *places, SDL_Window *table);

/* Moves a window, if its tile or the scale has changed. */
void places_apply(Places *places, WindowRole role, SDL_Window *window);

#endif
