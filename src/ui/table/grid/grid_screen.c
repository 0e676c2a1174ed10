/* The screen of a grid game: the board, and the sidebar beside it. */
#include "grid/traits.h"
#include "ui/board/board_painter.h"
#include "ui/felt.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/commands.h"
#include "ui/table/ending_card.h"
#include "ui/table/grid/arrivals.h"
#include "ui/table/grid/duties.h"
#include "ui/table/grid/move_entry.h"
#include "ui/table/grid/move_list.h"
#include "ui/table/grid/position_commands.h"
#include "ui/table/grid/set_up.h"
#include "ui/table/grid/stage.h"
#include "ui/table/grid/turn_status.h"
#include "ui/table/real_dice.h"
#include "ui/table/sidebar.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>

enum {
    SEAT_HEIGHT = 60,
    ROOM_FOR_TRAY = 340,
    ROOM_FOR_COACH = 90,
    ROOM_FOR_LIST = 120,
    TRAY_HEIGHT = 92,
    TIGHT_TRAY_HEIGHT = 56,
    LEAST_STAGE_WIDTH = 340
};

static void pass(void *context) {
    Table *table = context;
    if (person_may_act(table))
        table_submit(table, (Action){.kind = ACTION_GRID,
                                     .side = scene_mover(&table->live),
                                     .grid = {.kind = GRID_PASS}});
}

static void flow_die(Table *table, Rect *area) {
    const float height =
        area->height >= ROOM_FOR_TRAY ? TRAY_HEIGHT : TIGHT_TRAY_HEIGHT;
    if (area->height < height)
        return;
    const Rect rect = cut_top(area, height);
    if (real_dice_are_due(table))
        draw_real_dice(table, rect);
    else
        draw_die_tray(table->widgets.canvas, rect, &table->scene);
    cut_top(area, GAP);
}

static void draw_middle(Table *table, Rect area) {
    if (shows_ending(table) && !place_ending(table, &(Rect){0}))
        flow_ending(table, &area, sidebar_is_compact(table));
    /* In a low window the die lies beside the coach, to leave the list rows. */
    const bool has_die = rules_die(table_game(table)->grid);
    const bool shares_row =
        has_die && shows_coach(table) && !real_dice_are_due(table) &&
        area.height >= ROOM_FOR_COACH && area.height < ROOM_FOR_TRAY;
    if (has_die && !shares_row)
        flow_die(table, &area);
    /* The list keeps a few rows, or fewer if the coach needs the room. */
    Rect coach = area;
    cut_bottom(&coach, clamped(area.height - ROOM_FOR_COACH,
                               least_list_height(table), ROOM_FOR_LIST));
    Rect tray = cut_left(&coach, shares_row ? (float)TIGHT_TRAY_HEIGHT : 0);
    cut_left(&coach, shares_row ? (float)GAP : 0);
    flow_coach(table, &coach);
    tray.height = cut_top(&area, coach.y - area.y).height - GAP;
    if (shares_row)
        draw_die_tray(table->widgets.canvas, tray, &table->scene);
    draw_move_list(table, area);
}

static void draw_grid_sidebar(Table *table, Rect area) {
    Sidebar sidebar = {grid_status(table),
                       .nearer = table->layout.upturned ? BLUE : RED,
                       .draw_middle = draw_middle};
    if (duties_in(&table->scene)->may_pass && person_may_act(table))
        sidebar.action = (Button){"Pass", command(pass, table), BUTTON_MAIN,
                                  .size = SIZE_SMALL};
    draw_sidebar(table, area, sidebar);
}

/* Someone alone sits at the bottom until they flip the board, however it lay
 * before. Where pieces fall there is no side to sit at. */
static bool is_flipped(const Table *table) {
    const bool flipped = desk_settings(table->desk)->flipped;
    if (table->live.audience == AUDIENCE_ALL ||
        spec_sorts(rules_spec(table_game(table)->grid)) & SORT_SUPPORTED)
        return flipped;
    return scene_addresses(&table->live, BLUE) ==
           (flipped == table->was_flipped);
}

static void draw_grid_screen(Table *table, Rect area) {
    const Rules *rules = table_game(table)->grid;
    const bool flipped = is_flipped(table);
    const Rect most = board_layout(area, rules, flipped).whole;
    Rect sidebar =
        cut_sidebar(table, &area,
                    (Point){fmaxf(most.width, LEAST_STAGE_WIDTH), most.height},
                    rules_die(rules) ? (float)TIGHT_TRAY_HEIGHT + GAP : 0);
    const float height = board_layout(area, rules, flipped).whole.height;
    sidebar = rect_around(rect_centre(sidebar), sidebar.width,
                          fminf(sidebar.height, fmaxf(height, ROOMY_HEIGHT)));
    flow_problem(table, &area);
    table->layout = board_layout(area, rules, flipped);
    move_list_follow(table);
    coach_follow(table);
    draw_grid_stage(table);
    if (table->set_up.active)
        draw_set_up(table, sidebar);
    else
        draw_grid_sidebar(table, sidebar);
    draw_dragged_piece(table);
}

/* P starts "P@D3", rather than a pass, where the hand has such a kind. */
static bool is_pass_key(const Table *table, int key) {
    const RuleSpec *spec = rules_spec(table_game(table)->grid);
    const unsigned kinds = key == 'p' ? table_arrivals(table).placeable : 0;
    for (unsigned kind = 0; kind < MAX_KINDS; kind++)
        if (kinds >> kind & 1 && spec->kinds[kind].letter == 'P')
            return false;
    return key == 'p';
}

static void press_key(Table *table, int key) {
    if (key == KEY_ESCAPE && shows_ending(table))
        dismiss_ending(table);
    else if (entry_key(table, key))
        return;
    else if (table->set_up.active && key == KEY_ESCAPE)
        toggle_set_up(table);
    else if (is_pass_key(table, key))
        pass(table);
    else if (!table->set_up.active)
        stepping_key(table, key);
}

static void type(Table *table, char typed) {
    if (table->entry.typed_column || table->set_up.active ||
        !real_dice_type(table, typed))
        entry_type(table, typed);
    /* Space and Enter now belong to the board, not to a button. */
    if (table->entry.typed_column)
        widgets_focus(&table->widgets, (Command){0});
}

static void grid_input(Table *table, const Input *input) {
    if (coach_key(table, input))
        return;
    switch (input->kind) {
    case INPUT_PRESS:
        if (shows_ending(table))
            dismiss_ending(table);
        else
            entry_point(table, input);
        break;
    case INPUT_RELEASE:
    case INPUT_MOTION:
    case INPUT_LEAVE:
    case INPUT_CANCEL:
        entry_point(table, input);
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

static int count_pieces(const Scene *scene, Side side) {
    return count_squares(scene_state(scene)->grid.pieces[side]);
}

static void add_menu_items(Table *table) {
    add_position_items(table);
    if (rules_die(table_game(table)->grid))
        add_dice_items(table);
}

static void change_rules(void *context) {
    Table *table = context;
    table->panels[PANEL_RULES]->open = false;
    show_page(table, PAGE_DESIGN);
}

static void draw_rules_button(Table *table, Rect *row) {
    if (!desk_has_only_table(table->desk))
        draw_button_at_right(&table->widgets, row,
                             (Button){"Change them in Design",
                                      .command = command(change_rules, table)});
}

static bool plan_checkup(const Game *game, const Position *start,
                         CheckupPlan *plan, Text *why) {
    (void)why;
    plan->rules = game->grid;
    plan->start = start ? *start : rules_start(game->grid);
    return true;
}

const GameScreen GRID_SCREEN = {.draw_watched = draw_watched_board,

                                .tell_turn = tell_grid_turn,
                                .figure = count_pieces,
                                .figure_size = SIZE_TITLE,
                                .card_height = SEAT_HEIGHT,
                                .has_die_tray = true,
                                .can_be_drawn = true,
                                .draw = draw_grid_screen,

                                .input = grid_input,
                                .add_menu_items = add_menu_items,

                                .draw_rules_button = draw_rules_button,
                                .plan_checkup = plan_checkup};
