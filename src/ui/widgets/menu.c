#include "ui/widgets/menu.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/theme.h"
#include "ui/widgets/icon.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    PADDING = 5,
    ITEM_HEIGHT = 28,
    MOST_DETAIL_LINES = 3,
    DETAIL_SIZE = 12,
    RULE_HEIGHT = 9,
    TICK_WIDTH = 28,
    TRIM_WIDTH = 2 * PADDING + TICK_WIDTH + GAP + SCROLL_BAR_WIDTH,
    MOST_LABEL_WIDTH = 200,
    MOST_WIDTH = 680,
    LEAST_HEIGHT = 180
};

void menu_close(Menu *menu) {
    for (size_t i = 0; i < menu->count; i++) {
        free((char *)menu->items[i].label);
        free((char *)menu->items[i].detail);
    }
    free(menu->items);
    *menu = (Menu){0};
}

Menu *menu_open(Menu *menu, const Widgets *widgets) {
    if (!menu->open && menu->is_nested) {
        menu->open = true;
        return menu;
    }
    menu_close(menu);
    *menu = (Menu){.open = true,
                   .anchor = widgets->last_used.rect,
                   .opener = widgets->last_used.command,
                   .current = SIZE_MAX};
    return menu;
}

static char *copy_line(const char *text) {
    Text line = {0};
    text_add_one_line(&line, text);
    return text_take(&line);
}

void menu_add(Menu *menu, MenuItem item) {
    item.label = copy_line(item.label);
    item.detail = item.detail && *item.detail ? copy_line(item.detail) : NULL;
    menu->items =
        reserve(menu->items, &menu->capacity, menu->count + 1, sizeof item);
    menu->items[menu->count++] = item;
}

/* Puts the menu that `opener` opens in this one's place. */
static void give_way(Menu *menu, Command opener) {
    const Menu next = {.anchor = menu->anchor,
                       .opener = menu->opener,
                       .is_nested = true,
                       .current = menu->current < menu->count ? 0 : SIZE_MAX};
    menu_close(menu);
    *menu = next;
    command_run(opener);
    menu->is_nested = menu->open;
}

static void choose(void *context, size_t index) {
    Menu *menu = context;
    if (index >= menu->count)
        return;
    const MenuItem item = menu->items[index];
    if (item.opens_menu) {
        give_way(menu, item.command);
        return;
    }
    menu_close(menu);
    command_run(item.command);
}

static Pen detail_pen(void) {
    return regular_pen(DETAIL_SIZE, COLOUR_DIM);
}

/* Sets the widths of the two columns: labels, then details or shortcuts. */
static void measure_columns(Menu *menu, const Canvas *canvas) {
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    float labels = 0;
    float notes = 0;
    for (size_t i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        const char *note = item->detail ? item->detail : item->shortcut;
        labels = fmaxf(labels, canvas_text_width(canvas, pen, item->label));
        if (note && notes < MOST_WIDTH)
            notes = fmaxf(notes, canvas_text_width(canvas, detail_pen(), note));
    }
    const float most = fminf(MOST_WIDTH, canvas_bounds(canvas).width - 2 * GAP);
    menu->label_width = ceilf(fminf(labels, MOST_LABEL_WIDTH)) + MARGIN;
    menu->note_width =
        ceilf(fminf(notes + 1, most - menu->label_width - TRIM_WIDTH));
}

static float detail_height(const Menu *menu, const Canvas *canvas,
                           const MenuItem *item) {
    const Pen pen = detail_pen();
    if (!item->detail)
        return 0;
    return fminf(
        MOST_DETAIL_LINES * pen_line_height(pen),
        canvas_paragraph_height(canvas, menu->note_width, pen, item->detail));
}

static bool has_rule(const Menu *menu, const MenuItem *item) {
    return item->starts_group && item != menu->items;
}

static float item_height(const Menu *menu, const Widgets *widgets,
                         const MenuItem *item) {
    return fmaxf(widgets->is_touched ? control_height(widgets) : ITEM_HEIGHT,
                 detail_height(menu, widgets->canvas, item) + GAP) +
           (has_rule(menu, item) ? (float)RULE_HEIGHT : 0);
}

static Rect place_sheet(const Menu *menu, const Canvas *canvas, float height) {
    const Rect room = rect_inset(canvas_bounds(canvas), GAP);
    const float width = fmaxf(
        menu->anchor.width, menu->label_width + menu->note_width + TRIM_WIDTH);
    const float x = fminf(menu->anchor.x, room.x + room.width - width);
    const float top = menu->anchor.y + menu->anchor.height + PADDING;
    const float below = room.y + room.height - top;
    const float above = menu->anchor.y - PADDING - room.y;
    /* Where neither side has room for a few items, it covers its button. */
    if (fmaxf(above, below) < fminf(height, LEAST_HEIGHT))
        return (Rect){x, room.y, width,
                      fminf(height + 2 * PADDING, room.height)};
    const bool rises = height + 2 * PADDING > below && above > below;
    height = fminf(height + 2 * PADDING, rises ? above : below);
    return (Rect){x, rises ? room.y + above - height : top, width, height};
}

static void draw_item_text(const Menu *menu, Canvas *canvas, Rect rect,
                           const MenuItem *item) {
    const Rect tick = cut_left(&rect, TICK_WIDTH);
    if (item->checked)
        draw_icon(canvas, ICON_TICK, rect_centre(tick), COLOUR_GOLD);
    if (item->opens_menu)
        draw_icon(canvas, ICON_ONWARD,
                  rect_centre(cut_right(&rect, ICON_SIZE + 2)), COLOUR_DIM);
    canvas_text(canvas, cut_left(&rect, menu->label_width - GAP), ALIGN_LEFT,
                regular_pen(SIZE_BODY, COLOUR_TEXT), item->label);
    cut_left(&rect, GAP);
    if (item->detail) {
        const float height = detail_height(menu, canvas, item);
        const Rect box = {rect.x, rect.y + (rect.height - height) / 2,
                          menu->note_width, height};
        canvas_clip(canvas, box);
        canvas_paragraph(canvas, box, ALIGN_LEFT, detail_pen(), item->detail);
        canvas_unclip(canvas);
    } else if (item->shortcut) {
        cut_right(&rect, GAP);
        canvas_text(canvas, rect, ALIGN_RIGHT, detail_pen(), item->shortcut);
    }
}

static void draw_item(Menu *menu, Widgets *widgets, Rect rect, size_t index) {
    Canvas *canvas = widgets->canvas;
    const MenuItem *item = &menu->items[index];
    if (has_rule(menu, item)) {
        const Point middle = rect_centre(cut_top(&rect, RULE_HEIGHT));
        canvas_fill(canvas, rect_around(middle, rect.width - GAP, 1), 0,
                    faded(COLOUR_EDGE, 0.7F));
    }
    if (index == menu->current)
        canvas_fill(canvas, rect, CONTROL_RADIUS, COLOUR_CONTROL);
    if (index == menu->current && menu->reveals_current) {
        scroll_reveal(&menu->scroll, rect);
        menu->reveals_current = false;
        canvas_redraw_at(canvas, canvas_now(canvas));
    }
    ControlState state =
        widgets_add(widgets, rect, choice(choose, menu, index), false);
    state.focused = index == menu->current;
    draw_control_state(canvas, rect_inset(rect, 1), CONTROL_RADIUS, state);
    draw_item_text(menu, canvas, rect, item);
}

void menu_draw(Menu *menu, Widgets *widgets) {
    float height = 0;
    measure_columns(menu, widgets->canvas);
    for (size_t i = 0; i < menu->count; i++)
        height += item_height(menu, widgets, &menu->items[i]);
    menu->sheet = place_sheet(menu, widgets->canvas, height);
    widgets_cover(widgets);
    draw_raised_card(widgets->canvas, menu->sheet, COLOUR_EDGE);
    Rect content = scroll_begin(widgets, &menu->scroll,
                                rect_inset(menu->sheet, PADDING), height);
    for (size_t i = 0; i < menu->count; i++)
        draw_item(
            menu, widgets,
            cut_top(&content, item_height(menu, widgets, &menu->items[i])), i);
    scroll_end(widgets);
}

/* Goes to the next item that starts with `initial`, or with 0 to any. */
static void move_current(Menu *menu, bool backward, int initial) {
    const size_t count = menu->count;
    size_t index = menu->current;
    if (index >= count)
        index = backward ? 0 : count - 1;
    for (size_t i = 0; i < count; i++) {
        index = (index + (backward ? count - 1 : 1)) % count;
        const MenuItem *item = &menu->items[index];
        if (initial && tolower((unsigned char)item->label[0]) != initial)
            continue;
        menu->current = index;
        menu->reveals_current = true;
        return;
    }
}

static void go_back(Menu *menu) {
    give_way(menu, menu->opener);
    menu->is_nested = false;
}

static void press_key(Menu *menu, const Input *input) {
    const int key = input->key;
    const bool leads_on =
        menu->current < menu->count && menu->items[menu->current].opens_menu;
    if (key == KEY_HOME || key == KEY_END)
        menu->current = SIZE_MAX;
    if (key == KEY_ESCAPE)
        menu_close(menu);
    else if (key == KEY_ENTER || key == ' ' || (key == KEY_RIGHT && leads_on))
        choose(menu, menu->current);
    else if (key == KEY_LEFT && menu->is_nested)
        go_back(menu);
    else if (key == KEY_UP || key == KEY_END ||
             (key == KEY_TAB && input->shift))
        move_current(menu, true, 0);
    else if (key == KEY_DOWN || key == KEY_HOME || key == KEY_TAB)
        move_current(menu, false, 0);
    else if (key < KEY_ENTER)
        move_current(menu, false, key);
}

void menu_input(Menu *menu, Widgets *widgets, const Input *input) {
    if (input->kind == INPUT_PRESS && !rect_contains(menu->sheet, input->point))
        menu_close(menu);
    else if (input->kind != INPUT_KEY || input->key == KEY_PAGE_UP ||
             input->key == KEY_PAGE_DOWN)
        widgets_input(widgets, input);
    else
        press_key(menu, input);
}
