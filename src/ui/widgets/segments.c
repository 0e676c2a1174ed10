#include "ui/widgets/segments.h"

#include "ui/theme.h"

#include <math.h>

enum { PADDING = 9, RIM = 3 };

static Pen segment_pen(Segments segments, bool is_chosen) {
    return regular_pen(segments.size > 0 ? segments.size : SIZE_BODY,
                       is_chosen ? COLOUR_TEXT : COLOUR_DIM);
}

static float label_width(const Canvas *canvas, Segments segments,
                         size_t index) {
    return ceilf(canvas_text_width(canvas, segment_pen(segments, false),
                                   segments.labels[index]));
}

float segments_width(const Canvas *canvas, Segments segments) {
    float width = segments.are_tabs ? 0 : 2 * RIM;
    for (size_t i = 0; i < segments.count; i++)
        width += label_width(canvas, segments, i) + 2 * PADDING;
    return width;
}

/* They are equal if all fit so, and otherwise have equal room to spare. */
static float share_of(const Canvas *canvas, Segments segments, float width,
                      size_t index) {
    const float count = (float)segments.count;
    float widest = 0, spare = width;
    for (size_t i = 0; i < segments.count; i++) {
        widest = fmaxf(widest, label_width(canvas, segments, i));
        spare -= label_width(canvas, segments, i);
    }
    if (widest + 2 * PADDING <= width / count || spare < 0)
        return width / count;
    return label_width(canvas, segments, index) + spare / count;
}

static void draw_segment(Widgets *widgets, Rect rect, Segments segments,
                         size_t index) {
    Canvas *canvas = widgets->canvas;
    const float radius = CONTROL_RADIUS - 1;
    const bool is_chosen = index == segments.chosen;
    Command chosen = segments.first;
    chosen.value += index;
    if (is_chosen) {
        canvas_fill(canvas, rect, radius, COLOUR_CONTROL);
        canvas_outline(
            canvas, rect, radius, theme_in_force() == THEME_CONTRAST ? 2 : 1,
            theme_in_force() == THEME_DARK ? COLOUR_EDGE : COLOUR_DIM);
    }
    const bool is_stop =
        is_chosen || (index == 0 && segments.chosen >= segments.count);
    draw_control_state(canvas, rect, radius,
                       widgets_add(widgets, rect, chosen, is_stop));
    if (index > 0)
        widgets_join(widgets);
    canvas_text(canvas, rect, ALIGN_CENTRE, segment_pen(segments, is_chosen),
                segments.labels[index]);
}

void draw_segments(Widgets *widgets, Rect rect, Segments segments) {
    if (!segments.are_tabs) {
        draw_plate(widgets->canvas, rect, CONTROL_RADIUS + 1, COLOUR_WINDOW);
        rect = rect_inset(rect, RIM);
    }
    const float width = rect.width;
    for (size_t i = 0; i < segments.count; i++)
        draw_segment(
            widgets,
            cut_left(&rect, share_of(widgets->canvas, segments, width, i)),
            segments, i);
}
