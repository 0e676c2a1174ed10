#include "base/paths.h"
#include "base/words.h"
#include "referee/referee.h"
#include "ui/table/commands.h"
#include "ui/table/panels/panels.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <stdlib.h>

static void edit(Table *table, const char *path) {
    Text message = {0};
    if (desk_edit_file(table->desk, path, &message)) {
        text_addf(&message,
                  "%s is open in your editor. Save it, and the game follows.",
                  path_name(path));
        banner_show_any(&table->note, BANNER_NEWS, &message);
    }
    banner_show_any(&table->problem, BANNER_ERROR, &message);
}

static void edit_rules(void *context) {
    Table *table = context;
    table->panels[PANEL_RULES]->open = false;
    if (game_rules_file(table_game(table)))
        edit(table, game_rules_file(table_game(table)));
}

static void make_variant(void *context) {
    Table *table = context;
    Text error = {0};
    table->panels[PANEL_RULES]->open = false;
    if (table_is_pig(table))
        return;
    char *path = catalogue_add_variant(table_game(table), &error);
    if (path && referee_new(path, &error))
        edit(table, path);
    banner_show_any(&table->problem, BANNER_ERROR, &error);
    free(path);
}

static void change_goal(void *context) {
    Table *table = context;
    table->panels[PANEL_RULES]->open = false;
    ask_for_goal(table);
}

static void draw_footer(Table *table, Widgets *widgets, Rect row) {
    const Game *game = table_game(table);
    const char *file = game_rules_file(game);
    if (game->kind == GAME_PIG)
        draw_button_at_right(widgets, &row,
                             (Button){"Change the goal",
                                      .command = command(change_goal, table)});
    if (file)
        draw_button_at_right(
            widgets, &row,
            (Button){"Edit", command(edit_rules, table), .style = BUTTON_MAIN});
    if (game->kind == GAME_GRID && rules_spec(game->grid))
        draw_button_at_right(
            widgets, &row,
            (Button){"Make my own variant", command(make_variant, table),
                     .style = file ? BUTTON_PLAIN : BUTTON_MAIN});
    if (file)
        canvas_text(widgets->canvas, row, ALIGN_LEFT,
                    regular_pen(SIZE_SMALL, COLOUR_DIM), path_name(file));
}

/* Returns the height of the description, and draws it if `box` has a height. */
static float set_description(Canvas *canvas, Rect box, const Game *game) {
    Text description = {0};
    float height = 0;
    game_describe(game, &description);
    char *rest = description.chars;
    for (const char *line; rest && (line = next_piece(&rest, '\n'));) {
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
    text_free(&description);
    return height;
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    TablePanel *rules = (TablePanel *)panel;
    const Game *game = table_game(rules->table);
    const Rect footer = cut_bottom(&area, CONTROL_HEIGHT);
    const float width = area.width - SCROLL_BAR_WIDTH - GAP;
    panel->title = game_title(game);
    cut_bottom(&area, MARGIN);
    const float height =
        set_description(widgets->canvas, (Rect){.width = width}, game);
    Rect content = scroll_begin(widgets, &rules->scroll, area, height);
    content.width = width;
    set_description(widgets->canvas, content, game);
    scroll_end(widgets);
    draw_footer(rules->table, widgets, footer);
}

Panel *rules_panel_create(Table *table) {
    return table_panel_create(
        table, (Panel){.width = 640, .height = 600, .draw = draw});
}
