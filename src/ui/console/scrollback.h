/* The text that a console has shown, wrapped to its width. */
#ifndef UI_CONSOLE_SCROLLBACK_H
#define UI_CONSOLE_SCROLLBACK_H

#include "ui/canvas.h"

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
