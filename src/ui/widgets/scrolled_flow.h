/* Scrolling for content whose height is known only once it is drawn. */
#ifndef UI_WIDGETS_SCROLLED_FLOW_H
#define UI_WIDGETS_SCROLLED_FLOW_H

#include "ui/widgets/widgets.h"

#include <math.h>

/* Like scroll_begin(), with the height that the content last had. */
static inline Rect flow_begin(Widgets *widgets, Scroll *scroll, Rect area) {
    return scroll_begin(widgets, scroll, area, scroll->content_height);
}

/* Ends that, given what is left below the content. A change in its height takes
 * a second frame. */
static inline void flow_end(Widgets *widgets, Rect rest) {
    Scroll *scroll = widgets->open_scroll;
    const double height = rest.y - scroll->area.y + scroll->offset;
    scroll_end(widgets);
    if (fabs(height - scroll->content_height) >= 1)
        canvas_redraw_at(widgets->canvas, canvas_now(widgets->canvas));
    scroll->content_height = height;
}

#endif
