/* How a reading looks: its grade, its headline and its four bars. */
#ifndef UI_DESIGN_GAUGES_H
#define UI_DESIGN_GAUGES_H

#include "lab/reading.h"
#include "ui/canvas.h"

enum { GAUGE_HEIGHT = 34 };

/* Returns "Sound", "Flawed", "Undecided" or "Provisional". */
const char *grade_title(const Reading *reading);

/* Returns the ink for that, and for the headline. */
Colour grade_colour(const Reading *reading);

/* Draws the bars in `rows` rows of GAUGE_HEIGHT. With a NULL `reading` they are
 * empty. */
void draw_gauges(Canvas *canvas, Rect area, const Reading *reading, int rows);

#endif
