#include "ui/design/design.h"

#include "base/memory.h"
#include "ui/table/commands.h"

static void draw(Page *page, Rect window) {
    (void)page, (void)window;
}

static void handle_input(Page *page, const Input *input) {
    const bool is_key = input->kind == INPUT_KEY;
    if (!widgets_input(&page->table->widgets, input) && is_key &&
        input->key == KEY_ESCAPE)
        show_page(page->table, PAGE_GAME);
}

Page *design_create(Table *table) {
    Page *page = allocate(1, sizeof *page);
    *page = (Page){.table = table, .draw = draw, .input = handle_input};
    return page;
}

void design_open(Table *table, const char *source) {
    (void)source;
    show_page(table, PAGE_DESIGN);
}

void design_examine(Table *table, const Position *start) {
    (void)start;
    show_page(table, PAGE_DESIGN);
}
