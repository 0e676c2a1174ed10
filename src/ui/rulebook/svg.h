/* A canvas as a picture in a page, so that paper shows what the table does. */
#ifndef UI_RULEBOOK_SVG_H
#define UI_RULEBOOK_SVG_H

#include "ui/canvas.h"

/* Wipes the canvas for a picture of what lies within `bounds`. */
void svg_begin(Canvas *canvas, Rect bounds);

/* Appends what was drawn, but for dice, and releases the canvas. */
void svg_end(Canvas *canvas, const char *class_name, const char *label,
             Text *out);

/* Appends, unseen, the art that the pictures so far in `page` use. */
void svg_add_art(Text *page);

#endif
