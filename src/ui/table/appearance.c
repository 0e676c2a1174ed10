#include "ui/table/appearance.h"

#include "base/memory.h"
#include "ui/table/table_state.h"

enum { USUAL_SCALE_PERCENT = 100 };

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

void scale_up(void *context) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(SCALES) && SCALES[index] <= *scale_of(context))
        index++;
    choose_scale(context, index);
}

void scale_down(void *context) {
    size_t index = COUNT_OF(SCALES) - 1;
    while (index > 0 && SCALES[index] >= *scale_of(context))
        index--;
    choose_scale(context, index);
}

void scale_reset(void *context) {
    *scale_of(context) = USUAL_SCALE_PERCENT;
}

void toggle_setting(void *context) {
    bool *is_on = context;
    *is_on = !*is_on;
}

static void choose_theme(void *context, size_t theme) {
    Settings *settings = context;
    settings->theme = (Theme)theme;
}

static void choose_material(void *context, size_t material) {
    Settings *settings = context;
    settings->material = (Material)material;
}

static void add_materials(Menu *menu, Settings *settings) {
    static const char *const LABELS[] = {
        "Wood board", "Slate board", "Felt board", "Board to suit the game"};
    for (Material material = 0; material <= MATERIAL_SUITED; material++)
        menu_add(menu, (MenuItem){LABELS[material],
                                  .command = choice(choose_material, settings,
                                                    material),
                                  .checked = material == settings->material,
                                  .starts_group = material == 0});
}

void open_appearance_menu(void *context) {
    static const char *const LABELS[THEME_COUNT] = {"Dark", "Light",
                                                    "High contrast"};
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    Settings *settings = desk_settings(table->desk);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        menu_add(menu,
                 (MenuItem){LABELS[theme],
                            .command = choice(choose_theme, settings, theme),
                            .checked = theme == settings->theme});
    /* High contrast has a board of its own. */
    if (settings->theme != THEME_CONTRAST)
        add_materials(menu, settings);
    menu_add(menu, (MenuItem){
                       "Animation",
                       .command = command(toggle_setting, &settings->animation),
                       .checked = settings->animation, .starts_group = true});
    /* A browser has a scale of its own. */
    if (!desk_has_only_table(table->desk))
        menu_add(menu,
                 (MenuItem){"Scale", .command = command(open_scale_menu, table),
                            .opens_menu = true});
}
