/* How a console sets its text: in a grid of equal cells, like a terminal. */
#ifndef UI_CONSOLE_TYPE_H
#define UI_CONSOLE_TYPE_H

#include "ui/canvas.h"

enum { CONSOLE_TEXT_SIZE = 13, CONSOLE_ROW_HEIGHT = 17 };

/* Returns the consoles' pen. */
Pen console_pen(Colour colour);

/* Returns the room that a picture of text_board.h needs. */
Point console_picture_size(const Canvas *canvas, const char *picture);

/* Draws such a picture from `corner`, with its pieces in their colours. */
void draw_console_picture(Canvas *canvas, Point corner, const char *picture);

#endif
