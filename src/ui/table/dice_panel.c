#include "referee/dice_cup.h"
#include "referee/flow.h"
#include "ui/board/piece_painter.h"
#include "ui/table/table_panels.h"
#include "ui/theme.h"

#include <inttypes.h>
#include <math.h>

enum { TOKEN_SIZE = 18, MOST_BAR_WIDTH = 26 };

typedef struct {
    const size_t *counts;
    unsigned faces;
    size_t total;
    size_t most; /* of either side, so that both charts have one scale */
} FaceTally;

static FaceTally tally_of(const Table *table, Side side) {
    const Ledger *ledger = &table->ledger;
    FaceTally tally = {.counts = ledger->faces[side],
                       .faces = table_game(table)->highest_face,
                       .most = 1};
    for (unsigned i = 0; i < tally.faces; i++) {
        tally.total += tally.counts[i];
        for (Side each = BLUE; each <= RED; each++)
            if (ledger->faces[each][i] > tally.most)
                tally.most = ledger->faces[each][i];
    }
    return tally;
}

static void draw_bars(Canvas *canvas, Rect area, FaceTally tally, Side side) {
    Rect labels = cut_bottom(&area, LINE_HEIGHT);
    Rect counts = cut_top(&area, LINE_HEIGHT);
    const float width = area.width / (float)tally.faces;
    const float unit = area.height / (float)tally.most;
    const float floor = area.y + area.height;
    for (unsigned i = 0; i < tally.faces; i++) {
        const Rect label = cut_left(&labels, width);
        const float height = fmaxf(1, (float)tally.counts[i] * unit);
        const Point middle = {rect_centre(label).x, floor - height / 2};
        canvas_fill(
            canvas,
            rect_around(middle, fminf(MOST_BAR_WIDTH, width - 4), height),
            fminf(3, height / 2), side_colour(side));
        draw_textf(canvas, cut_left(&counts, width), ALIGN_CENTRE,
                   regular_pen(SIZE_CAPTION + 1, COLOUR_TEXT), "%zu",
                   tally.counts[i]);
        draw_textf(canvas, label, ALIGN_CENTRE,
                   bold_pen(SIZE_SMALL, COLOUR_DIM), "%us", i + 1);
    }
    const float expected = (float)tally.total / (float)tally.faces;
    canvas_fill(canvas,
                (Rect){area.x, floor - expected * unit - 1, area.width, 2}, 0,
                COLOUR_GOLD);
}

static void draw_side(Canvas *canvas, Rect rect, const Table *table,
                      Side side) {
    const FaceTally tally = tally_of(table, side);
    if (tally.faces == 0)
        return;
    canvas_fill(canvas, rect, CARD_RADIUS, COLOUR_WINDOW);
    Rect area = rect_inset(rect, MARGIN);
    Rect heading = cut_top(&area, LINE_HEIGHT);
    draw_token(canvas, side, rect_centre(cut_left(&heading, TOKEN_SIZE)),
               TOKEN_SIZE);
    cut_left(&heading, GAP);
    draw_textf(canvas, heading, ALIGN_LEFT, bold_pen(SIZE_BODY, COLOUR_TEXT),
               "%s: %zu %s", scene_name(&table->live, side), tally.total,
               tally.total == 1 ? "die" : "dice");
    draw_textf(canvas, rect_inset(cut_bottom(&area, LINE_HEIGHT), -GAP),
               ALIGN_CENTRE, regular_pen(SIZE_SMALL, COLOUR_GOLD),
               "%.1f of each expected", (double)tally.total / tally.faces);
    cut_top(&area, GAP);
    draw_bars(canvas, area, tally, side);
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    const Table *table = panel->context;
    const Record *record = table->live.record;
    Canvas *canvas = widgets->canvas;
    draw_textf(canvas, cut_top(&area, LINE_HEIGHT + 4), ALIGN_LEFT,
               bold_pen(SIZE_BODY, COLOUR_TEXT), "Seed %" PRIu64, record->seed);
    flow_paragraph(canvas, &area, regular_pen(SIZE_SMALL, COLOUR_DIM),
                   dice_cup_was_scripted(record)
                       ? "Some of this game's faces were typed in or scripted. "
                         "The rest come from the seed."
                       : "The seed fixed every face before the game began, "
                         "whoever rolls it. The same seed gives the same "
                         "dice again.");
    cut_top(&area, GAP);
    const float width = (area.width - MARGIN) / 2;
    draw_side(canvas, cut_left(&area, width), table, BLUE);
    draw_side(canvas, cut_right(&area, width), table, RED);
}

Panel *dice_panel_create(Table *table) {
    return panel_create(sizeof(Panel), (Panel){.title = "The dice",
                                               .width = 620,
                                               .height = 420,
                                               .draw = draw,
                                               .context = table});
}
