/* The menu of a player's card: who sits there, and by what name. */
#ifndef UI_TABLE_SEAT_MENU_H
#define UI_TABLE_SEAT_MENU_H

#include "ui/table/table_state.h"

/* A command on the table: opens the menu for a Side. */
void open_seat_menu(void *context, size_t side);

#endif
