/* A box in which one line of text is changed. */
#ifndef UI_WIDGETS_TEXT_FIELD_H
#define UI_WIDGETS_TEXT_FIELD_H

#include "ui/widgets/widgets.h"

typedef struct {
    const char *text; /* as it stands; the widgets keep what is being typed */
    /* A text_command(). It gets the text on Enter, and on leaving the field
     * after typing, unless that is by Escape. */
    Command command;
    const char *prompt; /* shown while it is empty, or NULL */
} TextField;

/* Draws a field that fills `rect`. A click or Tab gives it the keyboard. */
void draw_text_field(Widgets *widgets, Rect rect, TextField field);

#endif
