#include "ui/widgets/button.h"

#include "base/memory.h"
#include "ui/theme.h"

#include <math.h>

enum {
    PADDING = 14,
    LEAST_PADDING = 3,
    ROW_GAP = 6,
    ICON_GAP = 7,
    SMALL_ICON_GAP = 4
};

static Pen label_pen(Button button) {
    Colour colour = COLOUR_TEXT;
    if (button.disabled)
        colour = faded(COLOUR_DIM, 0.55F);
    else if (button.style == BUTTON_MAIN)
        colour = COLOUR_BLACK;
    else if (button.style == BUTTON_QUIET)
        colour = COLOUR_DIM;
    else if (button.style == BUTTON_ON)
        colour = COLOUR_GOLD;
    return (Pen){button.style == BUTTON_MAIN ? FACE_BOLD : FACE_REGULAR,
                 button.size > 0 ? button.size : SIZE_BODY, colour};
}

static float icon_room(Button button) {
    if (!button.icon)
        return 0;
    if (!button.label || !*button.label)
        return ICON_SIZE;
    return ICON_SIZE + (float)(label_pen(button).size < SIZE_BODY
                                   ? SMALL_ICON_GAP
                                   : ICON_GAP);
}

float button_label_width(const Canvas *canvas, Button button) {
    const char *label = button.label ? button.label : "";
    return icon_room(button) +
           ceilf(canvas_text_width(canvas, label_pen(button), label)) +
           (button.has_menu ? (float)MENU_ARROW_WIDTH : 0);
}

float button_width(const Canvas *canvas, Button button) {
    return button_label_width(canvas, button) + 2 * PADDING;
}

static Colour background_of(Button button) {
    if (button.disabled)
        return faded(COLOUR_CONTROL, 0.45F);
    if (button.style == BUTTON_ON)
        return faded(COLOUR_MAIN, 0.16F);
    return button.style == BUTTON_MAIN ? COLOUR_MAIN : COLOUR_CONTROL;
}

void draw_menu_arrow(Canvas *canvas, Rect box, Colour colour) {
    const Point middle = rect_centre(box);
    const Point arrow[] = {{middle.x - 1.5F, middle.y - 2},
                           {middle.x + 6.5F, middle.y - 2},
                           {middle.x + 2.5F, middle.y + 3}};
    canvas_polygon(canvas, arrow, COUNT_OF(arrow), colour);
}

static void draw_label(Canvas *canvas, Rect rect, Button button) {
    const Pen pen = label_pen(button);
    const float wanted = button_label_width(canvas, button) + 1;
    const float width =
        wanted <= rect.width - 2 * LEAST_PADDING
            ? wanted
            : rect.width - 2 * (float)(button.icon ? LEAST_PADDING + 2 : GAP);
    Rect box = rect_around(rect_centre(rect), width, rect.height);
    if (button.has_menu)
        draw_menu_arrow(canvas, cut_right(&box, MENU_ARROW_WIDTH), pen.colour);
    Rect place = cut_left(&box, icon_room(button));
    draw_icon(canvas, button.icon, rect_centre(cut_left(&place, ICON_SIZE)),
              pen.colour);
    if (button.label)
        canvas_text(canvas, box, ALIGN_CENTRE, pen, button.label);
}

static void draw_stacked_label(Canvas *canvas, Rect rect, Button button) {
    const Pen pen = label_pen(button);
    Rect box = rect_around(rect_centre(rect), rect.width, 2 * LINE_HEIGHT);
    draw_icon(canvas, button.icon, rect_centre(cut_top(&box, LINE_HEIGHT + 2)),
              pen.colour);
    canvas_text(canvas, box, ALIGN_CENTRE, pen, button.label);
}

ControlState draw_button(Widgets *widgets, Rect rect, Button button) {
    Canvas *canvas = widgets->canvas;
    if (button.style != BUTTON_QUIET && button.style != BUTTON_BARE)
        draw_plate(canvas, rect, CONTROL_RADIUS, background_of(button));
    if (button.style == BUTTON_ON && !button.disabled)
        canvas_outline(canvas, rect, CONTROL_RADIUS, 2, COLOUR_GOLD);
    const ControlState state =
        button.disabled ? (ControlState){0}
                        : widgets_add(widgets, rect, button.command, true);
    draw_control_state(canvas, rect, CONTROL_RADIUS, state);
    if (button.is_stacked)
        draw_stacked_label(canvas, rect, button);
    else
        draw_label(canvas, rect, button);
    return state;
}

void draw_button_row(Widgets *widgets, Rect row, const Button *buttons,
                     size_t count) {
    float spare = row.width + ROW_GAP;
    for (size_t i = 0; i < count; i++)
        spare -= button_label_width(widgets->canvas, buttons[i]) + ROW_GAP;
    for (size_t i = 0; i < count; i++) {
        const float width = button_label_width(widgets->canvas, buttons[i]) +
                            spare / (float)count;
        draw_button(widgets, cut_left(&row, width), buttons[i]);
        cut_left(&row, ROW_GAP);
    }
}

void draw_button_at_right(Widgets *widgets, Rect *row, Button button) {
    draw_button(widgets, cut_right(row, button_width(widgets->canvas, button)),
                button);
    cut_right(row, GAP);
}

void draw_button_at_left(Widgets *widgets, Rect *row, Button button) {
    draw_button(widgets, cut_left(row, button_width(widgets->canvas, button)),
                button);
    cut_left(row, GAP);
}
