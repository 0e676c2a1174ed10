/* The value of `directions`: named groups of steps, and single steps. */
#ifndef GRID_FILE_DIRECTIONS_H
#define GRID_FILE_DIRECTIONS_H

#include "grid/file/forms.h"

extern const ValueForm FORM_DIRECTIONS; /* into a MoveSpec */

/* Appends the directions of `move`, by name where they have one. */
void directions_write(const MoveSpec *move, Text *out);

typedef struct {
    const char *groups[8]; /* keywords, such as "forward-diagonal" */
    size_t group_count;
    Direction steps[MAX_DIRECTIONS]; /* those in no whole group */
    size_t step_count;
} NamedDirections;

/* Sorts the directions of `move` into as few named groups as possible. */
NamedDirections directions_name(const MoveSpec *move);

#endif
