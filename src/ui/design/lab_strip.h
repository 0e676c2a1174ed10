/* The strip along the bottom of Design: the lab's reading, and its mends. */
#ifndef UI_DESIGN_LAB_STRIP_H
#define UI_DESIGN_LAB_STRIP_H

#include "ui/design/design_state.h"

enum { LAB_STRIP_HEIGHT = 200, TIGHT_LAB_STRIP_HEIGHT = 142 };

/* Draws the strip, at either height. */
void draw_lab_strip(Design *design, Rect rect);

#endif
