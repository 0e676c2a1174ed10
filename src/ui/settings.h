/* What the user chose, kept from one run to the next. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "ai/player.h"
#include "ui/board/material.h"
#include "ui/theme.h"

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

typedef enum { AGAINST_COMPUTER, AGAINST_FRIEND, AGAINST_WATCH } Against;

enum { MOST_NAME_LETTERS = 20, NAME_BYTES = 4 * MOST_NAME_LETTERS + 1 };

typedef struct {
    int scale_percent;
    Theme theme;
    Material material; /* or MATERIAL_SUITED */
    bool full_screen;
    bool sound;
    bool animation;
    bool flipped;
    bool coach;
    bool cites_rules; /* messages name the keys of the rules file */
    char names[SIDE_COUNT][NAME_BYTES]; /* of the people; may be empty */
    /* What was last chosen in the gallery. */
    Against against;
    PlayerKind level; /* easy, medium or hard */
    Side side;
    WindowPlace places[WINDOW_COUNT];
} Settings;

/* Returns the settings of a first launch. */
Settings settings_usual(void);

/* Names the person who plays `side`: trimmed, printable and cut to length. */
void settings_set_name(Settings *settings, Side side, const char *name);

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
