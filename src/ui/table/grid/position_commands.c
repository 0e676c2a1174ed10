#include "ui/table/grid/position_commands.h"

#include "base/memory.h"
#include "grid/notation.h"
#include "referee/referee.h"
#include "referee/save/transcript.h"
#include "ui/panels/files_panel.h"
#include "ui/table/commands.h"
#include "ui/table/grid/set_up.h"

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
    const size_t count = desk_has_only_table(table->desk) ? 1 : COUNT_OF(items);
    for (size_t i = 0; i < count; i++)
        menu_add(&table->menu, items[i]);
}
