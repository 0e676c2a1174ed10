/* What can be done at the table in any game. A function with a `context` is a
 * Command on the table. Each may be called at any time: where it does not apply
 * it says why, or does nothing. */
#ifndef UI_TABLE_COMMANDS_H
#define UI_TABLE_COMMANDS_H

#include "ui/table/table_state.h"

/* Returns the position of a grid game: live, earlier or being set up. */
Position shown_position(const Table *table);

/* Tells whether undo() would change the game. */
bool can_undo(const Table *table);

/* Tells whether redo() would change the game. */
bool can_redo(const Table *table);

/* Tells whether a person has a choice to make in the scene on show. */
bool person_may_act(const Table *table);

/* Drops the chosen piece, hint or refusal of a position that is being left. */
void table_let_go(Table *table);

/* Gives an action to the referee, and shows why if it is refused. */
bool table_submit(Table *table, Action action);

/* Starts the same game again, with its rules file read afresh. */
void new_game(void *context);

/* Takes back a person's last decision. */
void undo(void *context);

/* Makes again what undo() took back. */
void redo(void *context);

/* Asks for a hint, which arrives as an event. */
void ask_hint(void *context);

/* Stops or restarts a game between two computers. */
void toggle_pause(void *context);

/* Opens the files panel to find a file. */
void show_open(void *context);

/* Opens the files panel to ask where to save. */
void show_save(void *context);

/* Turns to the page of a PageKind. */
void show_page(void *context, size_t kind);

/* Opens a PanelKind that needs nothing more said. */
void show_panel(void *context, size_t kind);

/* Opens the window of a WindowRole, or brings it to the front. */
void raise_window(void *context, size_t role);

/* Ends the program. */
void quit(void *context);

#endif
