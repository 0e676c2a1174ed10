#include "ui/table/grid/set_up.h"

#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/traits.h"
#include "referee/referee.h"
#include "ui/design/design.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"

void toggle_set_up(void *context) {
    Table *table = context;
    table->set_up = (SetUp){.active = !table->set_up.active,
                            .position = shown_position(table)};
    table->stepping = (Stepping){0};
    table_let_go(table);
}

void set_up_follow_rules(Table *table) {
    SetUp *set_up = &table->set_up;
    if (!set_up->active)
        return;
    const Rules *rules = table_game(table)->grid;
    const RuleSpec *spec = rules_spec(rules);
    const Position start = rules_start(rules);
    memcpy(set_up->position.hands, start.hands, sizeof start.hands);
    for (Square square = 0; spec && square < SQUARE_COUNT; square++)
        if (position_kind(&set_up->position, square) >= spec->kind_count)
            position_set_kind(&set_up->position, square, MAN);
    set_up->position.walls &= spec && spec_makes_walls(spec) ? ~0ULL : 0;
    set_up->brush = (Brush){0};
}

void set_up_paint(Table *table, Square square) {
    brush_paint(&table->set_up.brush, &table->set_up.position, square);
}

void set_up_touch(Table *table, Square square) {
    brush_begin(&table->set_up.brush, &table->set_up.position, square);
    set_up_paint(table, square);
}

/* Returns the most that the hand of the tool's piece holds: 0 unless limited.
 */
static unsigned hand_limit(const Table *table) {
    const Brush *brush = &table->set_up.brush;
    const Position start = rules_start(table_game(table)->grid);
    return brush->tool == TOOL_PIECE
               ? start.hands[brush->piece.side][brush->piece.kind] % ANY_HAND
               : 0;
}

static uint8_t *chosen_hand(SetUp *set_up) {
    const Piece piece = set_up->brush.piece;
    return &set_up->position.hands[piece.side][piece.kind];
}

static void change_hand(void *context, size_t adds) {
    Table *table = context;
    if (!table->set_up.active || !hand_limit(table))
        return;
    uint8_t *count = chosen_hand(&table->set_up);
    if (adds ? *count < hand_limit(table) : *count > 0)
        *count = (uint8_t)(adds ? *count + 1 : *count - 1);
}

static void open_kinds(void *context) {
    Table *table = context;
    add_kind_items(menu_open(&table->menu, &table->widgets),
                   &table->set_up.brush, rules_spec(table_game(table)->grid));
}

static void choose_mover(void *context, size_t side) {
    SetUp *set_up = context;
    set_up->position.mover = (uint8_t)side;
}

static void clear_board(void *context) {
    SetUp *set_up = context;
    for (Bitboard rest = position_area(&set_up->position); rest;)
        position_clear(&set_up->position, take_square(&rest));
}

static void lay_out_start(void *context) {
    Table *table = context;
    if (table->set_up.active)
        table->set_up.position = rules_start(table_game(table)->grid);
}

static void play(void *context) {
    const Table *table = context;
    if (table->set_up.active)
        referee_new_from(table_game(table),
                         &(State){.grid = shown_position(table)});
}

static void examine(void *context) {
    Table *table = context;
    if (!table->set_up.active)
        return;
    const Position position = shown_position(table);
    design_examine(table, &position);
}

/* Returns whether the position can be played from. */
static bool flow_verdict(Table *table, Rect *area) {
    const Rules *rules = table_game(table)->grid;
    const Position position = shown_position(table);
    const Outcome outcome = rules_judge(rules, &position, NULL);
    Status status = {.colour = COLOUR_GOLD};
    text_add(&status.headline, "Setting up");
    if (is_over(outcome)) {
        text_add(&status.detail, "Already over: ");
        describe_ending(rules, &position, outcome, &status.detail);
    } else {
        text_add(&status.detail, "Click, drag or type squares to place pieces, "
                                 "and again to remove them.");
    }
    flow_status(table->widgets.canvas, area, &status);
    status_free(&status);
    return !is_over(outcome);
}

static void flow_mover(Widgets *widgets, Rect *area, SetUp *set_up) {
    Button buttons[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++)
        buttons[side] = (Button){
            side_name(side), choice(choose_mover, set_up, side),
            .style = side == set_up->position.mover ? BUTTON_ON : BUTTON_PLAIN};
    flow_caption(widgets->canvas, area, "WHO MOVES");
    draw_button_row(widgets, cut_top(area, CONTROL_HEIGHT), buttons,
                    SIDE_COUNT);
    cut_top(area, GAP);
}

static void flow_hand(Table *table, Rect *area) {
    Widgets *widgets = &table->widgets;
    Rect row = cut_top(area, CONTROL_HEIGHT);
    const Button buttons[] = {
        {"Fewer", .command = choice(change_hand, table, false)},
        {"Add", .command = choice(change_hand, table, true)}};
    draw_textf(widgets->canvas, cut_left(&row, row.width * 0.45F), ALIGN_LEFT,
               regular_pen(SIZE_BODY, COLOUR_TEXT), "%u in hand",
               *chosen_hand(&table->set_up));
    draw_button_row(widgets, row, buttons, COUNT_OF(buttons));
    cut_top(area, GAP);
}

static void flow_tools(Table *table, Rect *area) {
    const RuleSpec *spec = table->layout.spec;
    flow_caption(table->widgets.canvas, area, "PLACE");
    cut_top(area, GAP / 2.0F);
    draw_tool_row(&table->widgets, cut_top(area, TOOL_ROW_HEIGHT),
                  (ToolRow){&table->set_up.brush, spec, spec_makes_walls(spec),
                            .open_kinds = command(open_kinds, table)});
    cut_top(area, GAP);
    if (hand_limit(table))
        flow_hand(table, area);
}

void draw_set_up(Table *table, Rect area) {
    Widgets *widgets = &table->widgets;
    SetUp *set_up = &table->set_up;
    const bool is_playable = flow_verdict(table, &area);
    const Button boards[] = {
        {"Clear", .command = command(clear_board, set_up)},
        {"Usual start", .command = command(lay_out_start, table)}};
    const Button exits[] = {
        {"Play", command(play, table), BUTTON_MAIN, .disabled = !is_playable},
        {"Run lab", command(examine, table), .disabled = !is_playable},
        {"Cancel", .command = command(toggle_set_up, table)}};
    flow_tools(table, &area);
    flow_mover(widgets, &area, set_up);
    flow_caption(widgets->canvas, &area, "BOARD");
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), boards,
                    COUNT_OF(boards));
    cut_top(&area, MARGIN + GAP);
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), exits,
                    COUNT_OF(exits));
    cut_top(&area, MARGIN);
    flow_note(table, &area);
}
