#include "ui/table/pig/turn_list.h"

#include "ui/board/pieces.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>

enum {
    TOKEN_SIZE = 16,
    TOKEN_WIDTH = 26,
    MOST_DIE_WIDTH = 21,
    RESULT_WIDTH = 56
};

/* Appends how the turn ended, if it did so at `step`. */
static void tell_result(const Step *step, Text *out) {
    const PigState *before = &step[-1].state.pig;
    const Side side = step->action.side;
    const int gain = step->state.pig.scores[side] - before->scores[side];
    if (step->action.kind != ACTION_PIG)
        text_add(out, step->action.kind == ACTION_RESIGN ? "resigns" : "draw");
    else if (gain > 0)
        text_addf(out, "+%d", gain);
    else if (pig_may_hold(&step->state.pig))
        return;
    else if (before->turn_total - gain > 0)
        text_addf(out, "lost %d", before->turn_total - gain);
    else
        text_add(out, "0");
}

static void draw_result(Canvas *canvas, Rect cell, const Step *step) {
    Text result = {0};
    tell_result(step, &result);
    const char *text = text_string(&result);
    cut_right(&cell, GAP / 2.0F);
    canvas_text(
        canvas, cell, ALIGN_RIGHT,
        regular_pen(SIZE_SMALL, *text == '+' ? COLOUR_TEXT : COLOUR_DIM), text);
    text_free(&result);
}

static void draw_roll(Canvas *canvas, Rect cell, PigAction roll) {
    const Pen pen = regular_pen(
        SIZE_SMALL, pig_effect(roll) == PIG_SCORED ? COLOUR_TEXT : COLOUR_GOLD);
    if (roll.faces[1] == 0)
        draw_textf(canvas, cell, ALIGN_CENTRE, pen, "%u", roll.faces[0]);
    else
        draw_textf(canvas, cell, ALIGN_CENTRE, pen, "%u+%u", roll.faces[0],
                   roll.faces[1]);
}

static void draw_row(Table *table, Rect rect, const LedgerRow *row) {
    Canvas *canvas = table->widgets.canvas;
    const Step *steps = table->live.record->steps;
    const Rect token = cut_left(&rect, TOKEN_WIDTH);
    const Rect result = cut_right(&rect, RESULT_WIDTH);
    const float die_width = fminf(MOST_DIE_WIDTH, rect.width / DICE_IN_A_ROW);
    if (row->round > 0)
        draw_token(canvas, steps[row->steps[0]].action.side, rect_centre(token),
                   TOKEN_SIZE);
    for (size_t step = row->steps[0]; step <= row->steps[1]; step++) {
        uint8_t faces[PIG_MAX_DICE];
        const size_t dice = action_faces(steps[step].action, faces);
        const Rect cell =
            dice > 0 ? cut_left(&rect, (float)dice * die_width) : result;
        draw_step_cell(table, cell, step);
        if (dice > 0)
            draw_roll(canvas, cell, steps[step].action.pig);
    }
    draw_result(canvas, result, &steps[row->steps[1]]);
}

void draw_turn_list(Table *table, Rect rect) {
    draw_ledger(table, rect, draw_row,
                "Each turn's rolls will be listed here.");
}
