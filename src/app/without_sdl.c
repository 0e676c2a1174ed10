/* What the commands get in place of windows, in a build without SDL. */
#include "sdl/windows.h"

#ifndef PARLOUR_HAS_WINDOWS

static bool refuse_sdl(const char *cure, Text *error) {
    return refuse(error, "This copy of Parlour was built without SDL2. %s",
                  cure);
}

bool windows_connect(Text *error) {
    return refuse_sdl("It needs no display to play with --text.", error);
}

bool windows_run(bool with_spectator, Text *error) {
    (void)with_spectator;
    return windows_connect(error);
}

void windows_show_error(const char *message) {
    (void)message;
}

bool write_diagram_png(const Rules *rules, const Position *position,
                       const char *path, Text *error) {
    (void)rules, (void)position, (void)path;
    return refuse_sdl("Build it with ./play to draw pictures.", error);
}

#endif
