#include "ui/widgets/text_field.h"

#include "ui/theme.h"

void draw_text_field(Widgets *widgets, Rect rect, TextField field) {
    Canvas *canvas = widgets->canvas;
    const ControlState state = widgets_add(widgets, rect, field.command, true);
    const Rect box =
        rect_around(rect_centre(rect), rect.width - 2 * GAP, rect.height);
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    canvas_fill(canvas, rect, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_outline(canvas, rect, CONTROL_RADIUS, 1, COLOUR_EDGE);
    draw_control_state(canvas, rect, CONTROL_RADIUS, state);
    if (state.focused && !widgets->has_typed)
        line_editor_set(&widgets->typed, field.text);
    const char *shown =
        state.focused ? text_string(&widgets->typed.text) : field.text;
    if (!*shown && field.prompt)
        canvas_text(canvas, box, ALIGN_LEFT, regular_pen(SIZE_BODY, COLOUR_DIM),
                    field.prompt);
    if (state.focused)
        line_editor_draw(&widgets->typed, canvas, box, pen, true);
    else
        canvas_text(canvas, box, ALIGN_LEFT, pen, shown);
}
