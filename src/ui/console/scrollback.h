/* A console's text: set in equal cells like a terminal's, wrapped and kept. */
#ifndef UI_CONSOLE_SCROLLBACK_H
#define UI_CONSOLE_SCROLLBACK_H

#include "base/outcome.h"
#include "referee/console/console.h"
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
    Tone tone;
    float rows; /* that it wraps into, or 0 if that is not known yet */
} ScrollbackLine;

/* A place between two characters. */
typedef struct {
    size_t line, offset; /* in bytes */
} TextPlace;

enum { CLICKS_FOR_WORD = 2, CLICKS_FOR_LINE = 3 };

/* Zeroed, nothing is chosen. Only drawing knows where the letters lie, so that
 * is when the pointer's points become places. */
typedef struct {
    TextPlace anchor, end;
    TextPlace pressed; /* where the pointer went down */
    Point press, pointer;
    double pressed_at;
    unsigned clicks;
    bool is_dragging;
    bool has_pressed, has_moved; /* since the last frame */
    bool seeks_view;             /* `end` is to be scrolled to */
} Selection;

/* Zeroed, it is empty. */
typedef struct {
    ScrollbackLine lines[MAX_SCROLLBACK]; /* the oldest first */
    size_t count;
    size_t held;     /* how many of the newest are not to be shown yet */
    float scrolled;  /* rows back from the end; may be set to anything */
    float page_rows; /* in view in the last frame */
    float columns;   /* that the lines were wrapped for */
    Side side;       /* whose colour its prompts are in */
    Selection selection;
} Scrollback;

/* Returns less than 0, 0 or more, as `one` is before, at or after `other`. */
int place_order(TextPlace one, TextPlace other);

/* Returns how many lines are not held back. */
size_t scrollback_shown(const Scrollback *scrollback);

/* Adds each line of `text`, drops the oldest beyond MAX_SCROLLBACK, and returns
 * how many were added. A picture is coloured, and is not wrapped. */
size_t scrollback_add(Scrollback *scrollback, const char *text, Tone tone);

/* Draws the rows that are in view, and a bar if there are more. */
void scrollback_draw(Scrollback *scrollback, Canvas *canvas, Rect area);

/* Releases the lines. */
void scrollback_free(Scrollback *scrollback);

#endif
