/* The screen of a grid game: the board, and the sidebar beside it. */
#include "grid/english/move_prose.h"
#include "grid/english/nouns.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/flow.h"
#include "ui/board/board_painter.h"
#include "ui/felt.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/table/grid/arrivals.h"
#include "ui/table/grid/move_entry.h"
#include "ui/table/grid/move_list.h"
#include "ui/table/grid/position_commands.h"
#include "ui/table/grid/set_up.h"
#include "ui/table/grid/stage.h"
#include "ui/table/real_dice.h"
#include "ui/table/sidebar.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum {
    SEAT_HEIGHT = 60,
    TIGHT_SEAT_HEIGHT = 50,
    TRAY_HEIGHT = 92,
    TIGHT_TRAY_HEIGHT = 56,
    LEAST_STAGE_WIDTH = 340
};

/* What is true of every one of the mover's actions, if there are any. */
typedef struct {
    bool capture, place;
} Duties;

static Duties duties_in(const Rules *rules, const Position *position) {
    GridActionList list;
    rules_actions(rules, position, &list);
    Duties all = {list.count > 0, list.count > 0};
    for (size_t i = 0; i < list.count && (all.capture || all.place); i++) {
        const GridAction action = list.actions[i];
        if (!changes_board(action))
            return (Duties){false, false};
        const MoveEffect effect = rules_effect(rules, position, action);
        all.capture &= effect.removed || effect.converted;
        all.place &= is_placement(action) || effect.wall == action.to;
    }
    return all;
}

static void tell_of_follower(const RuleSpec *spec, const Position *position,
                             Text *out) {
    text_addf(
        out, "Now the %s: ", move_noun(&spec->moves[position->follower]).chars);
    describe_follower(spec, position, out);
    text_add(out, ". Choose a marked square.");
}

static void tell_of_moves(const TurnSpec *turn, const Position *position,
                          Duties duties, Text *out) {
    const unsigned moves = turn_length(turn, position);
    const unsigned left = moves - position->moves_made;
    if (position->chain != NO_SQUARE)
        text_addf(out, "The piece on %s %s. ",
                  square_name(position->chain).chars,
                  turn->chain == CHAIN_REQUIRED ? "must capture again"
                                                : "may capture again, or pass");
    else if (turn->must_capture && duties.capture)
        text_add(out, "This move must be a capture.\n");
    else if (moves > 1)
        text_addf(out, "%u move%s left in this turn.\n", left, plural(left));
}

static void tell_turn(const Scene *scene, Status *status) {
    const Game *game = &scene->record->game;
    const Position *position = &scene_state(scene)->grid;
    const Side mover = scene_mover(scene);
    const bool must_roll = rules_die(game->grid) && !position->die;
    const RuleSpec *spec = rules_spec(game->grid);
    const Duties duties =
        spec ? duties_in(rules_for_search(game->grid), position) : (Duties){0};
    text_addf(&status->headline, "%s to %s", side_name(mover),
              must_roll      ? "roll"
              : duties.place ? "place"
                             : "move");
    if (spec && position->follower) {
        tell_of_follower(spec, position, &status->detail);
        return;
    }
    if (spec)
        tell_of_moves(&spec->turn, position, duties, &status->detail);
    game_aim(game, mover, &status->detail);
}

static bool computer_is_thinking(const Table *table) {
    const Scene *live = &table->live;
    if (referee_due() != DUE_AUTOMATIC ||
        record_is_person(live->record, scene_mover(live)))
        return false;
    return !rules_die(table_game(table)->grid) || scene_state(live)->grid.die;
}

/* A person who waits for nothing still needs to be told what to do. */
static void tell_of_study(Text *detail) {
    Text words = {0};
    if (referee_due() == DUE_PERSON && !referee_hint_is_pending() &&
        detail->length > 0)
        text_addf(&words, "%s ", text_string(detail));
    if (referee_tell_of_study(&words)) {
        text_truncate(detail, 0);
        text_add(detail, text_string(&words));
    }
    text_free(&words);
}

static void flow_grid_status(const Table *table, Rect *area) {
    Status status = table_status(table);
    if (table->stepping.looks_back) {
        review_explain(table, &status.detail);
    } else if (!scene_is_rolling(&table->live) && computer_is_thinking(table)) {
        text_truncate(&status.headline, 0);
        text_addf(&status.headline, "%s is thinking…",
                  side_name(scene_mover(&table->live)));
    }
    if (!table->stepping.looks_back && !scene_is_over(&table->live))
        tell_of_study(&status.detail);
    flow_status(table->widgets.canvas, area, &status);
    status_free(&status);
}

static bool can_pass(const Table *table) {
    const Position position = shown_position(table);
    GridAction action = {.kind = GRID_PASS};
    return person_may_act(table) &&
           rules_allow(table_game(table)->grid, &position, &action, NULL);
}

static void pass(void *context) {
    Table *table = context;
    if (person_may_act(table))
        table_submit(table, (Action){.kind = ACTION_GRID,
                                     .side = scene_mover(&table->live),
                                     .grid = {.kind = GRID_PASS}});
}

static void agree_draw(void *context) {
    Table *table = context;
    table_submit(table, (Action){.kind = ACTION_DRAW,
                                 .side = scene_mover(&table->live)});
}

static void open_draw_menu(void *context) {
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    menu_add(menu, (MenuItem){.label = "Agree a draw",
                              .command = command(agree_draw, context)});
    menu_add(menu, (MenuItem){.label = "Keep playing"});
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
    flow_grid_status(table, &area);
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

static void draw_grid_screen(Table *table, Rect area) {
    const Rules *rules = table_game(table)->grid;
    const bool flipped = desk_settings(table->desk)->flipped;
    const float widest = board_layout(area, rules, flipped).whole.width;
    Rect sidebar = cut_sidebar(&area, fmaxf(widest, LEAST_STAGE_WIDTH));
    const float height = board_layout(area, rules, flipped).whole.height;
    sidebar = rect_around(rect_centre(sidebar), sidebar.width,
                          fminf(sidebar.height, fmaxf(height, ROOMY_HEIGHT)));
    flow_problem(table, &area);
    table->layout = board_layout(area, rules, flipped);
    move_list_follow(table);
    draw_grid_stage(table);
    if (table->set_up.active)
        draw_set_up(table, sidebar);
    else
        draw_sidebar(table, sidebar);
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
        table->ending_dismissed = true;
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
    switch (input->kind) {
    case INPUT_PRESS:
        if (shows_ending(table))
            table->ending_dismissed = true;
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

static void draw_thumbnail(Canvas *canvas, Rect room, const Game *game,
                           const State *state) {
    const BoardLayout layout = board_layout(room, game->grid, false);
    draw_board(canvas, &layout);
    draw_pieces(canvas, &layout, &state->grid);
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
                                .draw_thumbnail = draw_thumbnail,
                                .tell_turn = tell_turn,
                                .figure = count_pieces,
                                .figure_size = SIZE_TITLE,
                                .card_height = SEAT_HEIGHT,
                                .has_die_tray = true,
                                .draw = draw_grid_screen,
                                .input = grid_input,
                                .add_menu_items = add_menu_items,

                                .draw_rules_button = draw_rules_button,
                                .plan_checkup = plan_checkup};
