/* The row of buttons along the top of the table, its menus, and the keys that
 * are short cuts to them. */
#ifndef UI_TABLE_TOOLBAR_H
#define UI_TABLE_TOOLBAR_H

#include "ui/table/table_state.h"

enum { TOOLBAR_HEIGHT = 52 };

/* Draws the toolbar, packing it more tightly in a narrow window, and cuts it
 * off the top of `*window`: or off the left, on a phone that is on its side. */
void flow_toolbar(Table *table, Rect *window);

/* A function key, or one that is pressed with Ctrl. Help lists them from the
 * same table. */
typedef struct {
    int key;
    const char *name;    /* NULL for another key that does the same */
    const char *meaning; /* for Help */
    Command command;     /* without its context, which is the table */
    bool opens_menu;
    bool shows_game;           /* it turns from any other page to the game */
    const GameScreen *only_on; /* or NULL */
    /* Where there is only the table, the rest lead nowhere, or are the
     * browser's own. */
    bool suits_page;
} Shortcut;

extern const Shortcut SHORTCUTS[];
extern const size_t SHORTCUT_COUNT;

/* Tells whether a shortcut works at this desk. */
bool shortcut_is_offered(const Shortcut *shortcut, const Desk *desk);

/* Tells whether `input` is a shortcut for the windows rather than the game: one
 * that raises them, scales them, fills the screen or quits. */
bool shortcut_works_anywhere(const Input *input);

/* Carries out the shortcut, if any, that `input` is. */
void run_shortcut(Table *table, const Input *input);

#endif
