/* The table, below its toolbar, during a game of Pig. */
#ifndef UI_TABLE_PIG_SCREEN_H
#define UI_TABLE_PIG_SCREEN_H

#include "ui/table/state.h"

/* Draws the scores, the felt, Roll and Hold, and the sidebar. */
void draw_pig_screen(Table *table, Rect area);

/* Takes the input that no control used. */
void pig_input(Table *table, const Input *input);

/* Tells whether `input` is a key that rolls or holds. */
bool is_pig_decision(const Input *input);

#endif
