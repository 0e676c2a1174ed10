/* The games that can be chosen, and finding the one that a name means. */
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
 * those in the user's rules folder. It reads no rules file, and so leaves the
 * title and about of each NULL. */
Catalogue catalogue_list(void);

/* Like catalogue_list(), with every title and about. */
Catalogue catalogue_read(void);

/* Leaves it empty, and may be given one that is. */
void catalogue_free(Catalogue *catalogue);

/* Returns the source of the listed game that has `name` for its name or else
 * its title, for the caller to free(), or NULL. */
char *catalogue_find(const char *name);

/* Loads a shipped game, one from the user's rules folder, rules that were
 * defined in C, a rules file or a plug-in. Leaves `game` zeroed on failure. */
bool game_load(const char *name, Changes changes, Game *game, Text *error);

/* Loads `game` afresh from its source, with the same changes. `looked_at` may
 * be NULL; it gets the files that were tried, even on failure. */
bool game_reload(const Game *game, Game *fresh, RuleSources *looked_at,
                 Text *error);

/* Returns the type that a saved game calls `kind`, or NULL. */
const GameType *game_type_saved_as(const char *kind);

#endif
