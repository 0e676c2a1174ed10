/* Drawing as data. A view lists what to draw, and the SDL layer paints the
 * list with smooth edges; so a view can be tested with no window. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "ui/marks.h"

/* Wipes the canvas for a new frame. */
void canvas_begin(Canvas *canvas, Rect bounds, double now, Ruler ruler);

/* Releases the marks and leaves the canvas zeroed. */
void canvas_free(Canvas *canvas);

/* Returns the whole window. */
Rect canvas_bounds(const Canvas *canvas);

/* Returns the time of this frame, in seconds. */
double canvas_now(const Canvas *canvas);

/* Asks for another frame no later than `time`; now means as soon as is smooth.
 * Otherwise a view is drawn only after input, an event or a finished task. */
void canvas_redraw_at(Canvas *canvas, double time);

/* Fills a rectangle whose corners have `radius`; half its size makes a disc. */
void canvas_fill(Canvas *canvas, Rect rect, float radius, Colour colour);

/* Draws a border just inside such a rectangle. */
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness,
                    Colour colour);

/* Joins the points with a line that has round ends. */
void canvas_line(Canvas *canvas, const Point *points, size_t count,
                 float thickness, Colour colour);

/* Fills the shape that the points, in order, enclose. */
void canvas_polygon(Canvas *canvas, const Point *points, size_t count,
                    Colour colour);

/* Draws assets/pictures/NAME.svg, stretched to `rect`. */
void canvas_picture(Canvas *canvas, const char *name, Rect rect, float opacity);

/* Draws a rounded die and its shadow. */
void canvas_die(Canvas *canvas, DiePose pose);

/* Draws the bar at which typing goes in, and brings any input method there. */
void canvas_cursor(Canvas *canvas, Rect rect, Colour colour);

/* Draws one line, midway up `box`, cut short with "…" if it is too wide. */
void canvas_text(Canvas *canvas, Rect box, Align align, Pen pen,
                 const char *text);

/* Draws text from the top of `box`, wrapped at its width and at newlines, and
 * returns the height used, which may be more than the box has. */
float canvas_paragraph(Canvas *canvas, Rect box, Align align, Pen pen,
                       const char *text);

/* Returns the width of one line. */
float canvas_text_width(const Canvas *canvas, Pen pen, const char *text);

/* Returns the height that canvas_paragraph() would use. */
float canvas_paragraph_height(const Canvas *canvas, float width, Pen pen,
                              const char *text);

/* Returns the distance from one line of a paragraph to the next. */
float pen_line_height(Pen pen);

/* Makes `row` the first line of `*rest` when it is wrapped at `width`, and
 * moves `*rest` past it. Returns false when nothing is left. */
bool canvas_next_row(const Canvas *canvas, float width, Pen pen,
                     const char **rest, Text *row);

/* Confines drawing to `rect`, within any earlier clip, until the matching
 * canvas_unclip(). */
void canvas_clip(Canvas *canvas, Rect rect);

/* Ends the last canvas_clip(). */
void canvas_unclip(Canvas *canvas);

#endif
