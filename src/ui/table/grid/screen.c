#include "ui/table/grid/screen.h"

#include "base/memory.h"
#include "ui/felt/felt.h"
#include "ui/table/commands.h"
#include "ui/table/grid/move_list.h"
#include "ui/table/grid/stage.h"
#include "ui/table/menus.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"

#include <math.h>

enum {
    SEAT_HEIGHT = 60,
    TIGHT_SEAT_HEIGHT = 50,
    TRAY_HEIGHT = 92,
    TIGHT_TRAY_HEIGHT = 56,
    LEAST_STAGE_WIDTH = 340
};

static bool can_pass(const Table *table) {
    const Position position = shown_position(table);
    GridAction action = {.kind = GRID_PASS};
    return person_may_act(table) &&
           rules_allow(table_game(table)->grid, &position, &action, NULL);
}

static void pass(void *context) {
    Table *table = context;
    if (!table_is_pig(table) && person_may_act(table))
        table_submit(table, (Action){.kind = ACTION_GRID,
                                     .side = scene_mover(&table->live),
                                     .grid = {.kind = GRID_PASS}});
}

static void draw_actions(Table *table, Rect row) {
    Button buttons[3];
    size_t count = 0;
    if (table->stepping.looks_back) {
        buttons[count++] = play_on_button(table);
    } else if (scene_is_over(&table->live)) {
        buttons[count++] = play_again_button(table);

    } else {
        if (can_pass(table))
            buttons[count++] =
                (Button){"Pass", command(pass, table), .style = BUTTON_MAIN};
        buttons[count++] =
            can_pause(table) ? pause_button(table) : resign_button(table);
        buttons[count++] =
            (Button){"Draw", command(open_draw_menu, table), .has_menu = true};
    }
    draw_button_row(&table->widgets, row, buttons, count);
}

static void flow_die(Table *table, Rect *area, float height) {
    const Rect rect = cut_top(area, height);
    if (real_dice_are_due(table))
        draw_real_dice(table, rect);
    else
        draw_die_tray(table->widgets.canvas, rect, &table->scene);
    cut_top(area, GAP);
}

static void draw_sidebar(Table *table, Rect area) {
    const bool is_roomy = area.height >= ROOMY_HEIGHT;
    const Footer footer = cut_footer(&area);
    flow_table_status(table, &area);
    for (Side side = BLUE; side <= RED; side++) {
        draw_seat_picker(
            table, cut_top(&area, is_roomy ? SEAT_HEIGHT : TIGHT_SEAT_HEIGHT),
            side);
        cut_top(&area, GAP);
    }
    if (rules_die(table_game(table)->grid))
        flow_die(table, &area, is_roomy ? TRAY_HEIGHT : TIGHT_TRAY_HEIGHT);
    flow_note(table, &area);
    draw_move_list(table, area);
    draw_actions(table, footer.actions);
    draw_stepper(table, footer.stepper);
}

void draw_grid_screen(Table *table, Rect area) {
    const Position position = shown_position(table);
    const bool flipped = desk_settings(table->desk)->flipped;
    const float widest = board_layout(area, &position, flipped).frame.width;
    Rect sidebar = cut_sidebar(&area, fmaxf(widest, LEAST_STAGE_WIDTH));
    const float height = board_layout(area, &position, flipped).frame.height;
    sidebar = rect_around(rect_centre(sidebar), sidebar.width,
                          fminf(sidebar.height, fmaxf(height, ROOMY_HEIGHT)));
    flow_problem(table, &area);
    table->layout = board_layout(area, &position, flipped);
    review_follow(table);
    draw_grid_stage(table);
    if (table->set_up.active)
        draw_set_up(table, sidebar);
    else
        draw_sidebar(table, sidebar);
    draw_dragged_piece(table);
}

static void press_key(Table *table, int key) {
    if (key == KEY_ESCAPE && shows_ending(table))
        table->ending_dismissed = true;
    else if (hand_key(table, key))
        return;
    else if (table->set_up.active && key == KEY_ESCAPE)
        toggle_set_up(table);
    else if (key == 'p')
        pass(table);
    else if (!table->set_up.active)
        stepping_key(table, key);
}

static void type(Table *table, char typed) {
    if (table->hand.typed_column || table->set_up.active ||
        !real_dice_type(table, typed))
        hand_type(table, typed);
    /* Space and Enter now belong to the board, not to a button. */
    if (table->hand.typed_column)
        widgets_focus(&table->widgets, (Command){0});
}

void grid_input(Table *table, const Input *input) {
    switch (input->kind) {
    case INPUT_PRESS:
        if (shows_ending(table))
            table->ending_dismissed = true;
        else
            hand_point(table, input);
        break;
    case INPUT_RELEASE:
    case INPUT_MOTION:
    case INPUT_LEAVE:
        hand_point(table, input);
        break;
    case INPUT_KEY:
        press_key(table, input->key);
        break;
    case INPUT_TEXT:
        type(table, input->text[0]);
        break;
    default:
        break;
    }
}
