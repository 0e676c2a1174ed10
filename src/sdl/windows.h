/* Parlour in windows: all that the command line needs of SDL. */
#ifndef SDL_WINDOWS_H
#define SDL_WINDOWS_H

#include "grid/rules.h"

/* Connects to the display and finds the fonts, or says why it cannot. */
bool windows_connect(Text *error);

/* Shows the live game until the table is closed, then disconnects. */
bool windows_run(bool with_spectator, Text *error);

/* The two ends of windows_run(), for a caller that turns the loop itself. */
struct EventLoop *windows_open(bool with_spectator);
void windows_close(struct EventLoop *loop);

/* Connects, shows `message` until it is dismissed, and disconnects. With no
 * display it does nothing. */
void windows_show_error(const char *message);

/* Writes a PNG diagram of `position`. Needs no display or connection. */
bool write_diagram_png(const Rules *rules, const Position *position,
                       const char *path, Text *error);

#endif
