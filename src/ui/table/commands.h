/* What the toolbar, the menus and the shortcuts do. The context of each is the
 * table, and each may be called at any time: where it does not apply it says
 * why, or does nothing. */
#ifndef UI_TABLE_COMMANDS_H
#define UI_TABLE_COMMANDS_H

#include "ui/table/state.h"

/* Returns the position on the board: live, earlier or being set up. */
Position shown_position(const Table *table);

/* Tells whether there is anything to undo. */
bool can_undo(const Table *table);

/* Tells whether there is anything to redo. */
bool can_redo(const Table *table);

/* Tells whether a person has a choice to make in the scene on show. */
bool person_may_act(const Table *table);

/* Gives an action to the referee, and shows why if it is refused. */
bool table_submit(Table *table, Action action);

/* Starts the game that game_load() finds for `name`, or with NULL the same. */
void table_start_game(Table *table, const char *name);

/* Starts the same game again. */
void new_game(void *context);

/* Asks for a winning score, and starts Pig again with it. */
void ask_for_goal(void *context);

/* Takes back a person's last decision. */
void undo(void *context);

/* Makes it again. */
void redo(void *context);

/* Asks for a hint, which arrives as an event. */
void ask_hint(void *context);

/* Stops or restarts the computers. */
void toggle_pause(void *context);

/* Turns the board round. */
void flip_board(void *context);

/* Puts the position on the clipboard. */
void copy_position(void *context);

/* Plays from the position on the clipboard. */
void paste_position(void *context);

/* Opens the panel that opens a game. */
void show_open(void *context);

/* Opens the panel that saves the game. */
void show_save(void *context);

/* Opens the panel that exports a diagram. */
void show_export(void *context);

/* Opens the Lab panel. */
void show_lab(void *context);

/* Opens a PanelKind that needs nothing more said. */
void show_panel(void *context, size_t kind);

/* Opens the window of a WindowRole, or brings it to the front. */
void raise_window(void *context, size_t role);

/* Ends the program. */
void quit(void *context);

#endif
