#include "ui/table/grid/move_list.h"

#include "grid/notation.h"
#include "grid/traits.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

enum { DIGIT_WIDTH = 8, LEAST_NUMBER_WIDTH = 22, WALL_SIZE = 15 };

/* "C4-E4" reads like any move, so a wall beside it says that it put one. */
static void mark_wall(const Table *table, Rect cell, size_t step) {
    const Step *made = &table->live.record->steps[step];
    if (action_is_move(made->action) && !is_placement(made->action.grid) &&
        has_square(made->state.grid.walls, made->action.grid.to))
        draw_piece(table->widgets.canvas, NULL, (Piece){.kind = WALL_KIND},
                   rect_around(rect_centre(cut_right(&cell, cell.height)),
                               WALL_SIZE, WALL_SIZE),
                   1);
}

/* A capture is written as one here, though it is typed like any move. */
static void write_action(const Record *record, size_t step, Text *out) {
    const Action action = record->steps[step].action;
    const GridAction move = action.grid;
    const MoveEffect effect =
        action_is_move(action)
            ? rules_effect(record->game.grid,
                           &record->steps[step - 1].state.grid, move)
            : (MoveEffect){0};
    const int taken = count_squares(effect.removed | effect.converted);
    if (action.kind == ACTION_RESIGN)
        text_add(out, "resigns");
    else if (action_is_roll(action))
        text_addf(out, "rolls %u", move.detail);
    else if (taken == 0)
        text_add(out, action_name(action).chars);
    else if (is_placement(move))
        text_addf(out, "%s ×%d", action_name(action).chars, taken);
    else
        text_addf(out, "%s×%s", square_name(move.from).chars,
                  square_name(move.to).chars);
}

static void draw_action(Table *table, Rect cell, size_t step) {
    Canvas *canvas = table->widgets.canvas;
    const Record *record = table->live.record;
    const Pen pen = regular_pen(
        SIZE_BODY,
        action_is_move(record->steps[step].action) ? COLOUR_TEXT : COLOUR_DIM);
    const char *mark = coach_mark(table, step);
    Text written = {0};
    write_action(record, step, &written);
    draw_step_cell(table, cell, step);
    if (!mark)
        mark_wall(table, cell, step);
    cut_left(&cell, GAP);
    canvas_text(canvas, cell, ALIGN_LEFT, pen, text_string(&written));
    cut_left(&cell, canvas_text_width(canvas, pen, text_string(&written)) +
                        GAP / 2.0F);
    if (mark)
        canvas_text(canvas, cell, ALIGN_LEFT, bold_pen(SIZE_BODY, COLOUR_RED),
                    mark);
    text_free(&written);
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

/* A row has a column for the side that began, and one for the other. */
static size_t index_step(Ledger *ledger, const Record *record, size_t step) {
    const Step *steps = record->steps;
    const Side first = position_mover(&steps[0].state.grid);
    const Side side = steps[step].action.side;
    const bool starts_turn = step == 1 || steps[step - 1].action.side != side;
    if (step == 1 || (starts_turn && side == first)) {
        ledger->round_row = ledger->count;
        ledger_add_row(ledger, true);
    }
    if (starts_turn)
        ledger->next_row = ledger->round_row;
    if (ledger->next_row == ledger->count)
        ledger_add_row(ledger, false);
    ledger->rows[ledger->next_row].steps[side != first] = step;
    return ledger->next_row++;
}

void draw_move_list(Table *table, Rect rect) {
    static const char *const ADVICE[][3] = {
        {"Click or drag a piece, or type its two squares.",
         "Click a marked square to place a piece, or type its name.",
         "Click a marked square to place a piece, or drag one to move it."},
        {"Tap a piece and then a square, or drag it.",
         "Tap a marked square to place a piece.",
         "Tap a marked square to place a piece, or drag one to move it."}};
    const RuleSpec *spec = table->layout.spec;
    const bool places = spec && placed_kinds(spec, scene_mover(&table->live));
    const bool also_moves =
        places && !spec_only_places(spec) && !spec->turn.place_first;
    Rect heading =
        draw_ledger(table, rect, "MOVES", draw_row,
                    ADVICE[desk_is_touched(table->desk)][places + also_moves]);
    if (heading.height <= 0)
        return;
    if (!shows_coach(table) && !scene_is_over(&table->live) &&
        !table->stepping.looks_back)
        draw_button_at_right(&table->widgets, &heading,
                             (Button){"Coach", command(toggle_coach, table),
                                      BUTTON_QUIET, .size = SIZE_SMALL,
                                      .icon = ICON_CHART});
    else
        draw_review_summary(table, heading);
}

void move_list_follow(Table *table) {
    ledger_follow(&table->ledger, &table->live, index_step);
}
