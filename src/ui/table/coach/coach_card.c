#include "ui/table/coach/coach_card.h"

#include "ai/grid/review_words.h"
#include "referee/coach/coaching.h"
#include "referee/coach/grid_coach.h"
#include "referee/flow.h"
#include "ui/table/coach/chance_plot.h"
#include "ui/table/coach/pig_card.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>

enum { LEAST_CARD_HEIGHT = 76, MOST_CARD_HEIGHT = 120 };

static const float CARD_SHARE = 0.45F;
static const double STUDY_FRAME_SECONDS = 0.2;

bool shows_coach(const Table *table) {
    return desk_settings(table->desk)->coach || table->finale.is_reviewed;
}

void toggle_coach(void *context) {
    Table *table = context;
    desk_settings(table->desk)->coach = !shows_coach(table);
    table->finale.is_reviewed = false;
}

bool coach_key(Table *table, const Input *input) {
    const bool squares_are_typed = !scene_is_over(&table->live) &&
                                   !table->stepping.looks_back &&
                                   record_people(table->live.record) > 0;
    if (input->kind != INPUT_KEY || input->key != 'c' || squares_are_typed)
        return false;
    toggle_coach(table);
    return true;
}

static bool is_reviewed(const Table *table) {
    return shows_coach(table) || scene_is_over(&table->live) ||
           table->stepping.looks_back;
}

void coach_follow(Table *table) {
    coaching_want(is_reviewed(table));
}

static void draw_figure(const Table *table, Rect line) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = bold_pen(SIZE_CAPTION + 1, COLOUR_TEXT);
    const Side pupil = scene_viewer(&table->live);
    const size_t step = table->scene.known;
    double chance = 0;
    /* The last figure stands until the next is ready, so that none flickers. */
    if (coaching_chance(step, pupil, &chance) ||
        (step > 0 && coaching_chance(step - 1, pupil, &chance)))
        draw_textf(canvas, line, ALIGN_RIGHT, pen, "%d%%",
                   chance > 0 && chance < 1 ? rough_percent(chance)
                                            : 100 * (int)chance);
}

static void draw_study(Canvas *canvas, Rect rect, double fraction) {
    draw_textf(canvas, rect, ALIGN_CENTRE, regular_pen(SIZE_SMALL, COLOUR_DIM),
               "Studying: %d%%", (int)(100 * fraction));
    canvas_redraw_at(canvas, canvas_now(canvas) + STUDY_FRAME_SECONDS);
}

static void flow_grid_card(Table *table, Rect *area) {
    Canvas *canvas = table->widgets.canvas;
    if (area->height < LEAST_CARD_HEIGHT)
        return;
    const float height = floorf(clamped(area->height * CARD_SHARE,
                                        LEAST_CARD_HEIGHT, MOST_CARD_HEIGHT));
    Rect inside = draw_card(canvas, cut_top(area, height));
    cut_top(area, GAP);
    Rect line = inside;
    flow_caption(canvas, &inside,
                 record_people(table->live.record) == 1 ? "YOUR CHANCES"
                                                        : "BLUE'S CHANCES");
    line.height -= inside.height;
    draw_figure(table, line);
    double fraction = 0;
    if (grid_coach_is_studying(&fraction) ||
        (!coaching_chance(0, BLUE, &(double){0}) &&
         referee_is_studying(&fraction)))
        draw_study(canvas, inside, fraction);
    else
        draw_chance_plot(table, inside);
}

void flow_coach(Table *table, Rect *area) {
    static void (*const CARDS[GAME_KIND_COUNT])(Table *, Rect *) = {
        [GAME_GRID] = flow_grid_card, [GAME_PIG] = flow_pig_card};
    if (shows_coach(table))
        CARDS[table_game(table)->kind](table, area);
}

static const Mistake *mistake_at(const Table *table, size_t step) {
    return is_reviewed(table) ? grid_coach_mistake(step) : NULL;
}

const char *coach_mark(const Table *table, size_t step) {
    const Mistake *mistake = mistake_at(table, step);
    if (!mistake)
        return NULL;
    return mistake->kind == MISTAKE_SLIP ? "?" : "??";
}

bool coach_explain(const Table *table, Text *detail) {
    const Mistake *mistake = mistake_at(table, table->scene.step);
    if (mistake) {
        text_truncate(detail, 0);
        mistake_tell(table_game(table)->grid, mistake, detail);
        scene_rename(&table->scene, detail);
    }
    return mistake;
}

bool coach_better_move(const Table *table, GridAction *better) {
    const Mistake *mistake = mistake_at(table, table->scene.step);
    if (mistake)
        *better = mistake->better.advice.action;
    return mistake;
}

void show_review(void *context) {
    Table *table = context;

    const size_t steps = table->live.step + 1;
    for (size_t i = 1; i <= steps; i++) {
        const size_t step = (table->scene.step + i) % steps;
        if (mistake_at(table, step)) {
            step_to(table, step);
            return;
        }
    }
    table->finale.is_reviewed = true;
}

void draw_review_summary(Table *table, Rect line) {
    const size_t last = table->live.step;
    size_t count = 0;
    for (size_t step = last; step > 0 && last - step < MOST_COACHED_STEPS;
         step--)
        count += mistake_at(table, step) != NULL;
    if (count > 0) {
        Text label = {0};
        text_addf(&label, "%zu mistake%s", count, plural(count));
        draw_button_at_right(&table->widgets, &line,
                             (Button){text_string(&label),
                                      command(show_review, table), BUTTON_ON,
                                      .size = SIZE_CAPTION + 1});
        text_free(&label);
    } else if (scene_is_over(&table->live) || table->stepping.looks_back) {
        cut_right(&line, GAP);
        canvas_text(table->widgets.canvas, line, ALIGN_RIGHT,
                    regular_pen(SIZE_CAPTION + 1, COLOUR_DIM),
                    coaching_is_busy() ? "Reviewing…" : "No clear mistake");
    }
}
