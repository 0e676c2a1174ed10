/* Where windows go on a screen. Everything here is in pixels. */
#ifndef UI_TILING_H
#define UI_TILING_H

#include "ui/settings.h"

typedef struct {
    int x, y, width, height;
} Area;

/* The room that the window manager's frame adds around a window. */
typedef struct {
    int top, left, bottom, right;
} Borders;

/* Returns a window's tile: the table on the left, and the others in a column
 * beside it, which makes room for the spectator while that is open. */
WindowPlace tile_for(const Settings *settings, WindowRole role, Area screen,
                     Borders borders);

/* Returns `place`, shrunk and moved if need be to be wholly on the screen. */
WindowPlace kept_on_screen(WindowPlace place, Area screen, Borders borders);

/* Returns a scale that suits the screen, for a first launch. */
int usual_scale_percent(Area screen);

#endif
