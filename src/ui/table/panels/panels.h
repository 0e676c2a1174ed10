/* The table's own panels. Each is released by its `destroy`. */
#ifndef UI_TABLE_PANELS_PANELS_H
#define UI_TABLE_PANELS_PANELS_H

#include "ui/table/state.h"

/* The rules in plain English, and the way to a variant of one's own. */
Panel *rules_panel_create(Table *table);

/* How to play, and every key. */
Panel *help_panel_create(Table *table);

/* The seed, and each player's faces beside what is expected. */
Panel *dice_panel_create(Table *table);

/* What those panels are made of. */
typedef struct {
    Panel panel;
    Table *table;
    Scroll scroll;
} TablePanel;

/* Makes a TablePanel like `panel`, which needs no `destroy`. */
Panel *table_panel_create(Table *table, Panel panel);

#endif
