/* The bar along the top of Design, and the keys that are short cuts to it. */
#ifndef UI_DESIGN_DESIGN_BAR_H
#define UI_DESIGN_DESIGN_BAR_H

#include "ui/design/design_state.h"

enum { DESIGN_BAR_HEIGHT = 52 };

/* Draws the bar, without its icons in a narrow window. */
void draw_design_bar(Design *design, Rect bar);

/* Carries out what a key that was pressed with Ctrl stands for, if anything. */
void run_design_shortcut(Design *design, const Input *input);

/* A command: opens the menu of games to start from. */
void open_starts(void *context);

/* A command: starts from an empty board. */
void start_empty(void *context);

#endif
