/* The table's menus. Each of these is a command whose context is the table,
 * and opens its menu under the control that was used. */
#ifndef UI_TABLE_MENUS_H
#define UI_TABLE_MENUS_H

#include <stddef.h>

/* The games, with the user's own. */
void open_game_menu(void *context);

/* Whatever has no button of its own. */
void open_more_menu(void *context);

/* Opens the lab. While new rules wait for a restart, it first asks which rules
 * to test: the designer who has just edited them expects the new ones. */
void open_lab_or_menu(void *context);

/* Who resigns. It takes this second click, so that a slip cannot end the game.
 */
void open_resign_menu(void *context);

/* The second click that agrees a draw. */
void open_draw_menu(void *context);

#endif
