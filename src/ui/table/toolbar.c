#include "ui/table/toolbar.h"

#include "base/memory.h"
#include "referee/save/save.h"
#include "ui/share/share_panel.h"
#include "ui/table/appearance.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/commands.h"
#include "ui/table/grid/position_commands.h"
#include "ui/table/grid/set_up.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>
#include <string.h>

enum {
    NARROW_WIDTH = 860,
    PHONE_WIDTH = 660,
    RAIL_WIDTH = 58,
    MOST_NAME_WIDTH = 230,
    LEAST_PADDING = 4,
    MOST_PADDING = 12,
    DIVIDER_HEIGHT = 24,
    MOST_BUTTONS = 9
};

/* Places in the row of buttons. A page has only Download for the next two. */
enum { NAME_BUTTON, NEW_BUTTON, SPECTATOR_BUTTON = 6, DESIGN_BUTTON };

static void toggle_gallery(void *context) {
    Table *table = context;
    show_page(table, table->page == PAGE_GALLERY ? PAGE_GAME : PAGE_GALLERY);
}

static void toggle_full_screen(void *context) {
    Table *table = context;
    toggle_setting(&desk_settings(table->desk)->full_screen);
    desk_raise(table->desk, WINDOW_TABLE);
}

static void toggle_sound(void *context) {
    const Table *table = context;
    toggle_setting(&desk_settings(table->desk)->sound);
}

static void save_or_download(void *context) {
    Table *table = context;
    if (!desk_has_only_table(table->desk)) {
        show_save(table);
        return;
    }
    Text saved = {0}, news = {0};
    save_text(table->live.record, &saved);
    desk_download(table->desk, game_title(table_game(table)), SAVE_EXTENSION,
                  &saved, &news);
    banner_show_any(&table->note, BANNER_NEWS, &news);
    text_free(&saved);
}

static void share(void *context) {
    const Table *table = context;
    share_panel_open(table->panels[PANEL_SHARE], table_game(table));
}

/* A page keeps only one game, so a slip must not replace it. */
static void confirm_new_game(void *context) {
    Table *table = context;
    if (table->live.step == 0 || scene_is_over(&table->live)) {
        new_game(table);
        return;
    }
    Menu *menu = menu_open(&table->menu, &table->widgets);
    menu_add(menu,
             (MenuItem){"Start again", .command = command(new_game, table)});
    menu_add(menu, (MenuItem){.label = "Keep playing", .starts_group = true});
}

/* Does what Ctrl and `key` do. */
static void use_shortcut(void *context, size_t key) {
    run_shortcut(context,
                 &(Input){.kind = INPUT_KEY, .key = (int)key, .control = true});
}

static const char *shortcut_name(const Desk *desk, Command chosen) {
    for (size_t i = 0; i < SHORTCUT_COUNT; i++) {
        const Command *own = &SHORTCUTS[i].command;
        if (own->run == chosen.run && own->choose == chosen.choose &&
            own->value == chosen.value &&
            shortcut_is_offered(&SHORTCUTS[i], desk))
            return SHORTCUTS[i].name;
    }
    return NULL;
}

static void name_shortcuts(const Desk *desk, Menu *menu) {
    for (size_t i = 0; i < menu->count && !desk_is_touched(desk); i++)
        menu->items[i].shortcut = shortcut_name(desk, menu->items[i].command);
}

static void open_game_menu(void *context) {
    Table *table = context;
    Settings *settings = desk_settings(table->desk);
    show_page(table, PAGE_GAME);
    Menu *menu = menu_open(&table->menu, &table->widgets);
    table->screen->add_menu_items(table);
    if (game_spec(table_game(table), NULL))
        menu_add(menu,
                 (MenuItem){
                     "Show rule keys in messages",
                     .command = command(toggle_setting, &settings->cites_rules),
                     .checked = settings->cites_rules, .starts_group = true});
    name_shortcuts(table->desk, menu);
}

/* Tells whether an item of More has a use where there is only the table. */
static bool suits_page(Command chosen) {
    return chosen.choose != raise_window && chosen.run != show_open &&
           chosen.run != share && chosen.run != toggle_full_screen &&
           chosen.run != quit;
}

static void open_more_menu(void *context) {
    Table *table = context;
    const Settings *settings = desk_settings(table->desk);
    const bool is_page = desk_has_only_table(table->desk);
    const MenuItem items[] = {
        {"Open…", .command = command(show_open, table)},
        {is_page ? "Download this game" : "Save…",
         .command = command(save_or_download, table)},
        {"Share as a web page", .command = command(share, table)},
        {"Coach", .command = command(toggle_coach, table),
         .checked = shows_coach(table), .starts_group = true},
        {"This game", .command = command(open_game_menu, table),
         .opens_menu = true},
        {"Blue console",
         .command = choice(raise_window, table, WINDOW_BLUE_CONSOLE),
         .starts_group = true},
        {"Red console",
         .command = choice(raise_window, table, WINDOW_RED_CONSOLE)},
        {"Appearance", .command = command(open_appearance_menu, table),
         .opens_menu = true, .starts_group = true},
        {"Full screen", .command = command(toggle_full_screen, table),
         .checked = settings->full_screen},
        {"Sound", .command = command(toggle_sound, table),
         .checked = settings->sound},
        {"Help", .command = choice(show_panel, table, PANEL_HELP),
         .starts_group = true},
        {"Quit", .command = command(quit, table)}};
    Menu *menu = menu_open(&table->menu, &table->widgets);
    for (size_t i = 0; i < COUNT_OF(items); i++)
        if (!is_page || suits_page(items[i].command))
            menu_add(menu, items[i]);
    name_shortcuts(table->desk, menu);
}

/* The room beside each label gives way first, and then the game's name. */
static void draw_buttons(Widgets *widgets, Rect row, const Button *buttons,
                         size_t count) {
    float widths[MOST_BUTTONS] = {0}, spare = row.width;
    for (size_t i = 0; i < count; i++) {
        widths[i] = fminf(MOST_NAME_WIDTH,
                          button_label_width(widgets->canvas, buttons[i]));
        spare -= widths[i];
    }
    /* Each button has two paddings and half of one as a gap; the divider one.
     */
    const float shares = 2.5F * (float)count + 1;
    const float padding =
        floorf(clamped(spare / shares, LEAST_PADDING, MOST_PADDING));
    spare -= padding * shares;
    widths[NAME_BUTTON] += fminf(0, spare) + padding / 2;
    for (size_t i = 0; i < count; i++) {
        if (i == SPECTATOR_BUTTON)
            cut_left(&row, fmaxf(0, spare));
        const Rect rect = cut_left(&row, widths[i] + 2 * padding);
        if (i == NAME_BUTTON && !buttons[i].command.run)
            canvas_text(widgets->canvas, rect, ALIGN_CENTRE,
                        bold_pen(buttons[i].size, COLOUR_TEXT),
                        buttons[i].label);
        else
            draw_button(widgets, rect, buttons[i]);
        const Rect gap =
            cut_left(&row, padding * (i == NEW_BUTTON ? 1.5F : 0.5F));
        if (i == NEW_BUTTON)
            canvas_fill(widgets->canvas,
                        rect_around(rect_centre(gap), 1, DIVIDER_HEIGHT), 0,
                        faded(COLOUR_EDGE, 0.7F));
    }
}

/* Returns how many there are. */
static size_t list_buttons(Table *table, Button buttons[MOST_BUTTONS]) {
    const Button all[MOST_BUTTONS] = {
        {game_title(table_game(table)), command(toggle_gallery, table),
         .icon = ICON_GAMES},
        {"New", choice(use_shortcut, table, 'n'), .icon = ICON_PLUS},
        {"Undo", choice(use_shortcut, table, 'z'), .icon = ICON_UNDO,
         .disabled = !can_undo(table)},
        {"Redo", choice(use_shortcut, table, 'y'), .icon = ICON_REDO,
         .disabled = !can_redo(table)},
        {"Hint", choice(use_shortcut, table, 'h'), .icon = ICON_HINT,
         .disabled = !person_may_act(table)},
        {"Rules", choice(show_panel, table, PANEL_RULES), .icon = ICON_BOOK},
        {"Spectator", choice(raise_window, table, WINDOW_SPECTATOR),
         .icon = ICON_EYE},
        {"Design", choice(show_page, table, PAGE_DESIGN), .icon = ICON_PENCIL},
        {"More", command(open_more_menu, table), .icon = ICON_MENU}};
    memcpy(buttons, all, sizeof all);
    if (!desk_has_only_table(table->desk))
        return MOST_BUTTONS;
    buttons[NAME_BUTTON].command = (Command){0};
    buttons[NEW_BUTTON].command = command(confirm_new_game, table);
    buttons[SPECTATOR_BUTTON] = (Button){
        "Download", command(save_or_download, table), .icon = ICON_DOWN};
    buttons[DESIGN_BUTTON] = all[MOST_BUTTONS - 1];
    return MOST_BUTTONS - 1;
}

/* Those that are most used share the bar equally, with labels under icons. */
static void draw_for_phone(Widgets *widgets, Rect bar, Button *buttons,
                           size_t count) {
    const bool is_upright = bar.height > bar.width;
    const float share = fmaxf(bar.width, bar.height) / SPECTATOR_BUTTON;
    buttons[SPECTATOR_BUTTON] = buttons[count - 1];
    for (size_t i = NEW_BUTTON; i <= SPECTATOR_BUTTON; i++) {
        const Rect rect =
            is_upright ? cut_top(&bar, share) : cut_left(&bar, share);
        buttons[i].style = BUTTON_BARE;
        buttons[i].size = SIZE_CAPTION + 1;
        buttons[i].is_stacked = true;
        draw_button(widgets, rect_inset(rect, 2), buttons[i]);
    }
}

static void draw_in_full(Widgets *widgets, Rect bar, Button *buttons,
                         size_t count) {
    const bool is_narrow = bar.width < NARROW_WIDTH;
    for (size_t i = 0; i < count; i++) {
        const bool turns_page =
            i == NAME_BUTTON || buttons[i].command.choose == show_page;
        buttons[i].style = turns_page ? BUTTON_PLAIN : BUTTON_BARE;
        buttons[i].size = is_narrow ? SIZE_SMALL : SIZE_BODY;
    }
    const float width = bar.width - 2 * (float)(is_narrow ? GAP : MARGIN);
    draw_buttons(widgets,
                 rect_around(rect_centre(bar), width, control_height(widgets)),
                 buttons, count);
}

void flow_toolbar(Table *table, Rect *window) {
    Widgets *widgets = &table->widgets;
    Button buttons[MOST_BUTTONS];
    const size_t count = list_buttons(table, buttons);
    const bool is_page = desk_has_only_table(table->desk);
    const bool is_rail = is_page && window->height < PHONE_HEIGHT &&
                         window->width > window->height;
    const Rect bar = is_rail ? cut_left(window, RAIL_WIDTH)
                             : cut_top(window, TOOLBAR_HEIGHT);
    Rect edge = bar;
    canvas_fill(widgets->canvas, bar, 0, COLOUR_CARD);
    canvas_fill(widgets->canvas,
                is_rail ? cut_right(&edge, 1) : cut_bottom(&edge, 1), 0,
                COLOUR_OUTLINE);
    if (is_page && bar.width < PHONE_WIDTH)
        draw_for_phone(widgets, bar, buttons, count);
    else
        draw_in_full(widgets, bar, buttons, count);
}

const Shortcut SHORTCUTS[] = {
    {'g', "Ctrl+G", "All games", .command.run = toggle_gallery},
    {'n', "Ctrl+N", "New game", .command.run = new_game, .shows_game = true},
    {'o', "Ctrl+O", "Open", .command.run = show_open},
    {'s', "Ctrl+S", "Save", .suits_page = true,
     .command.run = save_or_download},
    {'z', "Ctrl+Z", "Undo", .suits_page = true, .command.run = undo,
     .shows_game = true},
    {'y', "Ctrl+Y", "Redo", .suits_page = true, .command.run = redo,
     .shows_game = true},
    {'h', "Ctrl+H", "Hint", .suits_page = true, .command.run = ask_hint,
     .shows_game = true},
    {'k', "Ctrl+K", "Show or hide the coach", .suits_page = true,
     .command.run = toggle_coach, .shows_game = true},
    {'r', "Ctrl+R", "Rules",
     .command = {.choose = show_panel, .value = PANEL_RULES}},
    {'d', "Ctrl+D", "Design",
     .command = {.choose = show_page, .value = PAGE_DESIGN}},
    {'l', NULL, NULL, .command = {.choose = show_page, .value = PAGE_DESIGN}},
    {'m', "Ctrl+M", "The More menu", .suits_page = true,
     .command.run = open_more_menu, .opens_menu = true},
    {'p', "Ctrl+P", "Pause two computers", .suits_page = true,
     .command.run = toggle_pause, .shows_game = true},
    {'f', "Ctrl+F", "Flip the board", .suits_page = true,
     .command.run = flip_board, .shows_game = true, .only_on = &GRID_SCREEN},
    {'e', "Ctrl+E", "Set up a position", .command.run = toggle_set_up,
     .shows_game = true, .only_on = &GRID_SCREEN},
    {'c', "Ctrl+C", "Copy the position", .command.run = copy_position,
     .only_on = &GRID_SCREEN},
    {'v', "Ctrl+V", "Paste a position or game", .command.run = paste_position,
     .shows_game = true},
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
    {'q', "Ctrl+Q", "Quit", .command.run = quit},
    {KEY_F11, "F11", "Full screen", .command.run = toggle_full_screen},
    {KEY_F1, "F1", "Help", .suits_page = true,
     .command = {.choose = show_panel, .value = PANEL_HELP}}};

const size_t SHORTCUT_COUNT = COUNT_OF(SHORTCUTS);

bool shortcut_is_offered(const Shortcut *shortcut, const Desk *desk) {
    return shortcut->suits_page || !desk_has_only_table(desk);
}

bool shortcut_works_anywhere(const Input *input) {
    if (input->kind != INPUT_KEY)
        return false;
    return input->key == KEY_F11 || (input->control && input->key < KEY_ENTER &&
                                     strchr("123+=-0q", input->key));
}

void run_shortcut(Table *table, const Input *input) {
    const int key = input->key == 'z' && input->shift ? 'y' : input->key;
    for (size_t i = 0; i < SHORTCUT_COUNT; i++) {
        Command chosen = SHORTCUTS[i].command;
        chosen.context = table;
        if (SHORTCUTS[i].key != key ||
            !shortcut_is_offered(&SHORTCUTS[i], table->desk) ||
            (SHORTCUTS[i].only_on && SHORTCUTS[i].only_on != table->screen))
            continue;
        if (SHORTCUTS[i].shows_game)
            show_page(table, PAGE_GAME);
        if (SHORTCUTS[i].opens_menu)
            widgets_use(&table->widgets, chosen);
        else
            command_run(chosen);
    }
}
