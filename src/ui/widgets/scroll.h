/* An area that scrolls up and down: by the wheel, its bar, Page Up and Page
 * Down, or to follow the focus. Such areas do not nest. */
#ifndef UI_WIDGETS_SCROLL_H
#define UI_WIDGETS_SCROLL_H

#include "ui/widgets/widgets.h"

/* Zeroed, it shows the top. It must outlive the frames that draw it. */
struct Scroll {
    double offset; /* may be set to anything, INFINITY for the end */
    double content_height;
    Rect area;
};

/* The width at the right of the area that the bar may cover. */
enum { SCROLL_BAR_WIDTH = 10 };

/* Confines drawing and controls to `area`, and returns where the whole content
 * lies, clear of the bar. */
Rect scroll_begin(Widgets *widgets, Scroll *scroll, Rect area,
                  double content_height);

/* Ends scroll_begin(), and draws the bar if there is more to see. */
void scroll_end(Widgets *widgets);

typedef struct {
    size_t first, end;
} RowRange;

/* Returns which of the content's equal rows are in view, with one more at each
 * end for the focus to move to. A list that draws only these may be any size.
 */
RowRange scroll_rows(const Scroll *scroll, float row_height);

/* Returns where one of those rows lies. */
Rect scroll_row(const Scroll *scroll, float row_height, size_t index);

/* Scrolls just enough to show what now lies at `rect`. */
void scroll_reveal(Scroll *scroll, Rect rect);

/* Scrolls the uppermost area a little, if `key` is Up or Down. */
void scroll_by_arrow(const Widgets *widgets, int key);

/* The part of widgets_input() that scrolls. */
bool scrolls_input(Widgets *widgets, const Input *input);

#endif
