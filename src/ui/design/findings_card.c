#include "ui/design/findings_card.h"

#include "base/memory.h"
#include "ui/design/design_bar.h"
#include "ui/design/key_words.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/scrolled_flow.h"

/* A chance this far from even gets the strongest tint. */
static const float STRONG_EDGE = 0.25F, STRONGEST_TINT = 0.45F;

enum { STRIPE_WIDTH = 3, CELL_HEIGHT = 26, SIZE_HEADING = 16, TOLD_LINES = 2 };

size_t first_example(const Checkup *checkup) {
    for (size_t i = 0; checkup && i < serious_findings(checkup); i++)
        if (example_for(checkup, i))
            return i;
    return FINDING_KIND_COUNT;
}

const GridGame *example_for(const Checkup *checkup, size_t index) {
    if (!checkup)
        return NULL;
    const GridGame *game = index < checkup->finding_count
                               ? &checkup->findings[index].example
                               : &checkup->typical;
    return game->positions ? game : NULL;
}

void watch_example(void *context, size_t index) {
    Design *design = context;
    const Checkup *checkup = design->versions.present->checkup;
    if (!example_for(checkup, index))
        return;
    design->watched = index;
    example_open(
        &design->example, design->page.table->desk, &design->game,
        example_for(checkup, index),
        index < checkup->finding_count ? checkup->findings[index].moment : 0);
    /* The arrows now step, rather than go from button to button. */
    widgets_focus(design_widgets(design), (Command){0});
}

static void stop_watching(void *context) {
    example_close(context);
}

static void design_the_rules(void *context) {
    Design *design = context;
    Game usual = game_copy(&design->game);
    usual.start.grid = rules_start(usual.grid);
    design_start_from(design, &usual);
    game_free(&usual);
}

/* Unlike cut_top(), this goes on past the bottom, as scrolled content does. */
static Rect flow_strip(Rect *area, float height) {
    const Rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    return strip;
}

static void flow_finding(Design *design, Rect *area, size_t index) {
    Widgets *widgets = design_widgets(design);
    const Checkup *checkup = design->versions.present->checkup;
    const Finding *finding = &checkup->findings[index];
    const bool is_on = design->example.desk && design->watched == index;
    Rect words = *area;
    cut_left(&words, MARGIN);
    Rect heading = flow_strip(&words, CONTROL_HEIGHT);
    if (example_for(checkup, index))
        draw_button_at_right(widgets, &heading,
                             (Button){is_on ? "On the board" : "Watch",
                                      choice(watch_example, design, index),
                                      is_on ? BUTTON_ON : BUTTON_PLAIN,
                                      .size = SIZE_SMALL});
    canvas_text(widgets->canvas, heading, ALIGN_LEFT,
                bold_pen(SIZE_BODY, COLOUR_TEXT), text_string(&finding->title));
    flow_strip(&words, GAP / 2.0F);
    const RuleSpec *spec = game_spec(&design->game, NULL);
    Text evidence = {0};
    if (spec)
        add_plain_message(spec, text_string(&finding->evidence), &evidence);
    else
        text_add(&evidence, text_string(&finding->evidence));
    flow_paragraph(widgets->canvas, &words, regular_pen(SIZE_SMALL, COLOUR_DIM),
                   text_string(&evidence));
    text_free(&evidence);
    Rect whole = flow_strip(area, words.y - area->y);
    canvas_fill(widgets->canvas, cut_left(&whole, STRIPE_WIDTH),
                STRIPE_WIDTH / 2.0F,
                is_serious(finding->kind) ? COLOUR_GOLD : COLOUR_EDGE);
    flow_strip(area, MARGIN);
}

static void draw_chance(Canvas *canvas, Rect cell, double chance) {
    const float strength =
        clamped(fabsf((float)chance - 0.5F) / STRONG_EDGE, 0, 1);
    const Colour tint = chance > 0.5 ? COLOUR_GREEN : COLOUR_RED;
    canvas_fill(canvas, rect_inset(cell, 1), 2,
                faded(tint, STRONGEST_TINT * strength));
    draw_textf(canvas, cell, ALIGN_CENTRE,
               regular_pen(SIZE_CAPTION, COLOUR_TEXT), "%.1f%%", 100 * chance);
}

static void draw_habit(Canvas *canvas, Rect cell, Player player) {
    const Pen pen = bold_pen(SIZE_CAPTION, COLOUR_DIM);
    if (player.kind == PLAYER_HOLD)
        draw_textf(canvas, cell, ALIGN_CENTRE, pen, "%u",
                   (unsigned)player.amount);
    else
        canvas_text(canvas, cell, ALIGN_CENTRE, pen, "Best");
}

static void flow_pig_table(Canvas *canvas, Rect *area, const PigTable *table) {
    const float width = area->width / (float)(table->count + 1);
    flow_paragraph(canvas, area, regular_pen(SIZE_SMALL, COLOUR_DIM),
                   "The exact chance that holding at the row's total beats "
                   "holding at the column's, over both seats:");
    Rect heads = flow_strip(area, CELL_HEIGHT);
    cut_left(&heads, width);
    for (size_t i = 0; i < table->count; i++) {
        Rect row = flow_strip(area, CELL_HEIGHT);
        draw_habit(canvas, cut_left(&heads, width), table->players[i]);
        draw_habit(canvas, cut_left(&row, width), table->players[i]);
        for (size_t j = 0; j < table->count; j++)
            draw_chance(canvas, cut_left(&row, width),
                        pig_table_chance(table, i, j));
    }
}

static void flow_watching(Design *design, Rect *area) {
    Widgets *widgets = design_widgets(design);
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_TEXT);
    Rect row = cut_top(area, CONTROL_HEIGHT);
    draw_button_at_right(widgets, &row,
                         (Button){"Stop watching",
                                  command(stop_watching, &design->example),
                                  .icon = ICON_CLOSE});
    canvas_text(widgets->canvas, row, ALIGN_LEFT,
                bold_pen(SIZE_HEADING, COLOUR_TEXT), "A game from the lab");
    Text told = {0};
    example_tell(&design->example, &told);
    cut_top(area, GAP / 2.0F);
    /* Room is kept for the usual length, so that the rest stays still. */
    const float height = canvas_paragraph(widgets->canvas, *area, ALIGN_LEFT,
                                          pen, text_string(&told));
    cut_top(area, fmaxf(height, TOLD_LINES * pen_line_height(pen)) + GAP);
    text_free(&told);
}

static void flow_starts(Design *design, Rect *area) {
    Widgets *widgets = design_widgets(design);
    const bool is_position = game_spec(&design->game, NULL) != NULL;
    const Button starts[] = {
        {"Start from a game", command(open_starts, design), .has_menu = true},
        {"Start from an empty board", .command = command(start_empty, design)}};
    const Button back = {"Design these rules",
                         command(design_the_rules, design),
                         .icon = ICON_PENCIL};
    flow_paragraph(widgets->canvas, area, regular_pen(SIZE_BODY, COLOUR_TEXT),
                   is_position
                       ? "The lab is examining the position that you set up."
                       : "These rules are part of a program, so the lab can "
                         "examine them, but they cannot be changed here.");
    cut_top(area, GAP);
    Rect row = cut_top(area, CONTROL_HEIGHT);
    if (is_position)
        draw_button(widgets,
                    cut_left(&row, button_width(widgets->canvas, back)), back);
    else
        draw_button_row(widgets, row, starts, COUNT_OF(starts));
    cut_top(area, MARGIN);
}

void draw_findings_card(Design *design, Rect rect) {
    Widgets *widgets = design_widgets(design);
    const Checkup *checkup = design->versions.present->checkup;
    Rect area = draw_card(widgets->canvas, rect);
    if (design->example.desk)
        flow_watching(design, &area);
    else
        flow_starts(design, &area);
    Rect content = flow_begin(widgets, &design->findings_scroll, area);
    for (size_t i = 0; checkup && i < checkup->finding_count; i++)
        flow_finding(design, &content, i);
    if (checkup && checkup->pig.count > 0)
        flow_pig_table(widgets->canvas, &content, &checkup->pig);
    flow_end(widgets, content);
}
