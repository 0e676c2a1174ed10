/* The screen of Pig: the felt, Roll and Hold, and the list of turns. */
#include "base/memory.h"
#include "referee/flow.h"
#include "ui/board/piece_painter.h"
#include "ui/felt.h"
#include "ui/panels/number_panel.h"
#include "ui/scoreboard.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/commands.h"
#include "ui/table/ending_card.h"
#include "ui/table/real_dice.h"
#include "ui/table/sidebar.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>
#include <stdint.h>

static const float MOST_STAGE_SHAPE = 1.2F; /* its width over its height */

enum {
    DICE_IN_A_ROW = 8,
    TOKEN_SIZE = 16,
    TOKEN_WIDTH = 26,
    MOST_DIE_WIDTH = 21,
    RESULT_WIDTH = 56,
    CORNER_INSET = 22,
    LEAST_ENDING_HEIGHT = 700,
    BUTTON_HEIGHT = 62,
    TIGHT_BUTTON_HEIGHT = 52,
    BUTTON_TEXT_SIZE = 19,
    LEAST_LARGE_TEXT_WIDTH = 380,
    STAGE_GAP = 12,

    SCORE_SIZE = 34,
    WATCHED_SEAT_HEIGHT = 88
};

/* Appends how the turn ended, if it did so at `step`. */
static void tell_result(const Step *step, Text *out) {
    const PigState *before = &step[-1].state.pig;
    const Side side = step->action.side;
    const int gain = step->state.pig.scores[side] - before->scores[side];
    if (step->action.kind != ACTION_PIG)
        text_add(out, step->action.kind == ACTION_RESIGN ? "resigns" : "draw");
    else if (gain > 0)
        text_addf(out, "+%d", gain);
    else if (pig_may_hold(&step->state.pig))
        return;
    else if (before->turn_total - gain > 0)
        text_addf(out, "lost %d", before->turn_total - gain);
    else
        text_add(out, "0");
}

static void draw_result(Canvas *canvas, Rect cell, const Step *step) {
    Text result = {0};
    tell_result(step, &result);
    const char *text = text_string(&result);
    cut_right(&cell, GAP / 2.0F);
    canvas_text(
        canvas, cell, ALIGN_RIGHT,
        regular_pen(SIZE_SMALL, *text == '+' ? COLOUR_TEXT : COLOUR_DIM), text);
    text_free(&result);
}

static void draw_roll(Canvas *canvas, Rect cell, PigAction roll) {
    const Pen pen = regular_pen(
        SIZE_SMALL, pig_effect(roll) == PIG_SCORED ? COLOUR_TEXT : COLOUR_GOLD);
    if (roll.faces[1] == 0)
        draw_textf(canvas, cell, ALIGN_CENTRE, pen, "%u", roll.faces[0]);
    else
        draw_textf(canvas, cell, ALIGN_CENTRE, pen, "%u+%u", roll.faces[0],
                   roll.faces[1]);
}

static void draw_row(Table *table, Rect rect, const LedgerRow *row) {
    Canvas *canvas = table->widgets.canvas;
    const Step *steps = table->live.record->steps;
    const Rect token = cut_left(&rect, TOKEN_WIDTH);
    const Rect result = cut_right(&rect, RESULT_WIDTH);
    const float die_width = fminf(MOST_DIE_WIDTH, rect.width / DICE_IN_A_ROW);
    if (row->round > 0)
        draw_token(canvas, steps[row->steps[0]].action.side, rect_centre(token),
                   TOKEN_SIZE);
    for (size_t step = row->steps[0]; step <= row->steps[1]; step++) {
        uint8_t faces[PIG_MAX_DICE];
        const size_t dice = action_faces(steps[step].action, faces);
        const Rect cell =
            dice > 0 ? cut_left(&rect, (float)dice * die_width) : result;
        draw_step_cell(table, cell, step);
        if (dice > 0)
            draw_roll(canvas, cell, steps[step].action.pig);
    }
    draw_result(canvas, result, &steps[row->steps[1]]);
}

/* A row has the first and last of a run of steps from one turn. */
static size_t index_step(Ledger *ledger, const Record *record, size_t step) {
    const Action action = record->steps[step].action;
    const bool starts_turn = step == 1 || action.kind != ACTION_PIG ||
                             !pig_may_hold(&record->steps[step - 1].state.pig);
    LedgerRow *row = starts_turn ? NULL : &ledger->rows[ledger->count - 1];
    const size_t rolls_in_a_row = DICE_IN_A_ROW / (size_t)record->game.pig.dice;
    if (!row || (step - row->steps[0] == rolls_in_a_row &&
                 pig_effect(action.pig) != PIG_HELD)) {
        row = ledger_add_row(ledger, starts_turn);
        row->steps[0] = step;
    }
    row->steps[1] = step;
    return ledger->count - 1;
}

static bool is_waiting(const Table *table) {
    return referee_due() == DUE_CONTINUE && !scene_is_rolling(&table->live) &&
           !table->stepping.looks_back;
}

static void roll_or_continue(void *context) {
    Table *table = context;
    Text why = {0};
    if (is_waiting(table))
        referee_continue(&why);
    else if (person_may_act(table))
        referee_roll(scene_mover(&table->live), &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static void hold(void *context) {
    Table *table = context;
    if (person_may_act(table))
        table_submit(table, (Action){.kind = ACTION_PIG,
                                     .side = scene_mover(&table->live)});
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
    /* One click too many on Roll must not sweep the ending away. */
    if (scene_is_over(&table->live) && !shows_ending(table)) {
        buttons[0] = shows_coach(table)
                         ? (Button){"Hide the coach",
                                    .command = command(toggle_coach, table)}
                         : (Button){"Luck or skill?",
                                    .command = command(show_review, table)};
        buttons[1] = play_again_button(table);
        return 2;
    }
    if (can_pause(table) && !scene_is_over(&table->live)) {
        buttons[0] = pause_button(table);
        return 1;
    }
    static const char *const LABELS[][2] = {{"Roll  (R)", "Roll"},
                                            {"Continue  (R)", "Continue"},
                                            {"Hold  (H)", "Hold"}};
    const bool has_no_keys = desk_is_touched(table->desk);
    buttons[0] =
        (Button){LABELS[is_waiting(table) && table->live.step > 0][has_no_keys],
                 command(roll_or_continue, table), BUTTON_MAIN,
                 .disabled = !decides && !is_waiting(table)};
    buttons[1] = (Button){LABELS[2][has_no_keys], command(hold, table),
                          .disabled = !decides};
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
        buttons[i].size = row.width < LEAST_LARGE_TEXT_WIDTH ? SIZE_BODY + 2
                                                             : BUTTON_TEXT_SIZE;
        draw_button(&table->widgets, count == 1 ? row : half_of(row, i),
                    buttons[i]);
    }
}

static void draw_corner_buttons(Table *table, Rect felt) {
    const bool coaches = shows_coach(table);
    felt = rect_inset(felt, sidebar_is_compact(table) ? MARGIN : CORNER_INSET);
    Rect row = cut_top(&felt, CONTROL_HEIGHT);
    const Button dice = {"Dice",
                         .command = choice(show_panel, table, PANEL_DICE)};
    draw_button_at_left(&table->widgets, &row, dice);
    draw_button_at_right(&table->widgets, &row,
                         (Button){"Coach", command(toggle_coach, table),
                                  .icon = coaches ? ICON_TICK : ICON_CHART});
}

/* In a low window the card would hide the dice that won. */
static bool felt_holds_ending(const Table *table) {
    return !sidebar_is_compact(table) &&
           canvas_bounds(table->widgets.canvas).height >= LEAST_ENDING_HEIGHT;
}

static void draw_stage(Table *table, Rect area) {
    const bool is_roomy = area.height >= ROOMY_HEIGHT;
    const Rect buttons =
        cut_bottom(&area, is_roomy ? BUTTON_HEIGHT : TIGHT_BUTTON_HEIGHT);
    cut_bottom(&area, STAGE_GAP);
    draw_pig_felt(table->widgets.canvas, area, &table->scene);
    mark_looking_back(table, area);
    draw_corner_buttons(table, area);
    draw_celebration(table, area);
    if (shows_ending(table) && felt_holds_ending(table)) {
        Rect card = ending_rect(table, area);
        card.y = area.y + area.height - card.height - CORNER_INSET;
        draw_ending(table, card);
    }
    if (real_dice_are_due(table))
        draw_real_dice(table, buttons);
    else
        draw_main_buttons(table, buttons);
}

static void draw_middle(Table *table, Rect area) {
    if (shows_ending(table) && !felt_holds_ending(table))
        flow_ending(table, &area, sidebar_is_compact(table));
    flow_coach(table, &area);
    draw_ledger(table, area, "TURNS", draw_row,
                "Each turn's rolls will be listed here.");
}

static void draw_pig_screen(Table *table, Rect area) {
    const Rect sidebar = cut_sidebar(
        table, &area,
        (Point){area.height * MOST_STAGE_SHAPE, area.width * MOST_STAGE_SHAPE},
        0);
    ledger_follow(&table->ledger, &table->live, index_step);
    flow_problem(table, &area);
    draw_stage(table, area);
    draw_sidebar(table, sidebar,
                 (Sidebar){table_status(table), .nearer = BLUE,
                           .draw_middle = draw_middle});
}

static bool is_roll_key(int key) {
    return key == 'r' || key == 'y' || key == ' ' || key == KEY_ENTER;
}

static bool is_hold_key(int key) {
    return key == 'h' || key == 'n';
}

static bool is_pig_decision(const Input *input) {
    return input->kind == INPUT_KEY && !input->control &&
           (is_roll_key(input->key) || is_hold_key(input->key));
}

static void press_key(Table *table, int key) {
    if (stepping_key(table, key))
        return;
    if (key == KEY_ESCAPE && shows_ending(table))
        dismiss_ending(table);
    else if (is_roll_key(key))
        roll_or_continue(table);
    else if (is_hold_key(key))
        hold(table);
    else if (key == 'c')
        toggle_coach(table);
    else if (key == KEY_BACKSPACE || key == KEY_ESCAPE)
        table->real_dice = (RealDice){0};
}

static void pig_input(Table *table, const Input *input) {
    if (input->kind == INPUT_KEY)
        press_key(table, input->key);
    else if (input->kind == INPUT_TEXT)
        real_dice_type(table, input->text[0]);
}

static void tell_turn(const Scene *scene, Status *status) {
    const Side mover = scene_mover(scene);
    const char *given = scene_given_name(scene, mover);
    if (scene_addresses(scene, mover))
        text_addf(&status->headline, "Your turn%s%s", given ? ", " : "",
                  given ? given : "");
    else
        text_addf(&status->headline, "%s's turn", scene_name(scene, mover));
    game_aim(&scene->record->game, mover, &status->detail);
}

static int score(const Scene *scene, Side side) {
    return scene_state(scene)->pig.scores[side];
}

static void draw_bar_part(Canvas *canvas, Rect bar, float share,
                          Colour colour) {
    if (share <= 0)
        return;
    bar.width = fmaxf(bar.height, bar.width * fminf(share, 1));
    canvas_fill(canvas, bar, bar.height / 2, colour);
}

static void draw_bar(Canvas *canvas, Rect bar, const Scene *scene, Side side) {
    const PigState *state = &scene_state(scene)->pig;
    const float goal = (float)scene->record->game.pig.goal;
    const float banked = (float)state->scores[side];
    const float at_risk = state->mover == side ? (float)state->turn_total : 0;
    draw_bar_part(canvas, bar, 1, COLOUR_CONTROL);
    draw_bar_part(canvas, bar, (banked + at_risk) / goal,
                  faded(side_colour(side), 0.42F));
    draw_bar_part(canvas, bar, banked / goal, side_colour(side));
}

static void start_pig_to(void *context, size_t unused, uint64_t goal) {
    const Table *table = context;
    (void)unused;
    if (table->screen != &PIG_SCREEN) /* a console may have changed the game */
        return;
    Game game = game_copy(table_game(table));
    game.pig.goal = (int)goal;
    referee_new_from(&game, NULL);
    game_free(&game);
}

static void ask_for_goal(void *context) {
    Table *table = context;
    table->panels[PANEL_RULES]->open = false;
    ask_number(table->panels[PANEL_NUMBER],
               (NumberPrompt){.title = "The winning score",
                              .verb = "Start a new game",
                              .least = PIG_LEAST_GOAL,
                              .most = PIG_MOST_GOAL,
                              .usual = {30, 50, 100, 200},
                              .offered = (uint64_t)table_game(table)->pig.goal,
                              .answer = start_pig_to});
}

static void add_menu_items(Table *table) {
    add_dice_items(table);
    menu_add(&table->menu, (MenuItem){"Goal for a new game…",
                                      .command = command(ask_for_goal, table)});
}

static void draw_rules_button(Table *table, Rect *row) {
    draw_button_at_right(
        &table->widgets, row,
        (Button){"Change the goal", .command = command(ask_for_goal, table)});
}

static bool plan_checkup(const Game *game, const Position *start,
                         CheckupPlan *plan, Text *why) {
    (void)start;
    plan->pig = game->pig;
    return game->pig.goal <= PIG_MOST_SOLVED_GOAL ||
           refuse(why,
                  "The lab solves Pig exactly, which it can do for a goal of "
                  "up to %d. Choose a lower goal under More.",
                  PIG_MOST_SOLVED_GOAL);
}

const GameScreen PIG_SCREEN = {.draw_watched = draw_pig_felt,

                               .tell_turn = tell_turn,
                               .figure = score,
                               .draw_bar = draw_bar,
                               .figure_size = SCORE_SIZE,
                               .card_height = WATCHED_SEAT_HEIGHT,

                               .draw = draw_pig_screen,
                               .input = pig_input,
                               .is_decision = is_pig_decision,
                               .add_menu_items = add_menu_items,
                               .draw_rules_button = draw_rules_button,
                               .plan_checkup = plan_checkup};
