/* The other side of a canvas: the marks that a view made on it, for whoever
 * paints them or tests them. */
#ifndef UI_MARKS_H
#define UI_MARKS_H

#include "ui/canvas.h"

typedef enum {
    MARK_BOX, /* filled if it has no thickness */
    MARK_LINE,
    MARK_POLYGON,
    MARK_PICTURE,
    MARK_DIE,
    MARK_TEXT /* one line that fits, from the left of `rect` and midway up */
} MarkKind;

typedef struct {
    MarkKind kind;
    Rect rect;
    Rect clip; /* holds everything that the mark touches */
    Colour colour;
    float radius, thickness;
    FontFace face;
    float size;
    char *text; /* or a picture's name */
    Point *points;
    size_t point_count;
    DiePose die;
} Mark;

/* Finds the width, in points, of one line of printable text. */
typedef struct {
    float (*measure)(void *context, Pen pen, const char *text);
    void *context;
} Ruler;

/* Zeroed, a canvas is ready for canvas_begin(). */
struct Canvas {
    Ruler ruler;
    Rect bounds;
    double now;
    double redraw_at; /* INFINITY unless the view asked for a frame */
    Mark *marks;      /* from the back to the front */
    size_t mark_count, mark_capacity;
    Rect *clips;
    size_t clip_count, clip_capacity;
};

/* Wipes the canvas for a new frame. */
void canvas_begin(Canvas *canvas, Rect bounds, double now, Ruler ruler);

/* Adds a mark that reaches `reach` beyond its rectangle, unless it is out of
 * sight. `text`, which may be NULL, is copied. */
void canvas_add(Canvas *canvas, Mark mark, float reach, const char *text);

/* Releases the memory and leaves the canvas zeroed. */
void canvas_free(Canvas *canvas);

#endif
