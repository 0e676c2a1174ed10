#include "ui/table/menus.h"

#include "base/memory.h"
#include "referee/dice_cup.h"
#include "referee/referee.h"
#include "ui/table/commands.h"
#include "ui/table/scale.h"
#include "ui/table/shortcuts.h"

#include <string.h>

static Menu *start_menu(Table *table) {
    menu_open(&table->menu, &table->widgets);
    return &table->menu;
}

static void choose_game(void *context, size_t index) {
    Table *table = context;
    table_start_game(table, table->catalogue.entries[index].source);
}

void open_game_menu(void *context) {
    Table *table = context;
    Menu *menu = start_menu(table);
    const char *playing = table_game(table)->source;
    catalogue_free(&table->catalogue);
    table->catalogue = catalogue_read();
    for (size_t i = 0; i < table->catalogue.count; i++) {
        const CatalogueEntry *entry = &table->catalogue.entries[i];
        menu_add(menu,
                 (MenuItem){.label = entry->title,
                            .detail = entry->about,

                            .command = choice(choose_game, table, i),
                            .checked =
                                playing && strcmp(playing, entry->source) == 0,
                            .starts_group = i > 0 && entry->is_users &&
                                            !entry[-1].is_users});
    }
}

static void resign(void *context, size_t side) {
    table_submit(context, (Action){.kind = ACTION_RESIGN, .side = (Side)side});
}

void open_resign_menu(void *context) {
    static const char *const LABELS[] = {"Blue resigns", "Red resigns"};
    Table *table = context;
    Menu *menu = start_menu(table);
    for (Side side = BLUE; side <= RED; side++)
        if (record_is_person(table->live.record, side))
            menu_add(menu,
                     (MenuItem){.label = scene_addresses(&table->live, side)
                                             ? "Give up this game"
                                             : LABELS[side],
                                .command = choice(resign, table, side)});
    menu_add(menu, (MenuItem){.label = "Keep playing"});
}

static void agree_draw(void *context) {
    Table *table = context;
    table_submit(table, (Action){.kind = ACTION_DRAW,
                                 .side = scene_mover(&table->live)});
}

void open_draw_menu(void *context) {
    Menu *menu = start_menu(context);
    menu_add(menu, (MenuItem){.label = "Agree a draw",
                              .command = command(agree_draw, context)});
    menu_add(menu, (MenuItem){.label = "Keep playing"});
}

static void restart_and_show_lab(void *context) {
    const Table *table = context;
    new_game(context);
    if (!table->rules_wait)
        show_lab(context);
}

void open_lab_or_menu(void *context) {
    Table *table = context;
    if (!table->rules_wait || table->set_up.active) {
        show_lab(table);
        return;
    }
    Menu *menu = start_menu(table);
    menu_add(menu, (MenuItem){"Test the new rules",
                              "Starts a new game; this one is kept",
                              .command = command(restart_and_show_lab, table)});
    menu_add(menu, (MenuItem){"Test the earlier rules",
                              "Those of the game on the table",
                              .command = command(show_lab, table)});
}

static void toggle_animation(void *context) {
    Settings *settings = context;
    settings->animation = !settings->animation;
}

static void toggle_real_dice(void *context) {
    Table *table = context;
    const bool real = !dice_cup_uses_real_dice();
    dice_cup_use_real_dice(real);
    banner_show(&table->note, BANNER_NEWS,
                real ? "From now on, roll real dice and enter their faces."
                     : "Parlour rolls the dice again.");
}

static void add_items(Menu *menu, const MenuItem *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        MenuItem item = items[i];
        item.shortcut = shortcut_name(item.command);
        menu_add(menu, item);
    }
}

static void add_board_items(Menu *menu, Table *table) {
    const MenuItem items[] = {
        {"Flip the board", .command = command(flip_board, table),
         .checked = desk_settings(table->desk)->flipped, .starts_group = true},
        {"Set up a position", .command = command(toggle_set_up, table),
         .checked = table->set_up.active},
        {"Copy the position", .command = command(copy_position, table)},
        {"Paste a position", .command = command(paste_position, table)},
        {"Export a diagram…", .command = command(show_export, table)}};
    add_items(menu, items, COUNT_OF(items));
}

static void add_dice_items(Menu *menu, Table *table) {
    const MenuItem items[] = {
        {"Use real dice", .command = command(toggle_real_dice, table),
         .checked = dice_cup_uses_real_dice(), .starts_group = true},
        {"Dice seed and tally…",
         .command = choice(show_panel, table, PANEL_DICE)},
        {"Goal for a new game…", .command = command(ask_for_goal, table)}};
    add_items(menu, items, COUNT_OF(items) - !table_is_pig(table));
}

void open_more_menu(void *context) {
    Table *table = context;
    Menu *menu = start_menu(table);
    Settings *settings = desk_settings(table->desk);
    const MenuItem first[] = {
        {"Blue console",
         .command = choice(raise_window, table, WINDOW_BLUE_CONSOLE)},
        {"Red console",
         .command = choice(raise_window, table, WINDOW_RED_CONSOLE)}};
    const MenuItem last[] = {
        {"Animation", .command = command(toggle_animation, settings),
         .checked = settings->animation, .starts_group = true},
        {"Scale…", .command = command(open_scale_menu, table)},
        {"Quit", .command = command(quit, table), .starts_group = true}};
    add_items(menu, first, COUNT_OF(first));
    if (!table_is_pig(table))
        add_board_items(menu, table);
    if (table_is_pig(table) || rules_die(table_game(table)->grid))
        add_dice_items(menu, table);
    add_items(menu, last, COUNT_OF(last));
}
