/* The toolbar's menus, and the keys that are short cuts to them. */
#ifndef UI_TABLE_MENUS_H
#define UI_TABLE_MENUS_H

#include "ui/table/table_state.h"

/* A command that lists the games, with the user's own. */
void open_game_menu(void *context);

/* A command that lists whatever has no button of its own. */
void open_more_menu(void *context);

/* Opens the lab. While new rules wait for a restart, it first asks which rules
 * to test: the designer who has just edited them expects the new ones. */
void open_lab_or_menu(void *context);

typedef struct {
    int key;
    const char *name;    /* NULL for another key that does the same */
    const char *meaning; /* for Help */
    Command command;     /* without its context, which is the table */
    bool opens_menu;
    const GameScreen *only_on; /* or NULL */
} Shortcut;

extern const Shortcut SHORTCUTS[];
extern const size_t SHORTCUT_COUNT;

/* Tells whether `input` is a shortcut for the windows rather than the game: one
 * that raises them, scales them or quits. */
bool shortcut_works_anywhere(const Input *input);

/* Carries out the shortcut, if any, that `input` is. */
void run_shortcut(Table *table, const Input *input);

#endif
