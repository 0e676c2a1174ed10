/* The games that can be chosen by name. */
#ifndef REFEREE_CATALOGUE_H
#define REFEREE_CATALOGUE_H

#include "referee/game.h"

typedef struct {
    char *name;   /* as a person would type it */
    char *source; /* for game_load() */
    char *title;
    char *about; /* or why the file does not load */
    bool is_users;
} CatalogueEntry;

typedef struct {
    CatalogueEntry *entries;
    size_t count, capacity;
} Catalogue;

/* Lists the shipped games, basic and Pig first, then rules defined in C, then
 * those in the user's rules folder. */
Catalogue catalogue_read(void);

/* Releases a catalogue and leaves it empty. */
void catalogue_free(Catalogue *catalogue);

/* Writes a commented starter file that plays like the grid game `game` into
 * the user's rules folder, under a new name. Returns its path, for the caller
 * to free(), or NULL. */
char *catalogue_add_variant(const Game *game, Text *error);

#endif
