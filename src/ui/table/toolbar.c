#include "ui/table/toolbar.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/table/commands.h"
#include "ui/table/menus.h"
#include "ui/table/table.h"
#include "ui/theme.h"

#include <math.h>

enum {
    LEAST_PICKER_WIDTH = 104,
    MOST_PICKER_WIDTH = 230,
    NARROW_WIDTH = 800,
    GAME_BUTTON_COUNT = 6, /* those to the left of the gap */
    BUTTON_GAP = 6
};

static void draw_game_picker(Table *table, Rect rect, float size) {
    static const char PREFIX[] = "Game: ";
    Text label = {0};
    text_add(&label, PREFIX);
    text_add_one_line(&label, game_title(table_game(table)));
    Button picker = {text_string(&label), command(open_game_menu, table),
                     .has_menu = true, .size = size};
    if (button_width(table->widgets.canvas, picker) > rect.width + 2 * GAP)
        picker.label += sizeof PREFIX - 1;
    draw_button(&table->widgets, rect, picker);
    text_free(&label);
}

static float row_width(const Canvas *canvas, const Button *buttons,
                       size_t count) {
    float width = -BUTTON_GAP;
    for (size_t i = 0; i < count; i++)
        width += button_width(canvas, buttons[i]) + BUTTON_GAP;
    return width;
}

/* With room to spare they form two groups; without, one squeezed row. */
static void draw_buttons(Widgets *widgets, Rect row, const Button *buttons,
                         size_t count) {
    const Canvas *canvas = widgets->canvas;
    const Button *rest = buttons + GAME_BUTTON_COUNT;
    const size_t rest_count = count - GAME_BUTTON_COUNT;
    if (row_width(canvas, buttons, count) >= row.width) {
        draw_button_row(widgets, row, buttons, count);
        return;
    }
    draw_button_row(
        widgets, cut_left(&row, row_width(canvas, buttons, GAME_BUTTON_COUNT)),
        buttons, GAME_BUTTON_COUNT);
    draw_button_row(widgets,
                    cut_right(&row, row_width(canvas, rest, rest_count)), rest,
                    rest_count);
}

void draw_toolbar(Table *table, Rect bar) {
    Button buttons[] = {
        {"New", .command = command(new_game, table)},
        {"Open", .command = command(show_open, table)},
        {"Save", .command = command(show_save, table)},
        {"Undo", command(undo, table), .disabled = !can_undo(table)},
        {"Redo", command(redo, table), .disabled = !can_redo(table)},
        {"Hint", command(ask_hint, table), .disabled = !person_may_act(table)},
        {"Rules", .command = choice(show_panel, table, PANEL_RULES)},
        {"Lab", .command = command(open_lab_or_menu, table)},
        {"Spectator", .command = choice(raise_window, table, WINDOW_SPECTATOR)},
        {"Help", .command = choice(show_panel, table, PANEL_HELP)},
        {"More", command(open_more_menu, table), .has_menu = true}};
    const float size = bar.width < NARROW_WIDTH ? SIZE_SMALL : SIZE_BODY;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        buttons[i].size = size;
    canvas_fill(table->widgets.canvas, bar, 0, COLOUR_CARD);
    Rect row =
        rect_around(rect_centre(bar), bar.width - 2 * MARGIN, CONTROL_HEIGHT);
    const float picker_width =
        fminf(MOST_PICKER_WIDTH,
              LEAST_PICKER_WIDTH + fmaxf(0, bar.width - TABLE_LEAST_WIDTH) / 3);
    draw_game_picker(table, cut_left(&row, floorf(picker_width)), size);
    cut_left(&row, BUTTON_GAP);
    draw_buttons(&table->widgets, row, buttons, COUNT_OF(buttons));
}
