/* What the user chose, kept from one run to the next. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "base/text.h"

typedef enum {
    WINDOW_TABLE,
    WINDOW_BLUE_CONSOLE,
    WINDOW_RED_CONSOLE,
    WINDOW_SPECTATOR,
    WINDOW_COUNT
} WindowRole;

enum { LEAST_SCALE_PERCENT = 75, MOST_SCALE_PERCENT = 300 };

/* In pixels. A width of 0 means that the window has no place yet. */
typedef struct {
    bool open;
    int x, y, width, height;
} WindowPlace;

typedef struct {
    int scale_percent;
    bool animation;
    bool flipped;
    bool coach;
    WindowPlace places[WINDOW_COUNT];
} Settings;

#endif
