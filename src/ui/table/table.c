#include "ui/table/table.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "ui/files/files_panel.h"
#include "ui/lab/lab_panel.h"
#include "ui/table/commands.h"
#include "ui/table/events.h"
#include "ui/table/grid/screen.h"
#include "ui/table/panels/number.h"
#include "ui/table/panels/panels.h"
#include "ui/table/pig/screen.h"
#include "ui/table/shortcuts.h"
#include "ui/table/toolbar.h"
#include "ui/theme.h"

#include <stdlib.h>

/* Pig speaks of "you" to a person who plays the computer. */
static Audience audience_of(const Record *record) {
    if (record->game.kind != GAME_PIG || record_people(record) != 1)
        return AUDIENCE_ALL;
    return record_is_person(record, BLUE) ? AUDIENCE_BLUE : AUDIENCE_RED;
}

static void renew_scenes(Table *table, double now) {
    const Record *record = referee_record();
    const Stepping *stepping = &table->stepping;
    table->live =
        scene_at(record, record->length, desk_motion(table->desk), now);
    table->scene = table->live;
    if (stepping->looks_back ||
        (stepping->motion.step > 0 && stepping->motion.step == record->length))
        table->scene = scene_at(record, stepping->step, &stepping->motion, now);
    table->live.audience = table->scene.audience = audience_of(record);
}

static Panel *open_panel(const Table *table) {
    for (size_t i = 0; i < PANEL_COUNT; i++)
        if (table->panels[i]->open)
            return table->panels[i];
    return NULL;
}

static void draw(View *view, Canvas *canvas) {
    Table *table = (Table *)view;
    Rect area = canvas_bounds(canvas);
    lab_panel_watch(table->panels[PANEL_LAB]);
    renew_scenes(table, canvas_now(canvas));
    ledger_follow(&table->ledger, &table->live);
    widgets_begin(&table->widgets, canvas);
    canvas_fill(canvas, area, 0, COLOUR_WINDOW);
    draw_toolbar(table, cut_top(&area, TOOLBAR_HEIGHT));
    area = rect_inset(area, MARGIN);
    if (table_is_pig(table))
        draw_pig_screen(table, area);
    else
        draw_grid_screen(table, area);
    if (open_panel(table))
        panel_draw(open_panel(table), &table->widgets);
    else if (table->menu.open)
        menu_draw(&table->menu, &table->widgets);
    scene_keep_moving(&table->live, canvas);
    scene_keep_moving(&table->scene, canvas);
}

/* Returns whether that was all the input was for: nobody means to roll or hold
 * on dice that they have not seen. */
static bool skip_animation(Table *table, const Input *input) {
    if (input->kind != INPUT_PRESS && input->kind != INPUT_KEY)
        return false;
    const bool was_rolling = scene_is_rolling(&table->live);
    desk_skip(table->desk);
    table->stepping.motion.step = 0;
    renew_scenes(table, desk_now(table->desk));
    return was_rolling && table_is_pig(table) && is_pig_decision(input);
}

static void game_input(Table *table, const Input *input) {
    const bool is_key = input->kind == INPUT_KEY;
    if (skip_animation(table, input))
        return;
    if (is_key && input->control)
        run_shortcut(table, input);
    else if (is_key && input->key == KEY_F1)
        show_panel(table, PANEL_HELP);
    else if (widgets_input(&table->widgets, input))
        return;
    else if (table_is_pig(table))
        pig_input(table, input);
    else
        grid_input(table, input);
}

static void drop_file(Table *table, const char *path) {
    menu_close(&table->menu);
    for (size_t i = 0; i < PANEL_COUNT; i++)
        table->panels[i]->open = false;
    files_panel_drop(table->panels[PANEL_FILES], path);
}

static void handle_input(View *view, const Input *input) {
    Table *table = (Table *)view;
    Panel *panel = open_panel(table);
    renew_scenes(table, desk_now(table->desk));
    /* A drag ends if its release will go elsewhere. */
    if (panel || table->menu.open)
        table->hand.pressed = NO_SQUARE;
    if (input->kind == INPUT_DROP)
        drop_file(table, input->text);
    else if (input->kind == INPUT_KEY && input->control && input->key == 'q')
        quit(table);
    else if (panel)
        panel_input(panel, &table->widgets, input);
    else if (table->menu.open)
        menu_input(&table->menu, &table->widgets, input);
    else
        game_input(table, input);
}

static void title(const View *view, Text *out) {
    const Table *table = (const Table *)view;
    text_addf(out, "%s - Parlour", game_title(table_game(table)));
}

static void destroy(View *view) {
    Table *table = (Table *)view;
    observers_detach(table_observe, table);
    for (size_t i = 0; i < PANEL_COUNT; i++)
        table->panels[i]->destroy(table->panels[i]);
    review_free(&table->review);
    ledger_free(&table->ledger);
    banner_hide(&table->note);
    banner_hide(&table->problem);
    catalogue_free(&table->catalogue);
    menu_close(&table->menu);
    widgets_free(&table->widgets);
    free(table);
}

View *table_create(Desk *desk) {
    Table *table = allocate(1, sizeof *table);
    table->view = (View){draw, handle_input, title, destroy};
    table->desk = desk;
    table->live.record = referee_record();
    table->hand = hand_empty();
    table->panels[PANEL_FILES] = files_panel_create(desk);
    table->panels[PANEL_LAB] = lab_panel_create(desk);
    table->panels[PANEL_RULES] = rules_panel_create(table);
    table->panels[PANEL_HELP] = help_panel_create(table);
    table->panels[PANEL_NUMBER] = number_panel_create(table);
    table->panels[PANEL_DICE] = dice_panel_create(table);
    observers_attach(table_observe, table);
    return &table->view;
}
