/* Choosing part of a console's text, by pointer or keyboard, to copy it. */
#ifndef UI_CONSOLE_SELECTION_H
#define UI_CONSOLE_SELECTION_H

#include "ui/console/scrollback.h"
#include "ui/view.h"

/* Handles dragging, and double and triple clicks, which choose a word and a
 * line; and Shift with the arrows, Home and End. Returns whether it did. */
bool selection_input(Scrollback *scrollback, const Input *input, double now);

/* Chooses all of the text. */
void selection_take_all(Scrollback *scrollback);

/* Chooses nothing. */
void selection_clear(Scrollback *scrollback);

/* Appends what is chosen, in the lines that it was written in. */
void selection_text(const Scrollback *scrollback, Text *out);

#endif
