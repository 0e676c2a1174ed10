#include "ui/table/shortcuts.h"

#include "base/memory.h"
#include "ui/table/commands.h"
#include "ui/table/menus.h"
#include "ui/table/scale.h"

#include <string.h>

const Shortcut SHORTCUTS[] = {
    {'g', "Ctrl+G", "Choose a game", {.run = open_game_menu}, true},
    {'n', "Ctrl+N", "New game", {.run = new_game}, false},
    {'o', "Ctrl+O", "Open", {.run = show_open}, false},
    {'s', "Ctrl+S", "Save", {.run = show_save}, false},
    {'z', "Ctrl+Z", "Undo", {.run = undo}, false},
    {'y', "Ctrl+Y", "Redo", {.run = redo}, false},
    {'h', "Ctrl+H", "Hint", {.run = ask_hint}, false},
    {'r',
     "Ctrl+R",
     "Rules",
     {.choose = show_panel, .value = PANEL_RULES},
     false},
    {'l', "Ctrl+L", "Lab", {.run = open_lab_or_menu}, true},
    {'m', "Ctrl+M", "The More menu", {.run = open_more_menu}, true},
    {'p', "Ctrl+P", "Pause two computers", {.run = toggle_pause}, false},
    {'f', "Ctrl+F", "Flip the board", {.run = flip_board}, false},
    {'e', "Ctrl+E", "Set up a position", {.run = toggle_set_up}, false},
    {'c', "Ctrl+C", "Copy the position", {.run = copy_position}, false},
    {'v', "Ctrl+V", "Paste a position", {.run = paste_position}, false},
    {'1',
     "Ctrl+1",
     "Blue console",
     {.choose = raise_window, .value = WINDOW_BLUE_CONSOLE},
     false},
    {'2',
     "Ctrl+2",
     "Red console",
     {.choose = raise_window, .value = WINDOW_RED_CONSOLE},
     false},
    {'3',
     "Ctrl+3",
     "Spectator",
     {.choose = raise_window, .value = WINDOW_SPECTATOR},
     false},
    {'+', "Ctrl+plus", "Larger", {.run = scale_up}, false},
    {'=', NULL, NULL, {.run = scale_up}, false},
    {'-', "Ctrl+minus", "Smaller", {.run = scale_down}, false},
    {'0', "Ctrl+0", "Scale 100%", {.run = scale_reset}, false},
    {'q', "Ctrl+Q", "Quit", {.run = quit}, false}};

const size_t SHORTCUT_COUNT = COUNT_OF(SHORTCUTS);

const char *shortcut_name(Command chosen) {
    for (size_t i = 0; i < SHORTCUT_COUNT; i++) {
        const Command *own = &SHORTCUTS[i].command;
        if (own->run == chosen.run && own->choose == chosen.choose &&
            own->value == chosen.value)
            return SHORTCUTS[i].name;
    }
    return NULL;
}

bool shortcut_works_anywhere(const Input *input) {
    return input->kind == INPUT_KEY && input->control &&
           input->key < KEY_ENTER && strchr("123+=-0q", input->key);
}

void run_shortcut(Table *table, const Input *input) {
    const int key = input->key == 'z' && input->shift ? 'y' : input->key;
    for (size_t i = 0; i < SHORTCUT_COUNT; i++) {
        Command chosen = SHORTCUTS[i].command;
        chosen.context = table;
        if (SHORTCUTS[i].key != key)
            continue;
        if (SHORTCUTS[i].opens_menu)
            widgets_use(&table->widgets, chosen);
        else
            command_run(chosen);
    }
}
