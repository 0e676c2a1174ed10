/* Moving and placing: by click, by drag, with a cursor, or by typing. */
#ifndef UI_TABLE_GRID_MOVE_ENTRY_H
#define UI_TABLE_GRID_MOVE_ENTRY_H

#include "ui/table/table_state.h"

/* Returns an entry that has chosen, and points at nothing. */
MoveEntry entry_empty(void);

/* Tells whether the chosen or held piece is following the pointer. */
bool entry_is_dragging(const MoveEntry *entry);

/* Returns the piece whose targets are on show: the chosen one, or one that is
 * in mid-chain or has a following move to make. NO_SQUARE if there is none. */
Square entry_piece(const Table *table);

/* Tells whether a click on `square`, which may be NO_SQUARE, picks a piece up.
 * One that cannot move is left alone while something is to be placed. */
bool entry_would_pick_up(const Table *table, Square square);

/* Returns the square under the cursor or the pointer, or NO_SQUARE. */
Square entry_aim(const MoveEntry *entry);

/* Follows the pointer. INPUT_CANCEL puts the chosen piece back. */
void entry_point(Table *table, const Input *input);

/* Works the cursor. Returns whether it used the key. */
bool entry_key(Table *table, int key);

/* Takes one typed character; a letter and a digit act as a click there.
 * "K@" takes that kind from the hand, and "@" alone the next kind. */
void entry_type(Table *table, char typed);

#endif
