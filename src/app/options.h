/* The command line, taken apart and checked. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "referee/game.h"

typedef enum {
    OPTION_BLUE,
    OPTION_RED,
    OPTION_SEED,
    OPTION_POSITION,
    OPTION_AFTER,
    OPTION_SET,
    OPTION_GOAL,
    OPTION_DICE,
    OPTION_SPECTATOR,
    OPTION_TEXT,
    OPTION_LOG,
    OPTION_SAVE,
    OPTION_PLUGIN,
    OPTION_SALVAGE,
    OPTION_FILE,
    OPTION_FROM,
    OPTION_PNG,
    OPTION_AT,
    OPTION_GAMES,
    OPTION_FIRST_GAME,
    OPTION_MAX_MOVES,
    OPTION_THREADS,
    OPTION_EFFORT,
    OPTION_VARY,
    OPTION_HTML,
    OPTION_OUT,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_HELP,
    OPTION_COUNT
} Option;

/* A set of options. */
#define TAKES(option) (1U << (option))

/* What every command that has a GAME takes, and what Pig adds. */
#define GRID_OPTIONS                                                           \
    (TAKES(OPTION_SET) | TAKES(OPTION_PLUGIN) | TAKES(OPTION_SALVAGE))
#define GAME_OPTIONS (GRID_OPTIONS | TAKES(OPTION_GOAL))

typedef struct {
    const char **items;
    size_t count;
} Arguments;

typedef struct {
    Arguments operands;
    Arguments values[OPTION_COUNT]; /* each time that an option was given */
    Arguments made; /* the values that are not the arguments' own strings */
} Options;

/* Reads `count` arguments, allowing only the options in `taken`. Numbers are
 * checked against their limits here. Free the result even on failure. */
bool options_parse(int count, char *const *arguments, unsigned taken,
                   Options *options, Text *error);

/* The arguments' own strings are left alone. */
void options_free(Options *options);

/* For a switch, or to tell a default from the same value given. */
bool option_given(const Options *options, Option option);

/* Returns the option's last value, or NULL. */
const char *option_text(const Options *options, Option option);

/* Returns a whole-number option's last value, or `otherwise`. */
uint64_t option_number(const Options *options, Option option,
                       uint64_t otherwise);

/* Appends a line of help for each option in `taken`. */
void options_help(unsigned taken, Text *out);

#endif
