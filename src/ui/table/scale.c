#include "ui/table/scale.h"

#include "base/memory.h"
#include "ui/table/state.h"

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

void open_scale_menu(void *context) {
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
