/* A console's text: set in equal cells like a terminal's, wrapped and kept. */
#ifndef UI_CONSOLE_SCROLLBACK_H
#define UI_CONSOLE_SCROLLBACK_H

#include "ui/canvas.h"

enum { CONSOLE_TEXT_SIZE = 13, CONSOLE_ROW_HEIGHT = 17 };

/* Returns a pen whose letters are all one width. */
Pen console_pen(Colour colour);

/* Returns the room that a game's picture in text needs. */
Point console_picture_size(const Canvas *canvas, const char *picture);

/* Draws such a picture from `corner`, at `scale` times that size, with its
 * pieces in their colours. */
void draw_console_picture(Canvas *canvas, Point corner, float scale,
                          const char *picture);

enum { MAX_SCROLLBACK = 1000 };

typedef struct {
    char *text;
    Colour colour;
    bool is_picture;
    float rows; /* that it wraps into, or 0 if that is not known yet */
} ScrollbackLine;

/* Zeroed, it is empty. */
typedef struct {
    ScrollbackLine lines[MAX_SCROLLBACK]; /* the oldest first */
    size_t count;
    size_t held;     /* how many of the newest are not to be shown yet */
    float scrolled;  /* rows back from the end; may be set to anything */
    float page_rows; /* in view in the last frame */
    float columns;   /* that the lines were wrapped for */
} Scrollback;

/* Adds each line of `text`, drops the oldest beyond MAX_SCROLLBACK, and returns
 * how many were added. A picture is coloured, and is not wrapped. */
size_t scrollback_add(Scrollback *scrollback, const char *text, Colour colour,
                      bool is_picture);

/* Draws the rows that are in view, and a bar if there are more. */
void scrollback_draw(Scrollback *scrollback, Canvas *canvas, Rect area);

/* Releases the lines. */
void scrollback_free(Scrollback *scrollback);

#endif
