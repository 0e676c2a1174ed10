/* The designs that were open earlier in this run. Each keeps its undo and its
 * versions, and goes on following its file. */
#ifndef UI_DESIGN_DRAWER_H
#define UI_DESIGN_DRAWER_H

#include "ui/design/document.h"
#include "ui/design/versions.h"

typedef struct PastDesign PastDesign;

/* Zeroed, it is empty. */
typedef struct {
    PastDesign *first;
} Drawer;

/* Takes over `document`, which may be NULL, and leaves `versions` with none.
 * Only a design that has a file is kept. */
void drawer_put(Drawer *drawer, Document *document, Versions *versions);

/* If a design of the same file as `fresh` is kept, closes `fresh`, and returns
 * that with its `versions`. Otherwise returns `fresh`. */
Document *drawer_take(Drawer *drawer, Document *fresh, Versions *versions);

/* Does document_poll() for each, and drops those whose files are gone. */
double drawer_poll(Drawer *drawer, double now, Text *news);

/* Closes them all. */
void drawer_free(Drawer *drawer);

#endif
