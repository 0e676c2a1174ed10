/* A refusal or an ending names the rule behind it, in brackets before a full
 * stop: "Blue reached row 8 (goal = far-row)." Designers want that, and players
 * do not. */
#ifndef GRID_ENGLISH_CITATION_H
#define GRID_ENGLISH_CITATION_H

#include "base/text.h"

/* Appends `message` without its citations to `plain`, and the citations, parted
 * by "; ", to `keys`. Either may be NULL. */
void split_citations(const char *message, Text *plain, Text *keys);

#endif
