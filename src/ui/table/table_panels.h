/* The panels that show what is on the table. Each is made closed. */
#ifndef UI_TABLE_TABLE_PANELS_H
#define UI_TABLE_TABLE_PANELS_H

#include "ui/table/table_state.h"

/* The rules in plain English, and the way to a variant of one's own. */
Panel *rules_panel_create(Table *table);

/* How to play, and every key. */
Panel *help_panel_create(Table *table);

/* The seed, and each player's faces beside what is expected. */
Panel *dice_panel_create(Table *table);

#endif
