/* A player's console in a window: the board pinned in view, the text so far,
 * and a line to type in. */
#ifndef UI_CONSOLE_CONSOLE_VIEW_H
#define UI_CONSOLE_CONSOLE_VIEW_H

#include "ui/desk.h"

enum { CONSOLE_LEAST_WIDTH = 340, CONSOLE_LEAST_HEIGHT = 200 };

/* Makes the console of the player at `side` in the live game. */
View *console_view_create(Desk *desk, Side side);

/* Opens the window of a console's `role`, or brings it to the front. */
void console_view_show(const Desk *desk, WindowRole role);

#endif
