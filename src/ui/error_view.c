#include "ui/error_view.h"

#include "ui/theme.h"

#include <math.h>

enum { BUTTON_WIDTH = 90, SCROLL_STEP = 3 * LINE_HEIGHT };

static void draw_message(ErrorView *self, Canvas *canvas, Rect area) {
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const float height =
        canvas_paragraph_height(canvas, area.width, pen, self->message);
    self->scrolled = clamped(self->scrolled, 0, fmaxf(0, height - area.height));
    canvas_clip(canvas, area);
    area.y -= self->scrolled;
    canvas_paragraph(canvas, area, ALIGN_LEFT, pen, self->message);
    canvas_unclip(canvas);
}

static void draw(View *view, Canvas *canvas) {
    ErrorView *self = (ErrorView *)view;
    canvas_fill(canvas, canvas_bounds(canvas), 0, COLOUR_WINDOW);
    Rect area = rect_inset(canvas_bounds(canvas), MARGIN);
    canvas_text(canvas, cut_top(&area, CONTROL_HEIGHT), ALIGN_LEFT,
                bold_pen(SIZE_TITLE, COLOUR_GOLD), "This game cannot start");
    Rect foot = cut_bottom(&area, CONTROL_HEIGHT);
    self->button = cut_right(&foot, BUTTON_WIDTH);
    draw_plate(canvas, self->button, CONTROL_RADIUS, COLOUR_CONTROL);
    canvas_text(canvas, self->button, ALIGN_CENTRE,
                bold_pen(SIZE_BODY, COLOUR_TEXT), "Close");
    cut_top(&area, GAP);
    cut_bottom(&area, GAP);
    draw_message(self, canvas, area);
}

static void take_input(View *view, const Input *input) {
    ErrorView *self = (ErrorView *)view;
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_WHEEL)
        self->scrolled -= input->notches * SCROLL_STEP;
    else if (key == KEY_UP || key == KEY_DOWN)
        self->scrolled += key == KEY_UP ? -SCROLL_STEP : SCROLL_STEP;
    else if (key == KEY_ENTER || key == KEY_ESCAPE ||
             (input->kind == INPUT_RELEASE &&
              rect_contains(self->button, input->point)))
        self->is_dismissed = true;
}

static void title(const View *view, Text *out) {
    (void)view;
    text_add(out, "Cannot start - Parlour");
}

ErrorView error_view(const char *message) {
    return (ErrorView){.view = {draw, take_input, title, NULL},
                       .message = message};
}
