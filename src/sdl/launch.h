/* Opening a file in another program. The path is always one argument, which no
 * shell takes apart. */
#ifndef SDL_LAUNCH_H
#define SDL_LAUNCH_H

#include "base/text.h"

/* Opens a text file in $VISUAL, $EDITOR or the desktop's text editor. */
bool launch_editor(const char *path, Text *error);

/* Opens a page in $BROWSER or the desktop's browser. */
bool launch_browser(const char *path, Text *error);

#endif
