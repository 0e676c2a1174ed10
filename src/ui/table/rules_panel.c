#include "ui/board/diagram.h"
#include "ui/rulebook/passages.h"
#include "ui/rulebook/publish.h"
#include "ui/rulebook/rulebook.h"
#include "ui/table/table_panels.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/scrolled_flow.h"

#include <math.h>

enum { PICTURE_SIZE = 116, CAPTION_HEIGHT = 38, LEAST_WORDS_WIDTH = 260 };

typedef struct {
    Panel panel;
    Text description; /* that the passages were made from */
    Passages passages;
} RulesPanel;

static void open_rulebook(void *context) {
    Table *table = context;
    Text page = {0}, news = {0};
    table->panels[PANEL_RULES]->open = false;
    game_rulebook(table_game(table), &page);
    if (publish_page(table->desk, game_title(table_game(table)), "rulebook",
                     &page, &news))
        banner_show_any(&table->note, BANNER_NEWS, &news);
    else
        banner_show_any(&table->problem, BANNER_ERROR, &news);
}

static void draw_captioned(Canvas *canvas, Rect place, const RuleSpec *spec,
                           const MoveDiagram *diagram) {
    draw_move_diagram(canvas, cut_top(&place, PICTURE_SIZE), spec, diagram,
                      material_for(spec));
    canvas_text(canvas, cut_top(&place, LINE_HEIGHT), ALIGN_CENTRE,
                bold_pen(SIZE_SMALL, COLOUR_TEXT), diagram->title.chars);
    canvas_paragraph(canvas, place, ALIGN_CENTRE,
                     regular_pen(SIZE_CAPTION, COLOUR_DIM), diagram->note);
}

/* Draws a passage at the top of `box`, and returns its height. Diagrams stand
 * to the right of the words, or failing that below, in as many rows as they
 * need. */
static float draw_passage(Canvas *canvas, Rect box, const RuleSpec *spec,
                          const Passage *passage) {
    const Pen pen = passage->is_heading
                        ? bold_pen(SIZE_BODY + 1, COLOUR_GOLD)
                        : regular_pen(SIZE_BODY + 1, COLOUR_TEXT);
    const float step = PICTURE_SIZE + GAP;
    const bool is_beside = box.width >= LEAST_WORDS_WIDTH + step;
    const float room = box.width - (is_beside ? (float)LEAST_WORDS_WIDTH : 0);
    const size_t across = (size_t)fminf(fmaxf(1, floorf(room / step)),
                                        (float)passage->diagram_count);
    box.width -= is_beside ? (float)across * step : 0;
    const float words =
        canvas_paragraph(canvas, box, ALIGN_LEFT, pen, passage->text);
    const float left = is_beside ? box.x + box.width + GAP : box.x;
    float height = is_beside ? 0 : words + GAP;
    if (across == 0)
        return words;
    for (size_t i = 0; i < passage->diagram_count; i++) {
        const size_t column = i % across;
        height += column == 0 ? PICTURE_SIZE + CAPTION_HEIGHT + GAP : 0;
        const Rect place = {left + (float)column * step,
                            box.y + height - PICTURE_SIZE - CAPTION_HEIGHT -
                                GAP,
                            PICTURE_SIZE, PICTURE_SIZE + CAPTION_HEIGHT};
        draw_captioned(canvas, place, spec, &passage->diagrams[i]);
    }
    return fmaxf(height, words);
}

static void release(Panel *panel) {
    RulesPanel *rules = (RulesPanel *)panel;
    passages_free(&rules->passages);
    text_free(&rules->description);
}

static void follow_game(RulesPanel *rules, const Game *game) {
    Text description = {0};
    game_describe(game, &description);
    if (strcmp(text_string(&description), text_string(&rules->description)) ==
        0) {
        text_free(&description);
        return;
    }
    release(&rules->panel);
    rules->description = description;
    rules->passages =
        passages_of(text_string(&description), game_spec(game, NULL));
    rules->panel.scroll.offset = 0;
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    RulesPanel *rules = (RulesPanel *)panel;
    Table *table = panel->context;
    const Game *game = table_game(table);
    const RuleSpec *spec = game_spec(game, NULL);
    Canvas *canvas = widgets->canvas;
    Rect footer = cut_bottom(&area, control_height(widgets));
    panel->title = game_title(game);
    cut_bottom(&area, MARGIN);
    follow_game(rules, game);
    Rect content = flow_begin(widgets, &panel->scroll, area);
    content.width = area.width - SCROLL_BAR_WIDTH - GAP;
    for (size_t i = 0; i < rules->passages.count; i++) {
        const Passage *passage = &rules->passages.items[i];
        if (i > 0)
            content.y += passage->is_heading ? 2 * GAP : GAP - 2;
        content.y += draw_passage(canvas, content, spec, passage);
    }
    flow_end(widgets, content);
    table->screen->draw_rules_button(table, &footer);
    draw_button_at_right(widgets, &footer,
                         (Button){"Rulebook to print",
                                  command(open_rulebook, table),
                                  .icon = ICON_BOOK});
}

Panel *rules_panel_create(Table *table) {
    return panel_create(sizeof(RulesPanel), (Panel){.width = 720,
                                                    .height = 660,
                                                    .draw = draw,
                                                    .release = release,
                                                    .context = table});
}
