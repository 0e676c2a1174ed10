/* The pad on which a move's directions are switched on and off. Blue plays up
 * it, and the piece in the middle opens the named groups. */
#ifndef UI_DESIGN_MOVE_PAD_H
#define UI_DESIGN_MOVE_PAD_H

#include "ui/design/key_controls.h"

/* Returns the width, and height, of the pad of one move. */
float move_pad_size(const KeyControls *controls, size_t index);

/* Draws that pad from its top left corner. */
void draw_move_pad(KeyControls *controls, Point corner, size_t index);

/* Like key_help_for(), for the cells of a pad. */
const char *move_pad_help_for(Command control);

/* Moves the focus about a pad by the arrows. Returns whether it did. */
bool move_pad_input(KeyControls *controls, const Input *input);

#endif
