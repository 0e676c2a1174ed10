#include "ui/table/stepping.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "ui/board/move_animation.h"
#include "ui/table/commands.h"
#include "ui/table/offers.h"
#include "ui/theme.h"

#include <math.h>
#include <stdint.h>

void step_to(void *context, size_t step) {
    Table *table = context;
    const Record *record = table->live.record;
    if (step > record->length)
        step = record->length;
    const bool slides = step == table->scene.step + 1 &&
                        action_is_move(record->steps[step].action) &&
                        desk_settings(table->desk)->animation;
    table->stepping =
        (Stepping){.looks_back = step < record->length,
                   .step = step,
                   .motion = {slides ? step : 0, desk_now(table->desk),
                              slides ? move_seconds(record, step) : 0}};
    table->finale.is_dismissed |= scene_is_over(&table->live);
    table_let_go(table);
}

static void play_on_from_here(void *context) {
    const Table *table = context;
    if (table->stepping.looks_back)
        referee_branch(table->stepping.step);
}

Button play_on_button(Table *table) {
    return (Button){"Play on from here", command(play_on_from_here, table),
                    .style = BUTTON_MAIN};
}

static void press_step_key(void *context, size_t key) {
    const Table *table = context;
    const size_t step = table->scene.step;
    if (key == KEY_HOME || (key == KEY_LEFT && step == 0))
        step_to(context, 0);
    else if (key == KEY_END)
        step_to(context, SIZE_MAX);
    else
        step_to(context, key == KEY_LEFT ? step - 1 : step + 1);
}

bool stepping_key(Table *table, int key) {
    if (key == KEY_HOME || key == KEY_END || key == KEY_LEFT ||
        key == KEY_RIGHT)
        press_step_key(table, (size_t)key);
    else if (key == KEY_ESCAPE && table->stepping.looks_back)
        step_to(table, SIZE_MAX);
    else if (key == KEY_ENTER && table->stepping.looks_back)
        play_on_from_here(table);
    else
        return false;
    return true;
}

/* Names a button that has only an icon, above it. */
static void draw_tip(Canvas *canvas, Rect button, const char *words) {
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_TEXT);
    const Rect tip = {button.x, button.y - LEDGER_ROW_HEIGHT - GAP / 2.0F,
                      canvas_text_width(canvas, pen, words) + 2 * GAP,
                      LEDGER_ROW_HEIGHT};
    draw_raised_card(canvas, tip, COLOUR_EDGE);
    canvas_text(canvas, tip, ALIGN_CENTRE, pen, words);
}

void draw_stepper(Table *table, Rect row) {
    enum { BUTTON_GAP = 5 };
    static const struct {
        Icon icon;
        size_t key;
        const char *tip; /* those that lead on work only while looking back */
    } STEPS[] = {{ICON_FIRST, KEY_HOME, "See the start (Home)"},
                 {ICON_BACK, KEY_LEFT, "Look back a move (Left)"},
                 {ICON_NEXT, KEY_RIGHT, NULL},
                 {ICON_LAST, KEY_END, NULL}};
    const size_t count = COUNT_OF(STEPS);
    const float width = floorf(row.width / (float)count);
    for (size_t i = 0; i < count; i++) {
        const bool is_there = i < count / 2 ? table->scene.step == 0
                                            : !table->stepping.looks_back;
        const Rect rect = cut_left(&row, width - BUTTON_GAP);
        const ControlState state = draw_button(
            &table->widgets, rect,
            (Button){.icon = STEPS[i].icon,
                     .command = choice(press_step_key, table, STEPS[i].key),
                     .disabled = is_there});
        /* Once they are in use, a tip would hide what the coach says. */
        if ((state.hovered || state.focused) && !table->stepping.looks_back &&
            !desk_is_touched(table->desk))
            draw_tip(table->widgets.canvas, rect, STEPS[i].tip);
        cut_left(&row, BUTTON_GAP);
    }
}

void draw_step_cell(Table *table, Rect rect, size_t step) {
    Canvas *canvas = table->widgets.canvas;
    if (step == table->scene.known)
        canvas_fill(canvas, rect, CONTROL_RADIUS,
                    table->stepping.looks_back ? faded(COLOUR_GOLD, 0.3F)
                                               : COLOUR_CONTROL);
    draw_control_state(canvas, rect, CONTROL_RADIUS,
                       widgets_add(&table->widgets, rect,
                                   choice(step_to, table, step), false));
}

void mark_looking_back(const Table *table, Rect rect) {
    enum { THICKNESS = 3 };
    if (table->stepping.looks_back)
        canvas_outline(table->widgets.canvas, rect_inset(rect, -1),
                       CARD_RADIUS + THICKNESS, THICKNESS, COLOUR_GOLD);
}

Rect draw_ledger(Table *table, Rect rect, const char *heading,
                 RowPainter *draw_row, const char *advice) {
    Canvas *canvas = table->widgets.canvas;
    Ledger *ledger = &table->ledger;
    Rect area = rect_inset(rect, LEDGER_PADDING), line = {0};
    if (area.height < LEDGER_ROW_HEIGHT)
        return line;
    draw_card(canvas, rect);
    if (area.height >= (ledger->count > 0 ? 2.0F : 6.0F) * LEDGER_ROW_HEIGHT) {
        line = cut_top(&area, LEDGER_ROW_HEIGHT);
        cut_left(&line, GAP);
        canvas_text(canvas, line, ALIGN_LEFT,
                    bold_pen(SIZE_CAPTION, COLOUR_DIM), heading);
    }
    if (ledger->count == 0) {
        draw_invitation(table, rect_inset(area, LEDGER_PADDING), advice);
        return line;
    }
    area.height -= fmodf(area.height, LEDGER_ROW_HEIGHT);
    const RowRange rows =
        ledger_begin(&table->widgets, ledger, area, &table->scene);
    for (size_t i = rows.first; i < rows.end; i++)
        draw_row(table, scroll_row(&ledger->scroll, LEDGER_ROW_HEIGHT, i),
                 &ledger->rows[i]);
    scroll_end(&table->widgets);
    return line;
}
