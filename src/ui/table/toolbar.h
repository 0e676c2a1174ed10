/* The row of buttons along the top of the table. */
#ifndef UI_TABLE_TOOLBAR_H
#define UI_TABLE_TOOLBAR_H

#include "ui/table/state.h"

enum { TOOLBAR_HEIGHT = 52 };

/* Draws the toolbar, packing it more tightly in a narrow window. */
void draw_toolbar(Table *table, Rect bar);

#endif
