#include "ui/widgets/widgets.h"

#include "base/memory.h"
#include "ui/theme.h"
#include "ui/widgets/scroll.h"

#include <stdlib.h>

static const Command NO_COMMAND;

void command_run(Command chosen) {
    if (chosen.run)
        chosen.run(chosen.context);
    else if (chosen.choose)
        chosen.choose(chosen.context, chosen.value);
}

static bool same_command(Command first, Command second) {
    return (first.run || first.choose) && first.run == second.run &&
           first.choose == second.choose && first.context == second.context &&
           first.value == second.value && first.twin == second.twin;
}

static const Control *control_of(const Widgets *widgets, Command chosen) {
    for (size_t i = widgets->count; i-- > 0;)
        if (same_command(widgets->controls[i].command, chosen))
            return &widgets->controls[i];
    return NULL;
}

static const Control *control_under_pointer(const Widgets *widgets) {
    for (size_t i = widgets->count; widgets->has_pointer && i-- > 0;)
        if (rect_contains(widgets->controls[i].visible, widgets->pointer))
            return &widgets->controls[i];
    return NULL;
}

void widgets_begin(Widgets *widgets, Canvas *canvas) {
    const Control *hovered = control_under_pointer(widgets);
    widgets->hovered = hovered ? hovered->command : NO_COMMAND;
    widgets->canvas = canvas;
    widgets_cover(widgets);
}

void widgets_cover(Widgets *widgets) {
    widgets->count = 0;
    widgets->scroll_count = 0;
}

void widgets_focus(Widgets *widgets, Command chosen) {
    widgets->focused = chosen;
}

void widgets_free(Widgets *widgets) {
    free(widgets->controls);
    *widgets = (Widgets){0};
}

ControlState widgets_add(Widgets *widgets, Rect rect, Command chosen,
                         bool takes_focus) {
    Scroll *scroll = widgets->open_scroll;
    while (control_of(widgets, chosen))
        chosen.twin++;
    widgets->controls = reserve(widgets->controls, &widgets->capacity,
                                widgets->count + 1, sizeof(Control));
    widgets->controls[widgets->count++] =
        (Control){rect, scroll ? rect_overlap(rect, scroll->area) : rect,
                  chosen, scroll, takes_focus};
    const bool hovered = same_command(widgets->hovered, chosen);
    return (ControlState){hovered,
                          hovered && same_command(widgets->pressed, chosen),
                          same_command(widgets->focused, chosen)};
}

void draw_control_state(Canvas *canvas, Rect rect, float radius,
                        ControlState state) {
    if (state.pressed)
        canvas_fill(canvas, rect, radius, faded(COLOUR_BLACK, 0.22F));
    else if (state.hovered)
        canvas_fill(canvas, rect, radius, faded(COLOUR_WHITE, 0.09F));
    if (state.focused)
        canvas_outline(canvas, rect, radius, 2, COLOUR_WHITE);
}

static void use(Widgets *widgets, const Control *control) {
    widgets->last_used = control->rect;
    command_run(control->command);
}

void widgets_use(Widgets *widgets, Command chosen) {
    const Control *control = control_of(widgets, chosen);
    if (control)
        use(widgets, control);
}

static bool press(Widgets *widgets) {
    const Control *control = control_under_pointer(widgets);
    widgets->focused = NO_COMMAND;
    widgets->pressed = control ? control->command : NO_COMMAND;
    return control != NULL;
}

static bool release(Widgets *widgets) {
    const Control *control = control_under_pointer(widgets);
    const Command pressed = widgets->pressed;
    widgets->pressed = NO_COMMAND;
    if (control && same_command(control->command, pressed))
        use(widgets, control);
    return pressed.run || pressed.choose;
}

static void move_focus(Widgets *widgets, bool backward) {
    const size_t count = widgets->count;
    const Control *from = control_of(widgets, widgets->focused);
    size_t index = backward ? 0 : count - 1;
    if (from)
        index = (size_t)(from - widgets->controls);
    for (size_t i = 0; i < count; i++) {
        index = (index + (backward ? count - 1 : 1)) % count;
        const Control *next = &widgets->controls[index];
        if (!next->takes_focus)
            continue;
        widgets->focused = next->command;
        if (next->scroll)
            scroll_reveal(next->scroll, next->rect);
        return;
    }
}

static bool press_key(Widgets *widgets, const Input *input) {
    const Control *focused = control_of(widgets, widgets->focused);
    const int key = input->key;
    if (key == KEY_TAB)
        move_focus(widgets, input->shift);
    else if (focused && (key == KEY_ENTER || key == ' '))
        use(widgets, focused);
    else if (focused && key == KEY_ESCAPE)
        widgets->focused = NO_COMMAND;
    else if (focused && key >= KEY_LEFT && key <= KEY_DOWN)
        move_focus(widgets, key == KEY_LEFT || key == KEY_UP);
    else
        return false;
    return true;
}

bool widgets_input(Widgets *widgets, const Input *input) {
    if (input->kind <= INPUT_WHEEL) {
        widgets->pointer = input->point;
        widgets->has_pointer = input->kind != INPUT_LEAVE;
    }
    if (scrolls_input(widgets, input))
        return true;
    switch (input->kind) {
    case INPUT_PRESS:
        return press(widgets);
    case INPUT_RELEASE:
        return release(widgets);
    case INPUT_KEY:
        return press_key(widgets, input);
    default:
        return false;
    }
}
