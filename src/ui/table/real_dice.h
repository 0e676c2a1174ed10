/* Entering the faces that real dice show, in either game. */
#ifndef UI_TABLE_REAL_DICE_H
#define UI_TABLE_REAL_DICE_H

#include "ui/table/table_state.h"

/* Tells whether the table is asking for faces. */
bool real_dice_are_due(const Table *table);

/* Draws the question, and a button for each face. */
void draw_real_dice(Table *table, Rect rect);

/* Takes a typed digit as a face. Returns whether it did. */
bool real_dice_type(Table *table, char typed);

/* Adds real dice, and the Dice panel, to the open menu. */
void add_dice_items(Table *table);

#endif
