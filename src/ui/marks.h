/* The marks that a view made on a canvas, for whoever paints or tests them. */
#ifndef UI_MARKS_H
#define UI_MARKS_H

#include "base/text.h"
#include "ui/geometry.h"

#include <stddef.h>

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_MONO } FontFace;

typedef struct {
    FontFace face;
    float size;
    Colour colour;
} Pen;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* A die lies with `face` up, turned by `spin` about the line of sight, and is
 * then tipped by `tumble` about an axis in the table that points along
 * `heading`. Angles are in radians. */
typedef struct {
    Point centre;
    float size;
    float lift; /* 0 on the table to 1 high above it, for its shadow */
    uint8_t face;
    float spin, tumble, heading;
} DiePose;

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
typedef struct {
    Ruler ruler;
    Rect bounds;
    double now;
    double redraw_at; /* INFINITY unless the view asked for a frame */
    Rect cursor; /* of the text being typed; of no height if there is none */
    Mark *marks; /* from the back to the front */
    size_t mark_count, mark_capacity;
    Rect *clips;
    size_t clip_count, clip_capacity;
} Canvas;

#endif
