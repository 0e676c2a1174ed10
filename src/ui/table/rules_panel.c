#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "ui/table/commands.h"
#include "ui/table/table_panels.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <stdlib.h>

static void edit_rules(void *context) {
    Table *table = context;
    table->panels[PANEL_RULES]->open = false;
    if (game_rules_file(table_game(table)))
        table_edit_file(table, game_rules_file(table_game(table)));
}

static void draw_footer(Table *table, Widgets *widgets, Rect row) {
    const char *file = game_rules_file(table_game(table));
    if (file)
        draw_button_at_right(
            widgets, &row,
            (Button){"Edit", command(edit_rules, table), .style = BUTTON_MAIN});
    table->screen->draw_rules_button(table, &row);
    if (file)
        canvas_text(widgets->canvas, row, ALIGN_LEFT,
                    regular_pen(SIZE_SMALL, COLOUR_DIM), path_name(file));
}

/* Returns the height of the description, and draws it if `box` has a height. */
static float set_description(Canvas *canvas, Rect box, const Text *text) {
    char *lines = copy_string(text_string(text)), *rest = lines;
    float height = 0;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        const char *heading = after_prefix(line, "# ");
        const char *words = heading ? heading : line;
        const Pen pen = heading ? bold_pen(SIZE_BODY + 1, COLOUR_GOLD)
                                : regular_pen(SIZE_BODY + 1, COLOUR_TEXT);
        if (!*line)
            continue;
        if (height > 0)
            height += heading ? 2 * GAP : GAP - 2;
        const Rect place = {box.x, box.y + height, box.width, box.height};
        height += box.height > 0
                      ? canvas_paragraph(canvas, place, ALIGN_LEFT, pen, words)
                      : canvas_paragraph_height(canvas, box.width, pen, words);
    }
    free(lines);
    return height;
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    Table *table = panel->context;
    const Game *game = table_game(table);
    const Rect footer = cut_bottom(&area, CONTROL_HEIGHT);
    const float width = area.width - SCROLL_BAR_WIDTH - GAP;
    panel->title = game_title(game);
    cut_bottom(&area, MARGIN);
    Text text = {0};
    game_describe(game, &text);
    const float height =
        set_description(widgets->canvas, (Rect){.width = width}, &text);
    Rect content = scroll_begin(widgets, &panel->scroll, area, height);
    content.width = width;
    set_description(widgets->canvas, content, &text);
    text_free(&text);
    scroll_end(widgets);
    draw_footer(table, widgets, footer);
}

Panel *rules_panel_create(Table *table) {
    return panel_create(
        sizeof(Panel),
        (Panel){.width = 640, .height = 600, .draw = draw, .context = table});
}
