#include "ui/widgets/widgets.h"

#include "base/memory.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum { THUMB_WIDTH = 4, LEAST_THUMB_HEIGHT = 24, NOTCH_HEIGHT = 52 };
enum { LEAVING_COST = 200 };

/* A finger may miss a control, or stray in a tap, by its slip. */
enum { FINGER_HEIGHT = 44, FINGER_SLIP = 7 };

static double most_offset(const Scroll *scroll) {
    return fmax(0, scroll->content_height - scroll->area.height);
}

static void scroll_to(Scroll *scroll, double offset) {
    scroll->offset = fmax(0, fmin(round(offset), most_offset(scroll)));
}

static float content_width(const Scroll *scroll) {
    return scroll->area.width -
           (most_offset(scroll) > 0 ? (float)SCROLL_BAR_WIDTH : 0);
}

Rect scroll_begin(Widgets *widgets, Scroll *scroll, Rect area,
                  double content_height) {
    scroll->area = area;
    scroll->content_height = content_height;
    scroll_to(scroll, scroll->offset);
    widgets->open_scroll = scroll;
    if (widgets->scroll_count < MAX_SCROLLS)
        widgets->scrolls[widgets->scroll_count++] = scroll;
    canvas_clip(widgets->canvas, area);
    return (Rect){area.x, area.y - (float)scroll->offset, content_width(scroll),
                  (float)content_height};
}

static Rect thumb_of(const Scroll *scroll) {
    const Rect area = scroll->area;
    const double share = area.height / scroll->content_height;
    const float height = fmaxf(LEAST_THUMB_HEIGHT, (float)share * area.height);
    const float place = (float)(scroll->offset / most_offset(scroll));
    return (Rect){area.x + area.width - THUMB_WIDTH,
                  area.y + (area.height - height) * place, THUMB_WIDTH, height};
}

void scroll_end(Widgets *widgets) {
    const Scroll *scroll = widgets->open_scroll;
    if (most_offset(scroll) > 0)
        canvas_fill(widgets->canvas, thumb_of(scroll), THUMB_WIDTH / 2.0F,
                    widgets->dragged_scroll == scroll ? COLOUR_DIM
                                                      : COLOUR_EDGE);
    canvas_unclip(widgets->canvas);
    widgets->open_scroll = NULL;
}

void scroll_paragraph(Widgets *widgets, Scroll *scroll, Rect area, Pen pen,
                      const char *text) {
    const float width = area.width - SCROLL_BAR_WIDTH;
    Rect content = scroll_begin(
        widgets, scroll, area,
        canvas_paragraph_height(widgets->canvas, width, pen, text));
    content.width = width;
    canvas_paragraph(widgets->canvas, content, ALIGN_LEFT, pen, text);
    scroll_end(widgets);
}

RowRange scroll_rows(const Scroll *scroll, float row_height) {
    const double bottom = scroll->offset + scroll->area.height + row_height;
    const double count = round(scroll->content_height / row_height);
    return (RowRange){(size_t)fmax(0, scroll->offset / row_height - 1),
                      (size_t)fmax(0, fmin(count, ceil(bottom / row_height)))};
}

Rect scroll_row(const Scroll *scroll, float row_height, size_t index) {
    const double top = (double)index * row_height - scroll->offset;
    return (Rect){scroll->area.x, scroll->area.y + (float)top,
                  content_width(scroll), row_height};
}

void scroll_reveal(Scroll *scroll, Rect rect) {
    const float above = scroll->area.y - rect.y;
    const float below = rect.height - above - scroll->area.height;
    if (above > 0)
        scroll->offset -= above;
    else if (below > 0)
        scroll->offset += below;
}

static Scroll *scroll_at(const Widgets *widgets, Point point) {
    for (size_t i = widgets->scroll_count; i-- > 0;)
        if (rect_contains(widgets->scrolls[i]->area, point))
            return widgets->scrolls[i];
    return NULL;
}

static bool drag_thumb(Widgets *widgets, const Input *input) {
    Scroll *scroll = scroll_at(widgets, input->point);
    if (input->kind == INPUT_PRESS) {
        const bool on_bar =
            scroll && input->point.x >= scroll->area.x + content_width(scroll);
        widgets->dragged_scroll = on_bar ? scroll : NULL;
    }
    scroll = widgets->dragged_scroll;
    if (!scroll)
        return false;
    if (input->kind == INPUT_RELEASE)
        widgets->dragged_scroll = NULL;
    const float thumb = thumb_of(scroll).height;
    const float place = (input->point.y - scroll->area.y - thumb / 2) /
                        fmaxf(1, scroll->area.height - thumb);
    scroll_to(scroll, place * most_offset(scroll));
    return true;
}

/* A press stays a press, for any control beneath, until the finger moves. */
static bool drag_content(Widgets *widgets, const Input *input) {
    Finger *finger = &widgets->finger;
    const float rise = finger->last_y - input->point.y;
    if (input->kind == INPUT_PRESS) {
        *finger = (Finger){true, scroll_at(widgets, input->point),
                           .last_y = input->point.y};
        return false;
    }
    if (!finger->scroll)
        return false;
    finger->is_dragging |=
        fabsf(rise) > FINGER_SLIP && most_offset(finger->scroll) > 0;
    if (finger->is_dragging) {
        scroll_to(finger->scroll, finger->scroll->offset + roundf(rise));
        finger->last_y -= roundf(rise);
        widgets->pressed = (Command){0};
        widgets->has_pointer = false;
    }
    if (input->kind == INPUT_RELEASE)
        finger->scroll = NULL;
    return finger->is_dragging;
}

static bool turn_wheel(const Widgets *widgets, const Input *input) {
    Scroll *scroll = scroll_at(widgets, input->point);
    if (scroll)
        scroll_to(scroll, scroll->offset - input->notches * NOTCH_HEIGHT);
    return scroll != NULL;
}

/* The keys go to the area drawn last that has more to show, if there is one. */
static Scroll *uppermost_scroll(const Widgets *widgets) {
    for (size_t i = widgets->scroll_count; i-- > 0;)
        if (most_offset(widgets->scrolls[i]) > 0)
            return widgets->scrolls[i];
    return NULL;
}

static bool turn_page(const Widgets *widgets, int key) {
    if (key != KEY_PAGE_UP && key != KEY_PAGE_DOWN)
        return false;
    Scroll *scroll = uppermost_scroll(widgets);
    if (scroll) {
        const float page = fmaxf(scroll->area.height - LINE_HEIGHT, GAP);
        scroll_to(scroll, scroll->offset + (key == KEY_PAGE_UP ? -page : page));
    }
    return true;
}

void scroll_by_arrow(const Widgets *widgets, int key) {
    Scroll *scroll = uppermost_scroll(widgets);
    if (scroll && (key == KEY_UP || key == KEY_DOWN))
        scroll_to(scroll, scroll->offset +
                              (key == KEY_UP ? -NOTCH_HEIGHT : NOTCH_HEIGHT));
}

static bool scrolls_input(Widgets *widgets, const Input *input) {
    switch (input->kind) {
    case INPUT_PRESS:
    case INPUT_MOTION:
    case INPUT_RELEASE:
        widgets->finger.is_last = input->by_finger;
        return input->by_finger ? drag_content(widgets, input)
                                : drag_thumb(widgets, input);
    case INPUT_WHEEL:
        return turn_wheel(widgets, input);
    case INPUT_KEY:
        return turn_page(widgets, input->key);
    default:
        return false;
    }
}

static const Command NO_COMMAND;

void command_run(Command chosen) {
    if (chosen.run)
        chosen.run(chosen.context);
    else if (chosen.choose)
        chosen.choose(chosen.context, chosen.value);
}

bool is_command(Command chosen) {
    return chosen.run || chosen.choose || chosen.accept;
}

static bool same_command(Command first, Command second) {
    return is_command(first) && first.run == second.run &&
           first.accept == second.accept && first.choose == second.choose &&
           first.context == second.context && first.value == second.value &&
           first.twin == second.twin;
}

static const Control *control_of(const Widgets *widgets, Command chosen) {
    for (size_t i = widgets->count; i-- > 0;)
        if (same_command(widgets->controls[i].command, chosen))
            return &widgets->controls[i];
    return NULL;
}

static const Control *control_within(const Widgets *widgets, float reach) {
    for (size_t i = widgets->count; widgets->has_pointer && i-- > 0;) {
        const Rect visible = widgets->controls[i].visible;
        if (visible.height > 0 &&
            rect_contains(rect_inset(visible, -reach), widgets->pointer))
            return &widgets->controls[i];
    }
    return NULL;
}

static const Control *control_under_pointer(const Widgets *widgets) {
    const Control *control = control_within(widgets, 0);
    return control || !widgets->finger.is_last
               ? control
               : control_within(widgets, FINGER_SLIP);
}

float control_height(const Widgets *widgets) {
    return widgets->is_touched ? (float)FINGER_HEIGHT : (float)CONTROL_HEIGHT;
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

bool widgets_are_typing(const Widgets *widgets) {
    return widgets->focused.accept && control_of(widgets, widgets->focused);
}

/* The text is a copy, since the command may move the focus. */
static void accept_typing(Widgets *widgets) {
    const Command field = widgets->focused;
    char *text = copy_string(text_string(&widgets->typed.text));
    widgets->has_typed = false;
    field.accept(field.context, field.value, text);
    free(text);
}

void widgets_focus(Widgets *widgets, Command chosen) {
    if (same_command(widgets->focused, chosen))
        return;
    if (widgets->has_typed && widgets_are_typing(widgets))
        accept_typing(widgets);
    widgets->has_typed = false;
    line_editor_free(&widgets->typed);
    widgets->focused = chosen;
}

void widgets_free(Widgets *widgets) {
    free(widgets->controls);
    line_editor_free(&widgets->typed);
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
        (Control){rect,        scroll ? rect_overlap(rect, scroll->area) : rect,
                  chosen,      scroll,
                  takes_focus, false};
    const bool hovered = same_command(widgets->hovered, chosen);
    return (ControlState){hovered,
                          hovered && same_command(widgets->pressed, chosen),
                          same_command(widgets->focused, chosen)};
}

void widgets_join(Widgets *widgets) {
    widgets->controls[widgets->count - 1].joins_previous = true;
}

void draw_control_state(Canvas *canvas, Rect rect, float radius,
                        ControlState state) {
    if (state.pressed)
        canvas_fill(canvas, rect, radius, faded(COLOUR_TEXT, 0.16F));
    else if (state.hovered)
        canvas_fill(canvas, rect, radius, faded(COLOUR_TEXT, 0.08F));
    if (!state.focused)
        return;
    /* Two tones, so that one of them stands out from any ground. */
    canvas_outline(canvas, rect, radius, 2, COLOUR_WINDOW);
    canvas_outline(canvas, rect_inset(rect, -1), radius + 1, 2, COLOUR_FOCUS);
}

static void use(Widgets *widgets, const Control *control) {
    widgets->last_used = *control;
    command_run(control->command);
}

void widgets_use(Widgets *widgets, Command chosen) {
    const Control *control = control_of(widgets, chosen);
    if (control)
        use(widgets, control);
}

static bool press(Widgets *widgets) {
    const Control *control = control_under_pointer(widgets);
    widgets->pressed = control ? control->command : NO_COMMAND;
    widgets_focus(widgets,
                  widgets->pressed.accept ? widgets->pressed : NO_COMMAND);
    return control != NULL;
}

static bool release(Widgets *widgets) {
    const Control *control = control_under_pointer(widgets);
    const Command pressed = widgets->pressed;
    widgets->pressed = NO_COMMAND;
    if (control && same_command(control->command, pressed))
        use(widgets, control);
    return is_command(pressed);
}

static void focus_on(Widgets *widgets, const Control *control) {
    if (control->scroll)
        scroll_reveal(control->scroll, control->rect);
    widgets_focus(widgets, control->command);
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
        focus_on(widgets, next);
        return;
    }
}

/* Returns how far it is from one control to another that lies wholly above or
 * below it, or else INFINITY. Straying to the side counts for more. */
static float distance_up_or_down(Rect from, Rect to, bool is_up) {
    const float gap =
        is_up ? from.y - to.y - to.height : to.y - from.y - from.height;
    const float aside =
        fmaxf(from.x - to.x - to.width, to.x - from.x - from.width);
    const float offset = fabsf(rect_centre(to).x - rect_centre(from).x);
    return gap < -1 ? INFINITY : gap + fmaxf(0, aside) * 3 + offset / 100;
}

static void move_up_or_down(Widgets *widgets, const Control *from, bool is_up) {
    const Control *nearest = NULL;
    float least = INFINITY;
    for (size_t i = 0; i < widgets->count; i++) {
        const Control *to = &widgets->controls[i];
        /* A list is gone through to its end before it is left. */
        const float distance =
            distance_up_or_down(from->rect, to->rect, is_up) +
            (to->scroll == from->scroll ? 0 : (float)LEAVING_COST);
        if (to->takes_focus && distance < least) {
            nearest = to;
            least = distance;
        }
    }
    if (nearest)
        focus_on(widgets, nearest);
    else
        move_focus(widgets, is_up);
}

/* Returns whether the key was one that moves among joined controls. */
static bool move_along(Widgets *widgets, const Control *from, int key) {
    const bool has_next =
        from + 1 < widgets->controls + widgets->count && from[1].joins_previous;
    if ((key != KEY_LEFT && key != KEY_RIGHT) ||
        !(from->joins_previous || has_next))
        return false;
    if (key == KEY_LEFT ? from->joins_previous : has_next) {
        const Control *next = key == KEY_LEFT ? from - 1 : from + 1;
        focus_on(widgets, next);
        use(widgets, next);
    }
    return true;
}

/* A field keeps every key that types, so that none is taken for a command. */
static bool type_in_field(Widgets *widgets, const Input *input) {
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == KEY_ENTER || (input->kind == INPUT_BLUR && widgets->has_typed)) {
        accept_typing(widgets);
    } else if (key == KEY_ESCAPE) {
        widgets->has_typed = false;
        widgets_focus(widgets, NO_COMMAND);
    } else if (is_paste_key(input) && input->text) {
        line_editor_insert(&widgets->typed, input->text);
        widgets->has_typed = true;
    } else if (line_editor_input(&widgets->typed, input)) {
        widgets->has_typed = true;
    } else {
        return key && key < KEY_ENTER && !input->control;
    }
    return key || input->kind == INPUT_TEXT;
}

static bool press_key(Widgets *widgets, const Input *input) {
    const Control *focused = control_of(widgets, widgets->focused);
    const int key = input->key;
    if (focused && move_along(widgets, focused, key))
        return true;
    if (key == KEY_TAB)
        move_focus(widgets, input->shift);
    else if (focused && (key == KEY_ENTER || key == ' '))
        use(widgets, focused);
    else if (focused && key == KEY_ESCAPE)
        widgets->focused = NO_COMMAND;
    else if (focused && (key == KEY_UP || key == KEY_DOWN))
        move_up_or_down(widgets, focused, key == KEY_UP);
    else if (focused && (key == KEY_LEFT || key == KEY_RIGHT))
        move_focus(widgets, key == KEY_LEFT);
    else
        return false;
    return true;
}

bool widgets_input(Widgets *widgets, const Input *input) {
    if (input->kind <= INPUT_WHEEL) {
        widgets->pointer = input->point;
        widgets->has_pointer = input->kind != INPUT_LEAVE;
    }
    if (scrolls_input(widgets, input) ||
        (widgets_are_typing(widgets) && type_in_field(widgets, input)))
        return true;
    switch (input->kind) {
    case INPUT_PRESS:
        return press(widgets);
    case INPUT_RELEASE:
        return release(widgets);
    case INPUT_CANCEL:
        widgets->pressed = NO_COMMAND;
        return false;
    case INPUT_KEY:
        return press_key(widgets, input);
    default:
        return false;
    }
}
