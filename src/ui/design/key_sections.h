/* Adding, renaming and removing moves and kinds of piece. */
#ifndef UI_DESIGN_KEY_SECTIONS_H
#define UI_DESIGN_KEY_SECTIONS_H

#include "ui/design/key_controls.h"

/* Draws the buttons that add sections with one word, and cuts them off. */
void flow_add_buttons(KeyControls *controls, Rect *area, Section section);

/* Draws the row in which a section is renamed or removed. */
void draw_section_row(KeyControls *controls, Rect row, float label_width,
                      Subject subject);

#endif
