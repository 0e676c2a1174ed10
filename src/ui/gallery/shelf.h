/* All that the gallery has, and which of it a tab shows. */
#ifndef UI_GALLERY_SHELF_H
#define UI_GALLERY_SHELF_H

#include "ui/gallery/exhibit.h"

typedef enum {
    TAB_ALL,
    TAB_RACES,
    TAB_BATTLES,
    TAB_LINES,
    TAB_DICE,
    TAB_YOURS,
    TAB_SAVED,
    TAB_COUNT
} ShelfTab;

/* Zeroed, it is empty. */
typedef struct {
    Exhibit *exhibits;
    size_t total;
    ShelfTab tab;
    size_t *shown; /* those of the tab, as indexes into `exhibits` */
    size_t count;
    size_t sifted; /* how many have been tried against the tab */
} Shelf;

/* Lists the games of a tab afresh, and sifts the first of them. */
void shelf_stock(Shelf *shelf, ShelfTab tab);

/* Finds more of the tab's games, reading only a few files. Returns whether it
 * should be called again. */
bool shelf_sift(Shelf *shelf);

/* Returns one of the tab's games, or NULL if `index` is past the last. */
Exhibit *shelf_at(const Shelf *shelf, size_t index);

/* Returns the index of the game from `source`, which may be NULL, or else 0. */
size_t shelf_find(const Shelf *shelf, const char *source);

/* Returns the index of the next game after `from`, going round, whose title
 * starts with `letter`; or else `from`. */
size_t shelf_jump(const Shelf *shelf, size_t from, const char *letter);

/* Leaves it zeroed. */
void shelf_free(Shelf *shelf);

#endif
