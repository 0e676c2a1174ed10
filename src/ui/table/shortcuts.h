/* The keys that are pressed with Ctrl. Help lists them from the same table. */
#ifndef UI_TABLE_SHORTCUTS_H
#define UI_TABLE_SHORTCUTS_H

#include "ui/table/state.h"

typedef struct {
    int key;
    const char *name;    /* NULL for another key that does the same */
    const char *meaning; /* for Help */
    Command command;     /* without its context, which is the table */
    bool opens_menu;
} Shortcut;

extern const Shortcut SHORTCUTS[];
extern const size_t SHORTCUT_COUNT;

/* Returns the name of the keys that carry out `chosen`, or NULL. */
const char *shortcut_name(Command chosen);

/* Tells whether `input` is a shortcut for the windows rather than the game: one
 * that raises them, scales them or quits. */
bool shortcut_works_anywhere(const Input *input);

/* Carries out the shortcut, if any, that `input` is. */
void run_shortcut(Table *table, const Input *input);

#endif
