/* Runs the desk and its views, for whatever shows them: real windows, or a
 * test. */
#ifndef UI_HOST_H
#define UI_HOST_H

#include "ui/desk.h"

/* Makes a desk for the live game, which must have begun. */
Desk *desk_create(Host host, Settings settings);

/* Saves any changed settings and releases the desk and its views. */
void desk_destroy(Desk *desk);

/* Does what is due. Call it after input and whenever a task wakes the main
 * loop, and no later than the time it returns, which may be INFINITY. */
double desk_tick(Desk *desk);

/* Returns a window's view, which lasts until the next call, or NULL while the
 * window is closed. */
View *desk_view(Desk *desk, WindowRole role);

/* Gives input to an open window's view. Help and the shortcuts that are not
 * about the game go to the table, whichever window they were pressed in. */
void desk_input(Desk *desk, WindowRole role, const Input *input);

/* Tells whether Ctrl with `key` does anything here. */
bool desk_has_shortcut(const Desk *desk, int key);

/* Returns the least size, in points, at which a window's view fits. */
Point desk_least_size(WindowRole role);

/* Says that the user closed a window. Closing the table ends the program. */
void desk_close(Desk *desk, WindowRole role);

/* Tells, once, whether desk_raise() was called for a window. */
bool desk_take_raise(Desk *desk, WindowRole role);

/* Tells whether the program should end. */
bool desk_has_quit(const Desk *desk);

#endif
