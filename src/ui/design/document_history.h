/* Every text that a designed file has had, to undo and redo by. */
#ifndef UI_DESIGN_DOCUMENT_HISTORY_H
#define UI_DESIGN_DOCUMENT_HISTORY_H

#include "base/unicode.h"

enum { MAX_EDITIONS = 1000 };

typedef struct {
    char *text; /* with its own line ends */
    Encoding encoding;
    bool is_outside; /* a text editor saved it */
    bool loads;
} Edition;

/* Zeroed, it is empty. */
typedef struct {
    Edition *items;
    size_t count, capacity;
    size_t current; /* those after it have been undone */
} Editions;

/* Makes a copy of `text` the current edition, in place of any undone ones. */
Edition *editions_add(Editions *editions, const char *text, Encoding encoding);

/* A text editor has saved `text`. Returns the edition that it most likely
 * started from, of those that loaded since its last save, or NULL. */
const Edition *editions_find_source(const Editions *editions, const char *text);

/* Releases them all. */
void editions_free(Editions *editions);

#endif
