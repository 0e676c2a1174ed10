#include "ui/design/drawer.h"

#include "base/memory.h"
#include "base/paths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct PastDesign {
    Document *document;
    Versions versions;
    PastDesign *next;
};

static void drop(PastDesign **link) {
    PastDesign *past = *link;
    *link = past->next;
    document_close(past->document);
    versions_free(&past->versions);
    free(past);
}

void drawer_put(Drawer *drawer, Document *document, Versions *versions) {
    PastDesign *past = allocate(1, sizeof *past);
    *past = (PastDesign){document, .next = drawer->first};
    versions_swap(versions, &past->versions);
    drawer->first = past;
    if (!document || !document_path(document) || document_is_gone(document))
        drop(&drawer->first);
}

/* The folder that a copy was made in may have been reached by a link. */
static bool has_file(const PastDesign *past, const char *path) {
    char *own = path_absolute(document_path(past->document));
    const bool is_same = path && strcmp(own, path) == 0;
    free(own);
    return is_same;
}

Document *drawer_take(Drawer *drawer, Document *fresh, Versions *versions) {
    PastDesign **link = &drawer->first;
    while (*link && !has_file(*link, document_path(fresh)))
        link = &(*link)->next;
    if (!*link)
        return fresh;
    Document *kept = (*link)->document;
    (*link)->document = fresh;
    versions_swap(versions, &(*link)->versions);
    drop(link);
    return kept;
}

/* A name that is free again may be given to another game. */
double drawer_poll(Drawer *drawer, double now, Text *news) {
    double wait = INFINITY;
    for (PastDesign **link = &drawer->first; *link;) {
        wait = fmin(wait, document_poll((*link)->document, now, news));
        if (document_is_gone((*link)->document))
            drop(link);
        else
            link = &(*link)->next;
    }
    return wait;
}

void drawer_free(Drawer *drawer) {
    while (drawer->first)
        drop(&drawer->first);
}
