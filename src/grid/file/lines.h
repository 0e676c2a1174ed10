/* A rules file cut into its lines, without the comments and blank ones. */
#ifndef GRID_FILE_LINES_H
#define GRID_FILE_LINES_H

#include "grid/file/problems.h"

typedef enum { LINE_HEADING, LINE_SETTING, LINE_OTHER } LineKind;

typedef struct {
    LineKind kind;
    Place place;
    char *text;  /* made plain; of a setting, only the key, folded */
    char *value; /* of a setting: tidy, and with any comment still on it */
} Line;

typedef struct {
    Line *items;
    size_t count, capacity;
} Lines;

/* Cuts up `text`, whose first line is at `start`. */
Lines lines_split(const char *text, Place start);

/* Returns the first setting of `key` before any section, or NULL. */
const Line *lines_find_top(const Lines *lines, const char *key);

/* Releases the lines with their text, and leaves none. */
void lines_free(Lines *lines);

#endif
