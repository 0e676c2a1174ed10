#include "ui/table/grid/set_up.h"

#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/notation.h"
#include "referee/referee.h"
#include "ui/panels/files_panel.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"

static void lay_out(SetUp *set_up, const Position *position) {
    set_up->pieces[BLUE] = position->pieces[BLUE];
    set_up->pieces[RED] = position->pieces[RED];
    set_up->mover = position_mover(position);
}

void toggle_set_up(void *context) {
    Table *table = context;

    const Position position = shown_position(table);
    table->set_up = (SetUp){.active = !table->set_up.active};
    table->stepping = (Stepping){0};
    lay_out(&table->set_up, &position);
    table_let_go(table);
}

static void set_up_or_play(Table *table, const State *start) {
    if (table->set_up.active)
        lay_out(&table->set_up, &start->grid);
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

void paste_position(void *context) {
    Table *table = context;
    Text pasted = {0};
    Text why = {0};
    State start;
    desk_paste(table->desk, &pasted);
    if (pasted.length == 0)
        refuse(&why, "The clipboard is empty. Copy a position first.");
    else if (position_parse(table_game(table)->grid, text_string(&pasted),
                            &start.grid, &why))
        set_up_or_play(table, &start);
    text_free(&pasted);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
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
        {"Paste a position", .command = command(paste_position, table)},
        {"Export a diagram…", .command = command(show_export, table)}};
    for (size_t i = 0; i < COUNT_OF(items); i++)
        menu_add(&table->menu, items[i]);
}

void set_up_paint(Table *table, Square square) {
    SetUp *set_up = &table->set_up;
    set_up->pieces[BLUE] &= ~square_bit(square);
    set_up->pieces[RED] &= ~square_bit(square);
    if (set_up->stroke != TOOL_REMOVE)
        set_up->pieces[set_up->stroke] |= square_bit(square);
}

void set_up_touch(Table *table, Square square) {
    SetUp *set_up = &table->set_up;
    const SetUpTool tool = set_up->tool;
    const bool places =
        tool != TOOL_REMOVE && !has_square(set_up->pieces[tool], square);
    set_up->stroke = places ? tool : TOOL_REMOVE;
    set_up_paint(table, square);
}

static void choose_tool(void *context, size_t tool) {
    SetUp *set_up = context;
    set_up->tool = (SetUpTool)tool;
}

static void choose_mover(void *context, size_t side) {
    SetUp *set_up = context;
    set_up->mover = (Side)side;
}

static void clear_board(void *context) {
    SetUp *set_up = context;
    set_up->pieces[BLUE] = set_up->pieces[RED] = 0;
}

static void lay_out_start(void *context) {
    Table *table = context;
    if (!table->set_up.active)
        return;
    const Position start = rules_start(table_game(table)->grid);
    lay_out(&table->set_up, &start);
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
    static const char *const LABELS[] = {"Blue", "Red", "Remove"};
    Button buttons[COUNT_OF(LABELS)];
    for (size_t i = 0; i < count; i++)
        buttons[i] =
            (Button){LABELS[i], choice(chosen.choose, chosen.context, i),
                     .style = i == chosen.value ? BUTTON_ON : BUTTON_PLAIN};
    flow_caption(widgets->canvas, area, caption);
    draw_button_row(widgets, cut_top(area, CONTROL_HEIGHT), buttons, count);
    cut_top(area, GAP);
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
    flow_choices(widgets, &area, "PLACE",
                 choice(choose_tool, set_up, set_up->tool), TOOL_REMOVE + 1);
    flow_choices(widgets, &area, "WHO MOVES",
                 choice(choose_mover, set_up, set_up->mover), SIDE_COUNT);
    flow_caption(widgets->canvas, &area, "BOARD");
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), boards,
                    COUNT_OF(boards));
    cut_top(&area, MARGIN + GAP);
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), exits,
                    COUNT_OF(exits));
    cut_top(&area, MARGIN);
    flow_note(table, &area);
}
