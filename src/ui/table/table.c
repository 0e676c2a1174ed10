#include "ui/table/table.h"

#include "base/memory.h"
#include "base/paths.h"
#include "referee/referee.h"
#include "ui/design/design.h"
#include "ui/gallery/gallery.h"
#include "ui/panels/files_panel.h"
#include "ui/panels/name_panel.h"
#include "ui/panels/number_panel.h"
#include "ui/share/share_panel.h"
#include "ui/table/commands.h"
#include "ui/table/grid/move_entry.h"
#include "ui/table/grid/position_commands.h"
#include "ui/table/grid/set_up.h"
#include "ui/table/sidebar.h"
#include "ui/table/table_panels.h"
#include "ui/table/table_state.h"
#include "ui/table/toolbar.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Drops what was about the position that has just been left. */
static void move_on(Table *table) {
    table->has_hint = false;
    table->finale = (Finale){0};
    table->real_dice = (RealDice){0};
    table->coach.has_review = false;
    table_let_go(table);
}

/* Drops what was about actions that may no longer be the game's. */
static void forget_actions(Table *table) {
    move_on(table);
    table->stepping = (Stepping){0};
    table->lull.headway = (Headway){0};
    table->entry = entry_empty();
    table->layout.spec = NULL; /* it may have gone with the rules */
    ledger_free(&table->ledger);
}

static void begin_game(Table *table) {
    const GameScreen *screen = screen_for(table_game(table)->kind);
    /* A click before the next frame must not reach another kind's controls. */
    if (screen != table->screen)
        widgets_cover(&table->widgets);
    table->screen = screen;
    forget_actions(table);
    widgets_focus(&table->widgets, (Command){0});
    table->set_up.active = false;
    table->lull = (Lull){0};
    table->was_flipped = desk_settings(table->desk)->flipped;
    menu_close(&table->menu);
    banner_hide(&table->note);
    banner_hide(&table->problem);
}

static void show_problem(Table *table, BannerKind kind, const char *text) {
    Text brief = {0};
    text_add_without_folder(&brief, text, game_rules_file(table_game(table)));
    /* Earlier news, such as "Reloaded", would now mislead. */
    banner_hide(&table->note);
    banner_show_any(&table->problem, kind, &brief);
}

static void show_note(Table *table, BannerKind kind, const char *narration) {
    Text words = {0};
    text_add(&words, narration);
    scene_rename(&table->live, &words);
    banner_show_any(&table->note, kind, &words);
}

static void show_message(Table *table, const Event *event) {
    switch (event->kind) {
    case EVENT_HINT:
        table->has_hint = action_is_move(event->hint);
        table->hint = event->hint.grid;
        show_note(table, BANNER_HINT, event->text);
        break;
    case EVENT_RULES:
        banner_hide(&table->problem);
        banner_show(&table->note, BANNER_NEWS, event->text);
        break;
    case EVENT_BRANCH:
        banner_show(&table->note, BANNER_NEWS,
                    desk_has_only_table(table->desk)
                        ? "Playing on from here."
                        : "Playing on from here. The original is kept in the "
                          "gallery, under Saved.");
        break;
    case EVENT_ANSWER:
        show_note(table, BANNER_NEWS, event->text);
        break;
    case EVENT_NOTICE:
        banner_show(&table->note, BANNER_NEWS, event->text);
        break;
    case EVENT_PROBLEM:
        show_problem(table, BANNER_ERROR, event->text);
        break;
    case EVENT_CONFLICT:
        show_problem(table, BANNER_CONFLICT, event->text);
        break;
    default:
        break;
    }
}

static void observe(void *context, const Event *event) {
    Table *table = context;
    switch (event->kind) {
    case EVENT_NEW:
    case EVENT_OPEN:
    case EVENT_BRANCH:
        begin_game(table);
        break;
    case EVENT_UNDO:
    case EVENT_REDO:
        forget_actions(table);
        break;
    case EVENT_RULES:
        forget_actions(table);
        set_up_follow_rules(table);
        break;
    case EVENT_ACTION:
        move_on(table);
        table->finale.is_fresh = true;
        table->entry.shows_cursor &=
            !is_over(record_now(event->record)->outcome);
        break;
    case EVENT_SEATS:
        move_on(table);
        table->was_flipped = desk_settings(table->desk)->flipped;
        break;
    default:
        break;
    }
    show_message(table, event);
}

static Audience audience_of(const Record *record) {
    if (record_people(record) != 1)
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
    table->live.settings = table->scene.settings = desk_settings(table->desk);
}

static Panel *open_panel(const Table *table) {
    for (size_t i = 0; i < PANEL_COUNT; i++)
        if (table->panels[i]->open)
            return table->panels[i];
    return NULL;
}

static void draw_game(Page *page, Rect window) {
    Table *table = page->table;
    const bool was_asking = is_command(table->first_stop);
    table->first_stop = (Command){0};
    flow_toolbar(table, &window);
    table->screen->draw(
        table, rect_inset(window, sidebar_is_compact(table) ? GAP : MARGIN));
    /* Or Enter, meant for the board, would answer the next question too. */
    if (was_asking && !is_command(table->first_stop) && !open_panel(table))
        widgets_focus(&table->widgets, (Command){0});
    scene_keep_moving(&table->live, table->widgets.canvas);
    scene_keep_moving(&table->scene, table->widgets.canvas);
}

static void draw(View *view, Canvas *canvas) {
    Table *table = (Table *)view;
    Page *page = table->pages[table->page];
    const Rect area = canvas_bounds(canvas);
    renew_scenes(table, canvas_now(canvas));
    widgets_begin(&table->widgets, canvas);
    canvas_fill(canvas, area, 0, COLOUR_WINDOW);
    page->draw(page, area);
    if (open_panel(table))
        panel_draw(open_panel(table), &table->widgets);
    else if (table->menu.open)
        menu_draw(&table->menu, &table->widgets);
}

/* Returns whether that was all the input was for: nobody means to roll or hold
 * on dice that they have not seen. */
static bool skip_animation(Table *table, const Input *input) {
    if (input->kind != INPUT_PRESS && input->kind != INPUT_KEY)
        return false;
    const bool was_rolling = scene_is_rolling(&table->live);
    desk_skip(table->desk);
    table->finale.is_fresh &= !table->finale.was_shown;
    table->stepping.motion.step = 0;
    renew_scenes(table, desk_now(table->desk));
    return was_rolling && table->screen->is_decision &&
           table->screen->is_decision(input);
}

/* A question is answered by keyboard without a tour of the toolbar. */
static bool tabs_to_question(Table *table, const Input *input) {
    if (input->kind != INPUT_KEY || input->key != KEY_TAB || input->shift ||
        is_command(table->widgets.focused) || !is_command(table->first_stop))
        return false;
    widgets_focus(&table->widgets, table->first_stop);
    return true;
}

static void game_input(Page *page, const Input *input) {
    Table *table = page->table;
    const bool is_key = input->kind == INPUT_KEY;
    if (skip_animation(table, input) || tabs_to_question(table, input))
        return;
    if (is_key && input->control)
        run_shortcut(table, input);
    else if (!widgets_input(&table->widgets, input))
        table->screen->input(table, input);
}

static void take_drop(Table *table, const Input *input) {
    show_page(table, PAGE_GAME);
    menu_close(&table->menu);
    for (size_t i = 0; i < PANEL_COUNT; i++)
        table->panels[i]->open = false;
    if (input->kind == INPUT_DROP)
        files_panel_drop(table->panels[PANEL_FILES], input->text);
    else
        table_take_text(table, input->text);
}

static void handle_input(View *view, const Input *input) {
    Table *table = (Table *)view;
    Panel *panel = open_panel(table);
    renew_scenes(table, desk_now(table->desk));
    /* A drag ends if its release will go elsewhere. */
    if (panel || table->menu.open) {
        table->entry.pressed = NO_SQUARE;
        table->entry.pressed_hand = false;
    }
    if (input->kind == INPUT_DROP || input->kind == INPUT_DROP_TEXT)
        take_drop(table, input);
    else if (shortcut_works_anywhere(input))
        run_shortcut(table, input);
    else if (panel)
        panel_input(panel, &table->widgets, input);
    else if (table->menu.open)
        menu_input(&table->menu, &table->widgets, input);
    else if (input->kind == INPUT_KEY && input->key == KEY_F1)
        show_panel(table, PANEL_HELP);
    else
        table->pages[table->page]->input(table->pages[table->page], input);
}

double table_tick(View *view, double now) {
    Page *const *pages = ((Table *)view)->pages;
    double next = INFINITY;
    for (size_t i = 0; i < PAGE_COUNT; i++)
        if (pages[i] && pages[i]->tick)
            next = fmin(next, pages[i]->tick(pages[i], now));
    return next;
}

static void title(const View *view, Text *out) {
    const Table *table = (const Table *)view;
    text_addf(out, "%s - Parlour", game_title(table_game(table)));
}

static void destroy(View *view) {
    Table *table = (Table *)view;
    observers_detach(observe, table);
    for (size_t i = 0; i < PAGE_COUNT; i++) {
        if (table->pages[i]->release)
            table->pages[i]->release(table->pages[i]);
        free(table->pages[i]);
    }
    for (size_t i = 0; i < PANEL_COUNT; i++)
        panel_destroy(table->panels[i]);
    ledger_free(&table->ledger);
    banner_hide(&table->note);
    banner_hide(&table->problem);
    menu_close(&table->menu);
    widgets_free(&table->widgets);
    free(table);
}

View *table_create(Desk *desk) {
    Table *table = allocate(1, sizeof *table);
    table->view = (View){draw, handle_input, title, destroy};
    table->desk = desk;
    table->widgets.is_touched = desk_is_touched(desk);
    table->live.record = referee_record();
    begin_game(table);
    table->pages[PAGE_GAME] = allocate(1, sizeof(Page));
    *table->pages[PAGE_GAME] =
        (Page){.table = table, .draw = draw_game, .input = game_input};
    table->pages[PAGE_GALLERY] = gallery_create(table);
    table->pages[PAGE_DESIGN] = design_create(table);
    table->panels[PANEL_FILES] = files_panel_create(desk);
    table->panels[PANEL_RULES] = rules_panel_create(table);
    table->panels[PANEL_HELP] = help_panel_create(table);
    table->panels[PANEL_NUMBER] = number_panel_create(table);
    table->panels[PANEL_NAME] = name_panel_create(desk_settings(desk));
    table->panels[PANEL_DICE] = dice_panel_create(table);
    table->panels[PANEL_SHARE] = share_panel_create(desk);
    observers_attach(observe, table);
    return &table->view;
}
