#include "ui/table/toolbar.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/table/commands.h"
#include "ui/table/grid/position_commands.h"
#include "ui/table/grid/set_up.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>
#include <string.h>

enum {
    USUAL_SCALE_PERCENT = 100,
    LEAST_PICKER_WIDTH = 104,
    MOST_PICKER_WIDTH = 230,
    TIGHTEST_WIDTH = 680,
    NARROW_WIDTH = 800,
    GAME_BUTTON_COUNT = 6, /* those to the left of the gap */
    BUTTON_GAP = 6
};

static const int SCALES[] = {
    LEAST_SCALE_PERCENT, USUAL_SCALE_PERCENT, 125, 150, 175, 200, 250,
    MOST_SCALE_PERCENT};

static int *scale_of(const Table *table) {
    return &desk_settings(table->desk)->scale_percent;
}

static void choose_scale(void *context, size_t index) {
    *scale_of(context) = SCALES[index];
}

static void open_scale_menu(void *context) {
    Table *table = context;
    menu_open(&table->menu, &table->widgets);
    for (size_t i = 0; i < COUNT_OF(SCALES); i++) {
        Text label = {0};
        text_addf(&label, "%d%%", SCALES[i]);
        menu_add(&table->menu,
                 (MenuItem){.label = text_string(&label),
                            .command = choice(choose_scale, table, i),
                            .checked = SCALES[i] == *scale_of(table)});
        text_free(&label);
    }
}

static void scale_up(void *context) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(SCALES) && SCALES[index] <= *scale_of(context))
        index++;
    choose_scale(context, index);
}

static void scale_down(void *context) {
    size_t index = COUNT_OF(SCALES) - 1;
    while (index > 0 && SCALES[index] >= *scale_of(context))
        index--;
    choose_scale(context, index);
}

static void scale_reset(void *context) {
    *scale_of(context) = USUAL_SCALE_PERCENT;
}

static void choose_game(void *context, size_t index) {
    Table *table = context;
    table_start_game(table, table->catalogue.entries[index].source);
}

/* Tells whether a game of the user's has the title of a shipped one. */
static bool has_namesake(const Catalogue *catalogue, size_t index) {
    const CatalogueEntry *entries = catalogue->entries;
    for (size_t i = 0; entries[index].is_users && !entries[i].is_users; i++)
        if (strcmp(entries[i].title, entries[index].title) == 0)
            return true;
    return false;
}

static void open_game_menu(void *context) {
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    const char *playing = table_game(table)->source;
    catalogue_free(&table->catalogue);
    table->catalogue = catalogue_read();
    for (size_t i = 0; i < table->catalogue.count; i++) {
        const CatalogueEntry *entry = &table->catalogue.entries[i];
        Text label = {0};
        text_addf(&label, "%s%s", entry->title,
                  has_namesake(&table->catalogue, i) ? " (yours)" : "");
        menu_add(menu,
                 (MenuItem){.label = text_string(&label),
                            .detail = entry->about,
                            .command = choice(choose_game, table, i),
                            .checked =
                                playing && strcmp(playing, entry->source) == 0,
                            .starts_group = i > 0 && entry->is_users &&
                                            !entry[-1].is_users});
        text_free(&label);
    }
}

static void restart_and_show_lab(void *context) {
    const Table *table = context;
    new_game(context);
    if (!table->rules_wait)
        show_lab(context);
}

/* While new rules wait for a restart, it asks which rules to test: the designer
 * who has just edited them expects the new ones. */
static void open_lab_or_menu(void *context) {
    Table *table = context;
    if (!table->rules_wait || table->set_up.active) {
        show_lab(table);
        return;
    }
    Menu *menu = menu_open(&table->menu, &table->widgets);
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

static const char *shortcut_name(Command chosen) {
    for (size_t i = 0; i < SHORTCUT_COUNT; i++) {
        const Command *own = &SHORTCUTS[i].command;
        if (own->run == chosen.run && own->choose == chosen.choose &&
            own->value == chosen.value)
            return SHORTCUTS[i].name;
    }
    return NULL;
}

static void open_more_menu(void *context) {
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    Settings *settings = desk_settings(table->desk);
    menu_add(menu, (MenuItem){"Blue console",
                              .command = choice(raise_window, table,
                                                WINDOW_BLUE_CONSOLE)});
    menu_add(menu,
             (MenuItem){"Red console", .command = choice(raise_window, table,
                                                         WINDOW_RED_CONSOLE)});
    table->screen->add_menu_items(table);
    menu_add(menu,
             (MenuItem){"Animation",
                        .command = command(toggle_animation, settings),
                        .checked = settings->animation, .starts_group = true});
    menu_add(menu,
             (MenuItem){"Scale…", .command = command(open_scale_menu, table)});
    menu_add(menu, (MenuItem){"Quit", .command = command(quit, table),
                              .starts_group = true});
    for (size_t i = 0; i < menu->count; i++)
        menu->items[i].shortcut = shortcut_name(menu->items[i].command);
}

static void draw_game_picker(Table *table, Rect rect, float size) {
    static const char PREFIX[] = "Game: ";
    Text label = {0};
    text_add(&label, PREFIX);
    text_add_one_line(&label, game_title(table_game(table)));
    Button picker = {text_string(&label), command(open_game_menu, table),
                     .has_menu = true, .size = size};
    if (button_width(table->widgets.canvas, picker) > rect.width + 2 * GAP)
        picker.label += sizeof PREFIX - 1;
    draw_button(&table->widgets, rect, picker);
    text_free(&label);
}

static float row_width(const Canvas *canvas, const Button *buttons,
                       size_t count) {
    float width = -BUTTON_GAP;
    for (size_t i = 0; i < count; i++)
        width += button_width(canvas, buttons[i]) + BUTTON_GAP;
    return width;
}

/* With room to spare they form two groups; without, one squeezed row. */
static void draw_buttons(Widgets *widgets, Rect row, const Button *buttons,
                         size_t count) {
    const Canvas *canvas = widgets->canvas;
    const Button *rest = buttons + GAME_BUTTON_COUNT;
    const size_t rest_count = count - GAME_BUTTON_COUNT;
    if (row_width(canvas, buttons, count) >= row.width) {
        draw_button_row(widgets, row, buttons, count);
        return;
    }
    draw_button_row(
        widgets, cut_left(&row, row_width(canvas, buttons, GAME_BUTTON_COUNT)),
        buttons, GAME_BUTTON_COUNT);
    draw_button_row(widgets,
                    cut_right(&row, row_width(canvas, rest, rest_count)), rest,
                    rest_count);
}

void draw_toolbar(Table *table, Rect bar) {
    Button buttons[] = {
        {"New", .command = command(new_game, table)},
        {"Open", .command = command(show_open, table)},
        {"Save", .command = command(show_save, table)},
        {"Undo", command(undo, table), .disabled = !can_undo(table)},
        {"Redo", command(redo, table), .disabled = !can_redo(table)},
        {"Hint", command(ask_hint, table), .disabled = !person_may_act(table)},
        {"Rules", .command = choice(show_panel, table, PANEL_RULES)},
        {"Lab", .command = command(open_lab_or_menu, table)},
        {"Spectator", .command = choice(raise_window, table, WINDOW_SPECTATOR)},
        {"Help", .command = choice(show_panel, table, PANEL_HELP)},
        {"More", command(open_more_menu, table), .has_menu = true}};
    const float size = bar.width < NARROW_WIDTH ? SIZE_SMALL : SIZE_BODY;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        buttons[i].size = size;
    canvas_fill(table->widgets.canvas, bar, 0, COLOUR_CARD);
    Rect row =
        rect_around(rect_centre(bar), bar.width - 2 * MARGIN, CONTROL_HEIGHT);
    const float picker_width =
        fminf(MOST_PICKER_WIDTH,
              LEAST_PICKER_WIDTH + fmaxf(0, bar.width - TIGHTEST_WIDTH) / 3);
    draw_game_picker(table, cut_left(&row, floorf(picker_width)), size);
    cut_left(&row, BUTTON_GAP);
    draw_buttons(&table->widgets, row, buttons, COUNT_OF(buttons));
}

const Shortcut SHORTCUTS[] = {
    {'g', "Ctrl+G", "Choose a game", .command.run = open_game_menu,
     .opens_menu = true},
    {'n', "Ctrl+N", "New game", .command.run = new_game},
    {'o', "Ctrl+O", "Open", .command.run = show_open},
    {'s', "Ctrl+S", "Save", .command.run = show_save},
    {'z', "Ctrl+Z", "Undo", .command.run = undo},
    {'y', "Ctrl+Y", "Redo", .command.run = redo},
    {'h', "Ctrl+H", "Hint", .command.run = ask_hint},
    {'r', "Ctrl+R", "Rules",
     .command = {.choose = show_panel, .value = PANEL_RULES}},
    {'l', "Ctrl+L", "Lab", .command.run = open_lab_or_menu, .opens_menu = true},
    {'m', "Ctrl+M", "The More menu", .command.run = open_more_menu,
     .opens_menu = true},
    {'p', "Ctrl+P", "Pause two computers", .command.run = toggle_pause},
    {'f', "Ctrl+F", "Flip the board", .command.run = flip_board,
     .only_on = &GRID_SCREEN},
    {'e', "Ctrl+E", "Set up a position", .command.run = toggle_set_up,
     .only_on = &GRID_SCREEN},
    {'c', "Ctrl+C", "Copy the position", .command.run = copy_position,
     .only_on = &GRID_SCREEN},
    {'v', "Ctrl+V", "Paste a position or game", .command.run = paste_position},
    {'1', "Ctrl+1", "Blue console",
     .command = {.choose = raise_window, .value = WINDOW_BLUE_CONSOLE}},
    {'2', "Ctrl+2", "Red console",
     .command = {.choose = raise_window, .value = WINDOW_RED_CONSOLE}},
    {'3', "Ctrl+3", "Spectator",
     .command = {.choose = raise_window, .value = WINDOW_SPECTATOR}},
    {'+', "Ctrl+plus", "Larger", .command.run = scale_up},
    {'=', NULL, NULL, .command.run = scale_up},
    {'-', "Ctrl+minus", "Smaller", .command.run = scale_down},
    {'0', "Ctrl+0", "Scale 100%", .command.run = scale_reset},
    {'q', "Ctrl+Q", "Quit", .command.run = quit}};

const size_t SHORTCUT_COUNT = COUNT_OF(SHORTCUTS);

bool shortcut_works_anywhere(const Input *input) {
    return input->kind == INPUT_KEY && input->control &&
           input->key < KEY_ENTER && strchr("123+=-0q", input->key);
}

void run_shortcut(Table *table, const Input *input) {
    const int key = input->key == 'z' && input->shift ? 'y' : input->key;
    for (size_t i = 0; i < SHORTCUT_COUNT; i++) {
        Command chosen = SHORTCUTS[i].command;
        chosen.context = table;
        if (SHORTCUTS[i].key != key ||
            (SHORTCUTS[i].only_on && SHORTCUTS[i].only_on != table->screen))
            continue;
        if (SHORTCUTS[i].opens_menu)
            widgets_use(&table->widgets, chosen);
        else
            command_run(chosen);
    }
}
