/* The right half of the Design screen: a control for every key of the rules
 * format, with the file's errors and warnings. */
#ifndef UI_DESIGN_KEY_TABS_H
#define UI_DESIGN_KEY_TABS_H

#include "ui/design/document.h"
#include "ui/widgets/menu.h"

typedef struct KeyTabs KeyTabs;

/* The three must outlive the tabs. `paint` is run when the user asks to paint a
 * zone on the board: key_tabs_zone() then says which. */
KeyTabs *key_tabs_create(Document *document, Widgets *widgets, Menu *menu,
                         Command paint);

/* Does nothing with NULL. */
void key_tabs_destroy(KeyTabs *tabs);

/* Draws the tabs, and under them the cards, which scroll. */
void key_tabs_draw(KeyTabs *tabs, Rect area);

/* Must be offered input before the widgets and any shortcut are. Takes typing
 * in a field, and arrows on a pad. Returns whether it used the input. */
bool key_tabs_input(KeyTabs *tabs, const Input *input);

/* Returns the zone that the user last asked to paint. */
Setting key_tabs_zone(const KeyTabs *tabs);

/* Tells whether warnings are still being sought, and so may move the cards. */
bool key_tabs_are_checking(const KeyTabs *tabs);

#endif
