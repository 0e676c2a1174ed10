/* Loading rules for the tests of rules files. Each function returns the
 * complete file that says the same, or else the errors, in a string that lasts
 * until the second call after it. */
#ifndef GRID_LOADING_H
#define GRID_LOADING_H

#include "grid/file/load.h"

#define WITH(...)                                                              \
    (Overrides) {                                                              \
        (const char *[]){__VA_ARGS__},                                         \
            sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)             \
    }

/* Loads `text` as if it were a file called "t.rules". */
const char *parsed(const char *text);

/* Loads a shipped game or a file. */
const char *loaded(const char *game);

/* Loads a shipped game or a file, with changes: WITH("turn.die=3"). */
const char *loaded_with(const char *game, Overrides overrides);

/* Counts the lines of errors. */
size_t count_lines(const char *errors);

#endif
