/* A menu that drops from a button. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "ui/widgets/widgets.h"

typedef struct {
    const char *label;
    const char *detail;   /* a few lines beside the label, or NULL */
    const char *shortcut; /* in place of a detail, or NULL; not copied */
    Command command;
    bool checked;
    bool starts_group; /* has a rule above it */
    bool opens_menu; /* in this one's place; Right goes there, and Left back */
} MenuItem;

/* Zeroed, it is closed. */
typedef struct {
    bool open;
    Rect anchor, sheet;
    Command opener; /* of the menu that dropped first, for Left to go back to */
    bool is_nested;
    float label_width, note_width;
    MenuItem *items;
    size_t count, capacity;
    size_t current; /* the item that Enter chooses, or none if beyond them */
    bool reveals_current;
    Scroll scroll;
} Menu;

/* Opens an empty menu under the control that was last used, and returns it. */
Menu *menu_open(Menu *menu, const Widgets *widgets);

/* Adds an item, copying its label and detail. */
void menu_add(Menu *menu, MenuItem item);

/* Draws an open menu above all else. */
void menu_draw(Menu *menu, Widgets *widgets);

/* Takes all input while the menu is open. A press outside closes it. */
void menu_input(Menu *menu, Widgets *widgets, const Input *input);

/* Closes the menu and releases its items. */
void menu_close(Menu *menu);

#endif
