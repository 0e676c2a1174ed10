#include "ui/table/pig/screen.h"

#include "base/memory.h"
#include "referee/flow.h"
#include "ui/felt/felt.h"
#include "ui/table/commands.h"
#include "ui/table/pig/turn_list.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"

#include <stdint.h>

static const float MOST_STAGE_SHAPE = 1.2F; /* its width over its height */

enum {
    SEAT_HEIGHT = 100,
    TIGHT_SEAT_HEIGHT = 80,
    BUTTON_HEIGHT = 62,
    TIGHT_BUTTON_HEIGHT = 52,
    BUTTON_TEXT_SIZE = 19,
    STAGE_GAP = 12
};

static bool is_waiting(const Table *table) {
    return referee_due() == DUE_CONTINUE && !scene_is_rolling(&table->live) &&
           !table->stepping.looks_back;
}

static void roll_or_continue(void *context) {
    Table *table = context;
    Text why = {0};
    if (is_waiting(table))
        referee_continue(&why);
    else if (table_is_pig(table) && person_may_act(table))
        referee_roll(scene_mover(&table->live), &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static void hold(void *context) {
    Table *table = context;
    if (table_is_pig(table) && person_may_act(table))
        table_submit(table, (Action){.kind = ACTION_PIG,
                                     .side = scene_mover(&table->live)});
}

static void toggle_coach(void *context) {
    const Table *table = context;
    Settings *settings = desk_settings(table->desk);
    settings->coach = !settings->coach;
}

/* Fills in the one or two large buttons, and returns how many. */
static size_t choose_buttons(Table *table, Button buttons[2]) {
    const bool decides = person_may_act(table);
    if (table->stepping.looks_back) {
        buttons[0] = play_on_button(table);
        buttons[1] = (Button){"Back to the game",
                              .command = choice(step_to, table, SIZE_MAX)};
        return 2;
    }
    if (scene_is_over(&table->live)) {
        /* One click too many on Roll must not sweep the ending away. */
        buttons[0] =
            (Button){desk_settings(table->desk)->coach ? "Hide the coach"
                                                       : "Luck or skill?",
                     .command = command(toggle_coach, table)};
        buttons[1] = play_again_button(table);
        return 2;
    }
    if (can_pause(table)) {
        buttons[0] = pause_button(table);
        return 1;
    }
    buttons[0] =
        (Button){is_waiting(table) && table->live.step > 0 ? "Continue  (R)"
                                                           : "Roll  (R)",
                 command(roll_or_continue, table), BUTTON_MAIN,
                 .disabled = !decides && !is_waiting(table)};
    buttons[1] =
        (Button){"Hold  (H)", command(hold, table), .disabled = !decides};
    return 2;
}

static Rect half_of(Rect row, size_t which) {
    const float width = (row.width - STAGE_GAP) / 2;
    return which == 0 ? cut_left(&row, width) : cut_right(&row, width);
}

static void draw_main_buttons(Table *table, Rect row) {
    Button buttons[2];
    const size_t count = choose_buttons(table, buttons);
    for (size_t i = 0; i < count; i++) {
        buttons[i].size = BUTTON_TEXT_SIZE;
        draw_button(&table->widgets, count == 1 ? row : half_of(row, i),
                    buttons[i]);
    }
}

static void draw_stage(Table *table, Rect area) {
    const bool is_roomy = area.height >= ROOMY_HEIGHT;
    const Rect seats =
        cut_top(&area, is_roomy ? SEAT_HEIGHT : TIGHT_SEAT_HEIGHT);
    const Rect buttons =
        cut_bottom(&area, is_roomy ? BUTTON_HEIGHT : TIGHT_BUTTON_HEIGHT);
    cut_top(&area, STAGE_GAP);
    cut_bottom(&area, STAGE_GAP);
    for (Side side = BLUE; side <= RED; side++)
        draw_seat_picker(table, half_of(seats, side), side);
    draw_pig_felt(table->widgets.canvas, area, &table->scene);
    mark_looking_back(table, area);
    if (real_dice_are_due(table))
        draw_real_dice(table, buttons);
    else
        draw_main_buttons(table, buttons);
}

static void draw_sidebar(Table *table, Rect area) {
    const bool coaches = desk_settings(table->desk)->coach;
    const Button actions[] = {
        {"Coach", command(toggle_coach, table),
         .style = coaches ? BUTTON_ON : BUTTON_PLAIN},
        {"Dice", .command = choice(show_panel, table, PANEL_DICE)},
        resign_button(table)};
    const Footer footer = cut_footer(&area);
    flow_table_status(table, &area);
    flow_note(table, &area);
    if (coaches)
        flow_coach(table, &area);
    draw_turn_list(table, area);
    draw_button_row(&table->widgets, footer.actions, actions,
                    COUNT_OF(actions));
    draw_stepper(table, footer.stepper);
}

void draw_pig_screen(Table *table, Rect area) {
    const Rect sidebar = cut_sidebar(&area, area.height * MOST_STAGE_SHAPE);
    flow_problem(table, &area);
    draw_stage(table, area);
    draw_sidebar(table, sidebar);
}

static bool is_roll_key(int key) {
    return key == 'r' || key == 'y' || key == ' ' || key == KEY_ENTER;
}

static bool is_hold_key(int key) {
    return key == 'h' || key == 'n';
}

bool is_pig_decision(const Input *input) {
    return input->kind == INPUT_KEY && !input->control &&
           (is_roll_key(input->key) || is_hold_key(input->key));
}

static void press_key(Table *table, int key) {
    if (stepping_key(table, key))
        return;
    if (is_roll_key(key))
        roll_or_continue(table);
    else if (is_hold_key(key))
        hold(table);
    else if (key == 'c')
        toggle_coach(table);
    else if (key == KEY_BACKSPACE || key == KEY_ESCAPE)
        table->real_dice = (RealDice){0};
}

void pig_input(Table *table, const Input *input) {
    if (input->kind == INPUT_KEY)
        press_key(table, input->key);
    else if (input->kind == INPUT_TEXT)
        real_dice_type(table, input->text[0]);
}
