#include "ui/theme.h"

enum { SHADOW_RINGS = 4, SHADOW_STEP = 2 };

Rect draw_card(Canvas *canvas, Rect rect) {
    canvas_fill(canvas, rect, CARD_RADIUS, COLOUR_CARD);
    return rect_inset(rect, CARD_PADDING);
}

void draw_raised_card(Canvas *canvas, Rect rect, Colour edge) {
    for (int i = 1; i <= SHADOW_RINGS; i++) {
        const float spread = (float)(i * SHADOW_STEP);
        Rect ring = rect_inset(rect, -spread);
        ring.y += SHADOW_STEP;
        canvas_outline(canvas, ring, CARD_RADIUS + spread,
                       spread + 2 * SHADOW_STEP, faded(COLOUR_BLACK, 0.08F));
    }
    canvas_fill(canvas, rect, CARD_RADIUS, COLOUR_CARD);
    canvas_outline(canvas, rect, CARD_RADIUS, 1, edge);
}

void flow_caption(Canvas *canvas, Rect *area, const char *text) {
    canvas_text(canvas, cut_top(area, LINE_HEIGHT), ALIGN_LEFT,
                bold_pen(SIZE_CAPTION, COLOUR_DIM), text);
}

void flow_paragraph(Canvas *canvas, Rect *area, Pen pen, const char *text) {
    const float height = canvas_paragraph(canvas, *area, ALIGN_LEFT, pen, text);
    area->y += height;
    area->height -= height;
}

void draw_textf(Canvas *canvas, Rect box, Align align, Pen pen,
                const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&text, format, arguments);
    va_end(arguments);
    canvas_text(canvas, box, align, pen, text_string(&text));
    text_free(&text);
}
