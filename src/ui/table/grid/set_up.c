#include "ui/table/grid/set_up.h"

#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/referee.h"
#include "referee/save/transcript.h"
#include "ui/panels/files_panel.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"

#include <math.h>

enum { KIND_GAP = 4 };

void toggle_set_up(void *context) {
    Table *table = context;
    table->set_up = (SetUp){.active = !table->set_up.active,
                            .position = shown_position(table)};
    table->stepping = (Stepping){0};
    table_let_go(table);
}

static void set_up_or_play(Table *table, const State *start) {
    if (table->set_up.active)
        table->set_up.position = start->grid;
    else
        referee_new_from(table_game(table), start);
}

void flip_board(void *context) {
    const Table *table = context;
    Settings *settings = desk_settings(table->desk);
    settings->flipped = !settings->flipped;
}

void copy_position(void *context) {
    Table *table = context;
    const Position position = shown_position(table);
    Text text = {0};
    position_write(table_game(table)->grid, &position, &text);
    desk_copy(table->desk, text_string(&text));
    text_free(&text);
    banner_show(&table->note, BANNER_NEWS, "The position is on the clipboard.");
}

void table_take_text(Table *table, const char *text) {
    Text why = {0};
    State start;
    if (is_transcript(text))
        files_panel_take_record(table->panels[PANEL_FILES], text);
    else if (table->screen != &GRID_SCREEN)
        refuse(&why, "That text is not the record of a game.");
    else if (position_parse(table_game(table)->grid, text, &start.grid, &why))
        set_up_or_play(table, &start);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

void paste_position(void *context) {
    Table *table = context;
    Text pasted = {0};
    desk_paste(table->desk, &pasted);
    if (pasted.length == 0)
        banner_show(&table->note, BANNER_REFUSAL,
                    "The clipboard is empty. Copy a position or a game first.");
    else
        table_take_text(table, text_string(&pasted));
    text_free(&pasted);
}

static void show_export(void *context) {
    const Table *table = context;
    const Position position = shown_position(table);
    files_panel_export(table->panels[PANEL_FILES], &position);
}

void add_position_items(Table *table) {
    const MenuItem items[] = {
        {"Flip the board", .command = command(flip_board, table),
         .checked = desk_settings(table->desk)->flipped, .starts_group = true},
        {"Set up a position", .command = command(toggle_set_up, table),
         .checked = table->set_up.active},
        {"Copy the position", .command = command(copy_position, table)},
        {"Paste a position or game", .command = command(paste_position, table)},
        {"Export a diagram…", .command = command(show_export, table)}};
    for (size_t i = 0; i < COUNT_OF(items); i++)
        menu_add(&table->menu, items[i]);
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
    set_up_choose(set_up, (Piece){BLUE, MAN});
}

void set_up_choose(SetUp *set_up, Piece piece) {
    set_up->tool = piece.kind == WALL_KIND ? TOOL_WALL : (SetUpTool)piece.side;
    if (piece.kind != WALL_KIND)
        set_up->kind = piece.kind;
}

void set_up_paint(Table *table, Square square) {
    SetUp *set_up = &table->set_up;
    position_clear(&set_up->position, square);
    if (set_up->stroke == TOOL_WALL)
        set_up->position.walls |= square_bit(square);
    else if (set_up->stroke != TOOL_REMOVE)
        position_put(&set_up->position, square, (Side)set_up->stroke,
                     set_up->kind);
}

static bool holds_piece(const SetUp *set_up) {
    return set_up->tool == TOOL_BLUE || set_up->tool == TOOL_RED;
}

void set_up_touch(Table *table, Square square) {
    SetUp *set_up = &table->set_up;
    const Bitboard alike =
        holds_piece(set_up)
            ? position_pieces(&set_up->position, (Side)set_up->tool,
                              1U << set_up->kind)
            : set_up->position.walls;
    set_up->stroke = has_square(alike, square) ? TOOL_REMOVE : set_up->tool;
    set_up_paint(table, square);
}

static void choose_kind(void *context, size_t kind) {
    SetUp *set_up = context;
    set_up_choose(
        set_up, (Piece){set_up->tool == TOOL_RED ? RED : BLUE, (unsigned)kind});
}

/* Returns the most that the hand of the tool's piece holds: 0 unless limited.
 */
static unsigned hand_limit(const Table *table) {
    const SetUp *set_up = &table->set_up;
    const Position start = rules_start(table_game(table)->grid);
    return holds_piece(set_up)
               ? start.hands[set_up->tool][set_up->kind] % ANY_HAND
               : 0;
}

static void change_hand(void *context, size_t adds) {
    Table *table = context;
    SetUp *set_up = &table->set_up;
    if (!set_up->active || !hand_limit(table))
        return;
    uint8_t *count = &set_up->position.hands[set_up->tool][set_up->kind];
    if (adds ? *count < hand_limit(table) : *count > 0)
        *count = (uint8_t)(adds ? *count + 1 : *count - 1);
}

static void choose_tool(void *context, size_t tool) {
    SetUp *set_up = context;
    set_up->tool = (SetUpTool)tool;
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

static void flow_choices(Widgets *widgets, Rect *area, const char *caption,
                         Command chosen, size_t count) {
    static const char *const LABELS[] = {"Blue", "Red", "Remove", "Wall"};
    Button buttons[COUNT_OF(LABELS)];
    for (size_t i = 0; i < count; i++)
        buttons[i] =
            (Button){LABELS[i], choice(chosen.choose, chosen.context, i),
                     .style = i == chosen.value ? BUTTON_ON : BUTTON_PLAIN};
    flow_caption(widgets->canvas, area, caption);
    draw_button_row(widgets, cut_top(area, CONTROL_HEIGHT), buttons, count);
    cut_top(area, GAP);
}

static void flow_kinds(Table *table, Rect *area) {
    const RuleSpec *spec = table->layout.spec;
    SetUp *set_up = &table->set_up;
    Rect row = cut_top(area, CONTROL_HEIGHT);
    const float width = (row.width + KIND_GAP) / (float)spec->kind_count;
    Piece piece = {set_up->tool == TOOL_RED ? RED : BLUE, MAN};
    for (; piece.kind < spec->kind_count; piece.kind++) {
        const Rect rect = cut_left(&row, width - KIND_GAP);
        const float size = fminf(rect.width, rect.height);
        draw_button(
            &table->widgets, rect,
            (Button){"", .command = choice(choose_kind, set_up, piece.kind)});
        draw_piece(table->widgets.canvas, spec, piece,
                   rect_around(rect_centre(rect), size, size), 1);
        if (holds_piece(set_up) && piece.kind == set_up->kind)
            canvas_outline(table->widgets.canvas, rect_inset(rect, -2),
                           CONTROL_RADIUS + 2, 2, COLOUR_GOLD);
        cut_left(&row, KIND_GAP);
    }
    cut_top(area, GAP);
}

static void flow_hand(Table *table, Rect *area) {
    const SetUp *set_up = &table->set_up;
    Widgets *widgets = &table->widgets;
    Rect row = cut_top(area, CONTROL_HEIGHT);
    const Button buttons[] = {
        {"Fewer", .command = choice(change_hand, table, false)},
        {"Add", .command = choice(change_hand, table, true)}};
    draw_textf(widgets->canvas, cut_left(&row, row.width * 0.45F), ALIGN_LEFT,
               regular_pen(SIZE_BODY, COLOUR_TEXT), "%u in hand",
               set_up->position.hands[set_up->tool][set_up->kind]);
    draw_button_row(widgets, row, buttons, COUNT_OF(buttons));
    cut_top(area, GAP);
}

static void flow_tools(Table *table, Rect *area) {
    const RuleSpec *spec = table->layout.spec;
    SetUp *set_up = &table->set_up;
    flow_choices(
        &table->widgets, area, "PLACE",
        choice(choose_tool, set_up, set_up->tool),
        1 + (spec && spec_makes_walls(spec) ? TOOL_WALL : TOOL_REMOVE));
    if (spec && spec->kind_count > 1)
        flow_kinds(table, area);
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
        {"Run lab", command(show_lab, table), .disabled = !is_playable},
        {"Cancel", .command = command(toggle_set_up, table)}};
    flow_tools(table, &area);
    flow_choices(widgets, &area, "WHO MOVES",
                 choice(choose_mover, set_up, set_up->position.mover),
                 SIDE_COUNT);
    flow_caption(widgets->canvas, &area, "BOARD");
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), boards,
                    COUNT_OF(boards));
    cut_top(&area, MARGIN + GAP);
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), exits,
                    COUNT_OF(exits));
    cut_top(&area, MARGIN);
    flow_note(table, &area);
}
