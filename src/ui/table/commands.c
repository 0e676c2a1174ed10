#include "ui/table/commands.h"

#include "referee/flow.h"
#include "ui/console/console_view.h"
#include "ui/panels/files_panel.h"

Position shown_position(const Table *table) {
    return table->set_up.active
               ? rules_set_up(table_game(table)->grid, &table->set_up.position)
               : scene_state(&table->scene)->grid;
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

void table_let_go(Table *table) {
    table->entry.chosen = NO_SQUARE;
    table->entry.held = 0;
    table->entry.pressed_hand = table->entry.lacks_kind = false;
    table->entry.dropped_step = 0;
    banner_move_on(&table->note);
}

bool table_submit(Table *table, Action action) {
    Text why = {0};
    const bool made = referee_submit(action, &why);
    scene_make_plain(&table->live, &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
    return made;
}

void new_game(void *context) {
    Table *table = context;
    Text error = {0};
    referee_new(NULL, &error);
    banner_show_any(&table->problem, BANNER_ERROR, &error);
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
    else if (referee_ask_hint(&why) && referee_hint_is_pending())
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

void show_open(void *context) {
    const Table *table = context;
    files_panel_open(table->panels[PANEL_FILES]);
}

void show_save(void *context) {
    const Table *table = context;
    files_panel_save(table->panels[PANEL_FILES]);
}

void show_page(void *context, size_t kind) {
    Table *table = context;
    Page *left = table->pages[table->page], *entered = table->pages[kind];
    if (entered == left)
        return;
    if (left->leave)
        left->leave(left);
    table->page = (PageKind)kind;
    /* A click before the next frame must not reach the old page's controls. */
    widgets_cover(&table->widgets);
    widgets_focus(&table->widgets, (Command){0});
    if (entered->enter)
        entered->enter(entered);
}

void show_panel(void *context, size_t kind) {
    const Table *table = context;
    table->panels[kind]->open = true;
}

void raise_window(void *context, size_t role) {
    const Table *table = context;
    if (role == WINDOW_BLUE_CONSOLE || role == WINDOW_RED_CONSOLE)
        console_view_show(table->desk, (WindowRole)role);
    else
        desk_raise(table->desk, (WindowRole)role);
}

void quit(void *context) {
    const Table *table = context;
    desk_quit(table->desk);
}
