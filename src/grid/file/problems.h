/* The errors of one load, gathered so that they can be told all at once. */
#ifndef GRID_FILE_PROBLEMS_H
#define GRID_FILE_PROBLEMS_H

#include "base/text.h"

enum { MAX_PROBLEMS = 50 };

/* The source of rules that no file has. Their problems are told bare. */
#define NO_FILE ""

/* Where something was written. */
typedef struct {
    const char *source; /* a file's name, or the text of a --set */
    size_t line;        /* 0 for a --set */
    size_t layer;       /* a later layer changes the earlier ones */
} Place;

typedef struct {
    Place place;
    Text message;
} Problem;

/* One more is kept than is shown, to know that there were more. */
typedef struct {
    Problem items[MAX_PROBLEMS + 1];
    size_t count;
    Text overflow;
} Problems;

/* Appends "FILE:LINE", or the --set option. */
void place_write(Place place, Text *out);

/* Records a problem. Returns its message, which may be added to until the next
 * one is recorded. */
Text *problem_at(Problems *problems, Place place, const char *format, ...)
    PRINTF_LIKE(3);

/* Tells whether there are too many to be worth reading on. */
bool problems_overflow(const Problems *problems);

/* Appends the problems in order, a line each, to `error`, which may be NULL,
 * and releases them. Returns true if there were none. */
bool problems_report(Problems *problems, Text *error);

#endif
