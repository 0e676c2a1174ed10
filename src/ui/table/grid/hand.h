/* Moving pieces: by click, by drag, with a cursor, or by typing squares. */
#ifndef UI_TABLE_GRID_HAND_H
#define UI_TABLE_GRID_HAND_H

#include "grid/position.h"
#include "ui/view.h"

typedef struct Table Table;

typedef struct {
    Square chosen;  /* the piece about to move, or NO_SQUARE */
    Square pressed; /* where the button went down, while it is held */
    Square hovered;
    Point pointer, press_point;
    bool has_travelled;  /* far enough since the press to be a drag */
    bool was_chosen;     /* before the press: so a click puts the piece back */
    size_t dropped_step; /* a move that was dragged, and so need not slide */
    Square cursor;
    bool shows_cursor;
    char typed_column;  /* a letter that awaits its digit, or 0 */
    bool typed_in_vain; /* the last square typed had nothing to move */
    bool is_typing;     /* so Space and Enter are only punctuation */
} Hand;

/* Returns a hand that holds and points at nothing. */
Hand hand_empty(void);

/* Puts back any piece that was chosen. */
void hand_let_go(Hand *hand);

/* Tells whether the chosen piece is following the pointer. */
bool hand_is_dragging(const Hand *hand);

/* Returns the piece whose targets are on show: the chosen one, or one that is
 * in mid-chain. NO_SQUARE if there is none. */
Square hand_piece(const Table *table);

/* Returns the square under the cursor or the pointer, or NO_SQUARE. */
Square hand_aim(const Hand *hand);

/* Follows a press, release or motion of the pointer. */
void hand_point(Table *table, const Input *input);

/* Works the cursor. Returns whether it used the key. */
bool hand_key(Table *table, int key);

/* Takes one typed character; a letter and a digit act as a click there. */
void hand_type(Table *table, char typed);

#endif
