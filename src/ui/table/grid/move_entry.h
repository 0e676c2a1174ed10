/* Moving pieces: by click, by drag, with a cursor, or by typing squares. */
#ifndef UI_TABLE_GRID_MOVE_ENTRY_H
#define UI_TABLE_GRID_MOVE_ENTRY_H

#include "ui/table/table_state.h"

/* Returns an entry that has chosen, and points at nothing. */
MoveEntry entry_empty(void);

/* Tells whether the chosen piece is following the pointer. */
bool entry_is_dragging(const MoveEntry *entry);

/* Returns the piece whose targets are on show: the chosen one, or one that is
 * in mid-chain. NO_SQUARE if there is none. */
Square entry_piece(const Table *table);

/* Returns the square under the cursor or the pointer, or NO_SQUARE. */
Square entry_aim(const MoveEntry *entry);

/* Follows the pointer. INPUT_CANCEL puts the chosen piece back. */
void entry_point(Table *table, const Input *input);

/* Works the cursor. Returns whether it used the key. */
bool entry_key(Table *table, int key);

/* Takes one typed character; a letter and a digit act as a click there. */
void entry_type(Table *table, char typed);

#endif
