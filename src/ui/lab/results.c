#include "ui/lab/results.h"

#include "lab/checkup/contents.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"

#include <math.h>

enum { SIZE_VERDICT = 17, STRIPE_WIDTH = 3, CELL_HEIGHT = 26 };

/* A chance this far from even gets the strongest tint. */
static const float STRONG_EDGE = 0.25F, STRONGEST_TINT = 0.55F;

/* Unlike cut_top(), this goes on past the bottom, as scrolled content does. */
static Rect flow_strip(Rect *area, float height) {
    const Rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    return strip;
}

static void flow_heading(Canvas *canvas, Rect *area, const char *text) {
    flow_strip(area, MARGIN);
    Rect strip = flow_strip(area, LINE_HEIGHT);
    flow_caption(canvas, &strip, text);
}

static void flow_finding(Widgets *widgets, Rect *area, const Finding *finding,
                         Command show_example) {
    Canvas *canvas = widgets->canvas;
    flow_strip(area, MARGIN);
    Rect words = *area;
    cut_left(&words, MARGIN);
    Rect heading = flow_strip(&words, CONTROL_HEIGHT);
    if (finding->example.positions)
        draw_button_at_right(
            widgets, &heading,
            (Button){.label = "Show an example", .command = show_example});
    canvas_text(canvas, heading, ALIGN_LEFT,
                bold_pen(SIZE_BODY + 1, COLOUR_TEXT),
                text_string(&finding->title));
    flow_strip(&words, GAP / 2.0F);
    flow_paragraph(canvas, &words, regular_pen(SIZE_BODY, COLOUR_DIM),
                   text_string(&finding->evidence));
    flow_strip(&words, GAP / 2.0F);
    flow_paragraph(canvas, &words, regular_pen(SIZE_BODY, COLOUR_TEXT),
                   text_string(&finding->advice));
    Rect whole = flow_strip(area, words.y - area->y);
    canvas_fill(canvas, cut_left(&whole, STRIPE_WIDTH), STRIPE_WIDTH / 2.0F,
                is_serious(finding->kind) ? COLOUR_RED : COLOUR_GOLD);
}

static void draw_chance(Canvas *canvas, Rect cell, double chance) {
    const float strength =
        clamped(fabsf((float)chance - 0.5F) / STRONG_EDGE, 0, 1);
    const Colour tint = chance > 0.5 ? COLOUR_GREEN : COLOUR_RED;
    canvas_fill(canvas, rect_inset(cell, 1), 2,
                faded(tint, STRONGEST_TINT * strength));
    draw_textf(canvas, cell, ALIGN_CENTRE, regular_pen(SIZE_SMALL, COLOUR_TEXT),
               "%.1f%%", 100 * chance);
}

static void flow_pig_table(Canvas *canvas, Rect *area, const PigTable *table) {
    const float width = area->width / (float)(table->count + 1);
    const Pen pen = bold_pen(SIZE_SMALL, COLOUR_DIM);
    flow_heading(canvas, area,
                 "EXACT CHANCE THAT THE ROW BEATS THE COLUMN, OVER BOTH SEATS");
    Rect heads = flow_strip(area, CELL_HEIGHT);
    cut_left(&heads, width);
    for (size_t i = 0; i < table->count; i++) {
        const PlayerName name = player_name(table->players[i]);
        Rect row = flow_strip(area, CELL_HEIGHT);
        canvas_text(canvas, cut_left(&heads, width), ALIGN_CENTRE, pen,
                    name.chars);
        canvas_text(canvas, cut_left(&row, width), ALIGN_LEFT, pen, name.chars);
        for (size_t j = 0; j < table->count; j++)
            draw_chance(canvas, cut_left(&row, width),
                        pig_table_chance(table, i, j));
    }
}

float draw_results(Widgets *widgets, Rect area, const Checkup *checkup,
                   Command show_example) {
    Canvas *canvas = widgets->canvas;
    const float top = area.y;
    const Colour colour =
        serious_findings(checkup) ? COLOUR_GOLD : COLOUR_GREEN;
    flow_paragraph(canvas, &area, bold_pen(SIZE_VERDICT, colour),
                   checkup_verdict(checkup));
    size_t count = 0;
    const Finding *findings = checkup_findings(checkup, &count);
    for (show_example.value = 0; show_example.value < count;
         show_example.value++)
        flow_finding(widgets, &area, &findings[show_example.value],
                     show_example);
    if (checkup->pig.count > 0)
        flow_pig_table(canvas, &area, &checkup->pig);
    flow_heading(canvas, &area, "FIGURES");
    Text summary = {0};
    checkup_summary(checkup, &summary);
    flow_paragraph(canvas, &area, regular_pen(SIZE_BODY, COLOUR_DIM),
                   text_string(&summary));
    text_free(&summary);
    return area.y - top;
}
