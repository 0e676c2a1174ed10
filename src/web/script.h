/* What the page's script gives the table: see assets/share/. */
#ifndef WEB_SCRIPT_H
#define WEB_SCRIPT_H

#include "ui/marks.h"

/* Asks for a call of page_frame() soon. */
void script_wake(void);
void script_download(const char *name, const char *bytes, size_t size);
void script_play(const float *samples, size_t count, unsigned rate);

/* Says whether text is being typed, so that a phone shows its keyboard. */
void script_want_keyboard(int is_wanted);

/* The rest paint. Lengths are in points, and a Rect or Point is its floats. */

float script_measure(FontFace face, float size, const char *text);

/* Sets the colour, and the clip unless that is NULL, of what follows. */
void script_prepare(const Colour *colour, const Rect *clip);
void script_box(const Rect *rect, float radius, float thickness);

/* Fills the path if it has no thickness. */
void script_path(const Point *points, size_t count, float thickness);
void script_text(const Rect *rect, FontFace face, float size, const char *text);
void script_picture(const Rect *rect, const char *name, const char *svg);

/* Replaces a numbered sprite with a square of pixels. */
void script_set_sprite(size_t number, const Colour *pixels, int side);
void script_sprite(const Rect *rect, size_t number);

#endif
