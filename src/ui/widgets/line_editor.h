/* One line of text being typed, in a console or in a field. */
#ifndef UI_WIDGETS_LINE_EDITOR_H
#define UI_WIDGETS_LINE_EDITOR_H

#include "ui/view.h"

enum { MAX_LINE_BYTES = 4096 };

/* Zeroed, it is empty. */
typedef struct {
    Text text;
    size_t cursor; /* a byte offset, always between characters */
} LineEditor;

/* Replaces the line, and puts the cursor at its end. */
void line_editor_set(LineEditor *editor, const char *text);

/* Inserts `text` at the cursor, made printable, as far as there is room. */
void line_editor_insert(LineEditor *editor, const char *text);

/* Handles typed text and the editing keys, and returns whether it did. */
bool line_editor_input(LineEditor *editor, const Input *input);

/* Tells whether `input` asks for the clipboard to be pasted. */
bool is_paste_key(const Input *input);

/* Draws the line in `box`, scrolled to show the cursor, if it `has_cursor`. */
void line_editor_draw(const LineEditor *editor, Canvas *canvas, Rect box,
                      Pen pen, bool has_cursor);

/* Draws, at the canvas's cursor, what an input method has not yet handed over.
 */
void draw_composition(Canvas *canvas, const char *text);

/* Releases the memory and leaves the line empty. */
void line_editor_free(LineEditor *editor);

#endif
