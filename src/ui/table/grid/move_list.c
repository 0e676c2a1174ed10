#include "ui/table/grid/move_list.h"

#include "ui/table/sidebar.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

enum { DIGIT_WIDTH = 8, LEAST_NUMBER_WIDTH = 22 };

static void draw_action(Table *table, Rect cell, size_t step) {
    Canvas *canvas = table->widgets.canvas;
    const Action action = table->live.record->steps[step].action;
    const bool is_blunder = review_blunder(&table->review, step) != NULL;
    const Pen plain = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const Pen dim = regular_pen(SIZE_BODY, COLOUR_DIM);
    draw_step_cell(table, cell, step);
    cut_left(&cell, GAP);
    if (is_blunder)
        draw_textf(canvas, cell, ALIGN_LEFT,
                   regular_pen(SIZE_BODY, COLOUR_GOLD), "%s ?",
                   action_name(action).chars);
    else if (action.kind == ACTION_RESIGN)
        canvas_text(canvas, cell, ALIGN_LEFT, dim, "resigns");
    else if (action.kind == ACTION_GRID && action.grid.kind == GRID_ROLL)
        draw_textf(canvas, cell, ALIGN_LEFT, dim, "rolls %u",
                   action.grid.detail);
    else
        canvas_text(canvas, cell, ALIGN_LEFT,
                    action_is_move(action) ? plain : dim,
                    action_name(action).chars);
}

static float number_width(const Ledger *ledger) {
    float width = LEAST_NUMBER_WIDTH;
    for (size_t rest = ledger->rounds; rest >= 100; rest /= 10)
        width += DIGIT_WIDTH;
    return width;
}

static void draw_row(Table *table, Rect rect, const LedgerRow *row) {
    const Rect number = cut_left(&rect, number_width(&table->ledger));
    if (row->round > 0)
        draw_textf(table->widgets.canvas, number, ALIGN_RIGHT,
                   regular_pen(SIZE_SMALL, COLOUR_DIM), "%zu", row->round);
    cut_left(&rect, GAP);
    const float width = rect.width / SIDE_COUNT;
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const Rect cell = cut_left(&rect, width);
        if (row->steps[i] > 0)
            draw_action(table, cell, row->steps[i]);
    }
}

void draw_move_list(Table *table, Rect rect) {
    draw_ledger(table, rect, draw_row,
                "Click or drag a piece, or type its two squares. To play the "
                "computer, click a player's card.");
}
