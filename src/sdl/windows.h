/* Parlour in windows: all that the command line needs of SDL. */
#ifndef SDL_WINDOWS_H
#define SDL_WINDOWS_H

#include "grid/rules.h"

/* Connects to the display and finds the fonts, or says why it cannot. */
bool windows_connect(Text *error);

/* Shows the live game until the table is closed, then disconnects. */
bool windows_run(bool with_spectator, Text *error);

/* Writes a PNG diagram of `position`. Needs no display or connection. */
bool write_diagram_png(const Rules *rules, const Position *position,
                       const char *path, Text *error);

#endif
