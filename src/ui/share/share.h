/* A game as one web page that plays it. src/web is what runs in the page. */
#ifndef UI_SHARE_SHARE_H
#define UI_SHARE_SHARE_H

#include "base/progress.h"
#include "referee/record.h"

enum { SHARED_STUDIES = 2 };

/* Refuses a plug-in's game, and any in a build without the means. The rest is
 * only for a game that passes. */
bool share_is_possible(const Game *game, Text *why);

/* Makes the studies that a page carries, which would take a browser a minute,
 * and counts each in `*done`. They are left in the cache. */
void share_study(const Game *game, Progress *progress, atomic_uint *done,
                 const atomic_bool *cancel);

/* Returns the game that a page of `game` starts with, in which a person meets
 * the computer. Its seats and seed may be changed. */
Record share_opening(const Game *game);

/* Appends the page, with any studies that the cache has. Unless it `is_seeded`,
 * whoever opens it gets a seed of their own. */
void share_page(const Record *opening, bool is_seeded, Text *page);

#endif
