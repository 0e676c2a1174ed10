#include "ui/widgets/panel.h"

#include "base/memory.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>
#include <stdlib.h>

enum { PADDING = 20, LEAST_ROOMY_SIZE = 440 };

void *panel_create(size_t size, Panel model) {
    Panel *panel = allocate(1, size);
    *panel = model;
    return panel;
}

void panel_destroy(Panel *panel) {
    if (panel->release)
        panel->release(panel);
    free(panel);
}

static void close_panel(void *context) {
    Panel *panel = context;
    panel->open = false;
    if (panel->close)
        panel->close(panel);
}

void panel_draw(Panel *panel, Widgets *widgets) {
    Canvas *canvas = widgets->canvas;
    const Rect window = canvas_bounds(canvas);
    const bool is_tight = fminf(window.width, window.height) < LEAST_ROOMY_SIZE;
    const float growth = control_height(widgets) - CONTROL_HEIGHT;
    const Rect room = rect_inset(window, is_tight ? GAP / 2 : MARGIN);
    Rect sheet = rect_around(rect_centre(room), fminf(panel->width, room.width),
                             fminf(panel->height + growth, room.height));
    /* A phone's keyboard may cover the lower half. */
    if (widgets->is_touched)
        sheet.y = room.y;
    widgets_cover(widgets);
    canvas_fill(
        canvas, window, 0,
        faded(COLOUR_BLACK, theme_in_force() == THEME_LIGHT ? 0.3F : 0.55F));
    draw_raised_card(canvas, sheet, COLOUR_EDGE);
    Rect area = rect_inset(sheet, is_tight ? MARGIN : PADDING);
    Rect heading = cut_top(&area, control_height(widgets));
    cut_top(&area, MARGIN);
    panel->draw(panel, widgets, area);
    draw_button_at_right(
        widgets, &heading,
        (Button){.label = "Close", .command = command(close_panel, panel)});
    canvas_text(canvas, heading, ALIGN_LEFT, bold_pen(SIZE_TITLE, COLOUR_TEXT),
                panel->title);
}

void panel_input(Panel *panel, Widgets *widgets, const Input *input) {
    const bool escape = input->kind == INPUT_KEY && input->key == KEY_ESCAPE;
    /* Typing belongs to the panel, and so must the Space or Enter after it. */
    const bool typing = input->kind == INPUT_TEXT && input->text[0] != ' ';
    if ((escape || typing) && !widgets_are_typing(widgets))
        widgets_focus(widgets, (Command){0});
    if (widgets_input(widgets, input))
        return;
    if (panel->input && panel->input(panel, input))
        return;
    if (escape)
        close_panel(panel);
    else if (input->kind == INPUT_KEY)
        scroll_by_arrow(widgets, input->key);
}
