#include "ui/table/commands.h"

#include "grid/notation.h"
#include "referee/flow.h"
#include "referee/hints.h"
#include "ui/files/files_panel.h"
#include "ui/lab/lab_panel.h"
#include "ui/table/panels/number.h"

Position shown_position(const Table *table) {
    if (table->set_up.active)
        return set_up_position(table);
    return table->scene.record->steps[table->scene.step].state.grid;
}

bool can_undo(const Table *table) {
    return !table->set_up.active &&
           referee_undo_target(NULL) != table->live.step;
}

bool can_redo(const Table *table) {
    return !table->set_up.active && referee_redo_target() != table->live.step;
}

bool person_may_act(const Table *table) {
    return referee_due() == DUE_PERSON && !scene_is_rolling(&table->live) &&
           !table->stepping.looks_back && !table->set_up.active;
}

bool table_submit(Table *table, Action action) {
    Text why = {0};
    const bool made = referee_submit(action, &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
    return made;
}

void table_start_game(Table *table, const char *name) {
    Text error = {0};
    referee_new(name, &error);
    banner_show_any(&table->problem, BANNER_ERROR, &error);
}

void new_game(void *context) {
    table_start_game(context, NULL);
}

static void start_pig_to(Table *table, size_t unused, uint64_t goal) {
    (void)unused;
    if (!table_is_pig(table))
        return;
    Game game = game_copy(table_game(table));
    game.pig.goal = (int)goal;
    referee_new_from(&game, NULL);
    game_free(&game);
}

void ask_for_goal(void *context) {
    Table *table = context;
    ask_number(table,
               (Question){.title = "The winning score",
                          .verb = "Start a new game",
                          .least = PIG_LEAST_GOAL,
                          .most = PIG_MOST_GOAL,
                          .usual = {30, 50, 100, 200},
                          .offered = (uint64_t)table_game(table)->pig.goal,
                          .answer = start_pig_to});
}

void undo(void *context) {
    if (can_undo(context))
        referee_seek(referee_undo_target(NULL));
}

void redo(void *context) {
    if (can_redo(context))
        referee_seek(referee_redo_target());
}

void ask_hint(void *context) {
    Table *table = context;
    Text why = {0};
    if (table->stepping.looks_back || table->set_up.active)
        refuse(&why, "Hints are for the live game.");
    else if (advice_ask_hint(&why) && advice_hint_is_pending())
        banner_show(&table->note, BANNER_HINT, "Looking for a good choice…");
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

void toggle_pause(void *context) {
    const Table *table = context;
    if (referee_due() == DUE_PAUSED)
        referee_pause(false);
    else if (record_people(table->live.record) == 0)
        referee_pause(true);
}

void flip_board(void *context) {
    const Table *table = context;
    Settings *settings = desk_settings(table->desk);
    if (!table_is_pig(table))
        settings->flipped = !settings->flipped;
}

void copy_position(void *context) {
    Table *table = context;
    if (table_is_pig(table))
        return;
    const Position position = shown_position(table);
    Text text = {0};
    position_write(table_game(table)->grid, &position, &text);
    desk_copy(table->desk, text_string(&text));
    text_free(&text);
    banner_show(&table->note, BANNER_NEWS, "The position is on the clipboard.");
}

void paste_position(void *context) {
    Table *table = context;
    if (table_is_pig(table))
        return;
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

void show_open(void *context) {
    const Table *table = context;
    files_panel_open(table->panels[PANEL_FILES]);
}

void show_save(void *context) {
    const Table *table = context;
    files_panel_save(table->panels[PANEL_FILES]);
}

void show_export(void *context) {
    const Table *table = context;
    if (table_is_pig(table))
        return;
    const Position position = shown_position(table);
    files_panel_export(table->panels[PANEL_FILES], &position);
}

void show_lab(void *context) {
    const Table *table = context;
    if (table->set_up.active) {
        const Position position = set_up_position(table);
        lab_panel_show(table->panels[PANEL_LAB], &position);
    } else {
        lab_panel_show(table->panels[PANEL_LAB], NULL);
    }
}

void show_panel(void *context, size_t kind) {
    const Table *table = context;
    table->panels[kind]->open = true;
}

void raise_window(void *context, size_t role) {
    const Table *table = context;
    desk_raise(table->desk, (WindowRole)role);
}

void quit(void *context) {
    const Table *table = context;
    desk_quit(table->desk);
}
