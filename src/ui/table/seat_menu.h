/* The menu of who may sit in a seat. */
#ifndef UI_TABLE_SEAT_MENU_H
#define UI_TABLE_SEAT_MENU_H

#include <stddef.h>

/* Opens it for a Side, under the control that was used. The context is the
 * table. */
void open_seat_menu(void *context, size_t side);

#endif
