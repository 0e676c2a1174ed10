/* Applying a file's sections and keys, or one --set, to a draft. */
#ifndef GRID_FILE_SECTIONS_H
#define GRID_FILE_SECTIONS_H

#include "grid/file/draft.h"
#include "grid/file/lines.h"

/* Applies one file on top of its parent. */
void sections_read(Draft *draft, const Lines *lines);

/* Applies "SECTION.KEY=VALUE", which is the source of `place`. */
void override_read(Draft *draft, Place place);

typedef struct {
    Section section;              /* SECTION_COUNT if it is none */
    char name[SECTION_NAME_SIZE]; /* as in a spec */
} Heading;

/* Returns the section that a heading opens. */
Heading heading_of(const Line *line);

#endif
