#include "ui/table/sidebar.h"

#include "referee/flow.h"
#include "ui/scene/seat.h"
#include "ui/scene/status.h"
#include "ui/table/commands.h"
#include "ui/table/menus.h"
#include "ui/table/seat_menu.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>

static const float SIDEBAR_SHARE = 0.275F, MOST_PROBLEM_SHARE = 0.27F;

enum { LEAST_SIDEBAR_WIDTH = 232, MOST_SIDEBAR_WIDTH = 340 };

Rect cut_sidebar(Rect *area, float most_stage_width) {
    const float width = floorf(clamped(
        area->width * SIDEBAR_SHARE, LEAST_SIDEBAR_WIDTH, MOST_SIDEBAR_WIDTH));
    const float spare = area->width - width - MARGIN - most_stage_width;
    const float more = clamped(spare, 0, MOST_SIDEBAR_WIDTH - width);
    const float margin = floorf(fmaxf(0, spare - more) / 2);
    cut_left(area, margin);
    cut_right(area, margin);
    const Rect sidebar = cut_right(area, floorf(width + more));
    cut_right(area, MARGIN);
    return sidebar;
}

static void replace(Text *text, const char *string) {
    text_truncate(text, 0);
    text_add(text, string);
}

static void tell_of_looking_back(const Table *table, Status *status) {
    text_truncate(&status->detail, 0);
    if (!review_explain(table, &status->detail))
        text_addf(&status->detail,
                  "Step %zu of %zu. %s. To return to the game, click Last.",
                  table->scene.step, table->live.step,
                  text_string(&status->headline));
    replace(&status->headline, "Looking back");
    status->colour = COLOUR_GOLD;
}

static bool computer_is_thinking(const Table *table) {
    const Scene *live = &table->live;
    if (table_is_pig(table) || referee_due() != DUE_AUTOMATIC ||
        record_is_person(live->record, scene_mover(live)))
        return false;
    return !rules_die(table_game(table)->grid) ||
           scene_known(live)->state.grid.die;
}

static void tell_what_is_due(const Table *table, Status *status) {
    const Due due = referee_due();
    if (computer_is_thinking(table)) {
        replace(&status->headline, side_name(scene_mover(&table->live)));
        text_add(&status->headline, " is thinking…");
    } else if (due == DUE_PAUSED) {
        replace(&status->headline, "Paused");
        replace(&status->detail, "Resume lets the computers play on.");
    } else if (due == DUE_CONTINUE && table->live.step > 0) {
        replace(&status->detail, "Continue when you are ready.");
    }
}

void flow_table_status(Table *table, Rect *area) {
    Status status = status_of(&table->scene);
    if (table->stepping.looks_back)
        tell_of_looking_back(table, &status);
    else if (!scene_is_rolling(&table->live))
        tell_what_is_due(table, &status);
    flow_status(table->widgets.canvas, area, &status);
    status_free(&status);
}

void flow_note(Table *table, Rect *area) {
    flow_banner(&table->widgets, area, &table->note, area->height - GAP,
                (Command){0});
}

void flow_problem(Table *table, Rect *stage) {
    flow_banner(&table->widgets, stage, &table->problem,
                stage->height * MOST_PROBLEM_SHARE, command(new_game, table));
}

void draw_seat_picker(Table *table, Rect rect, Side side) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    const PlayerName label = player_label(table->live.record->seats[side]);
    Rect line = draw_seat(canvas, rect, &table->scene, side);
    draw_control_state(canvas, rect, CARD_RADIUS,
                       widgets_add(&table->widgets, rect,
                                   choice(open_seat_menu, table, side), true));
    if (line.height <= 0)
        return;
    const float width = fminf(canvas_text_width(canvas, pen, label.chars) + 1,
                              line.width - MENU_ARROW_WIDTH);
    canvas_text(canvas, cut_left(&line, width), ALIGN_LEFT, pen, label.chars);
    draw_menu_arrow(canvas, cut_left(&line, MENU_ARROW_WIDTH), pen.colour);
}

static void flow_ledger_heading(Table *table, Rect *area) {
    Canvas *canvas = table->widgets.canvas;
    Rect line = cut_top(area, LEDGER_ROW_HEIGHT);
    cut_left(&line, GAP);
    canvas_text(canvas, line, ALIGN_LEFT, bold_pen(SIZE_CAPTION, COLOUR_DIM),
                table_is_pig(table) ? "TURNS" : "MOVES");
    draw_review_summary(table, line);
}

void draw_ledger(Table *table, Rect rect, RowPainter *draw_row,
                 const char *invitation) {
    Ledger *ledger = &table->ledger;
    Rect area = rect_inset(rect, GAP - 2);
    if (area.height < LEDGER_ROW_HEIGHT)
        return;
    draw_card(table->widgets.canvas, rect);
    if (area.height >= 3 * LEDGER_ROW_HEIGHT)
        flow_ledger_heading(table, &area);
    if (ledger->count == 0 && area.height >= 2 * LEDGER_ROW_HEIGHT)
        canvas_paragraph(table->widgets.canvas, rect_inset(area, GAP),
                         ALIGN_LEFT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                         invitation);
    area.height -= fmodf(area.height, LEDGER_ROW_HEIGHT);
    const RowRange rows =
        ledger_begin(&table->widgets, ledger, area, &table->scene);
    for (size_t i = rows.first; i < rows.end; i++)
        draw_row(table, scroll_row(&ledger->scroll, LEDGER_ROW_HEIGHT, i),
                 &ledger->rows[i]);
    scroll_end(&table->widgets);
}

Footer cut_footer(Rect *area) {
    Footer footer = {.stepper = cut_bottom(area, CONTROL_HEIGHT)};
    cut_bottom(area, GAP);
    footer.actions = cut_bottom(area, CONTROL_HEIGHT);
    cut_bottom(area, GAP);
    return footer;
}

bool can_pause(const Table *table) {
    return referee_due() == DUE_PAUSED ||
           record_people(table->live.record) == 0;
}

Button pause_button(Table *table) {
    const bool paused = referee_due() == DUE_PAUSED;
    return (Button){paused ? "Resume" : "Pause", command(toggle_pause, table),
                    .style = paused ? BUTTON_MAIN : BUTTON_PLAIN};
}

Button resign_button(Table *table) {
    return (Button){
        "Resign", command(open_resign_menu, table), .has_menu = true,
        .disabled = scene_is_over(&table->live) || table->stepping.looks_back ||
                    record_people(table->live.record) == 0};
}

Button play_again_button(Table *table) {
    return (Button){"Play again", command(new_game, table),
                    .style = BUTTON_MAIN};
}
