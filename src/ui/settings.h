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

/* In pixels: the corner of the window's frame, and the size of its inside. A
 * width of 0 means that the user has not moved it from its tile. */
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

/* Returns the settings of a first launch. */
Settings settings_usual(void);

/* Appends the text of a settings file. */
void settings_text(const Settings *settings, Text *out);

/* Changes the settings that `text` gives, and passes over every line that it
 * does not understand: a damaged file must not keep anyone from playing. */
void settings_parse(const char *text, Settings *settings);

/* Changes the settings that the user's file gives, if there is one. */
void settings_load(Settings *settings);

/* Replaces the user's file. */
bool settings_save(const Settings *settings, Text *error);

#endif
