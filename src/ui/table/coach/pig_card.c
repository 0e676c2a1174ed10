#include "ui/table/coach/pig_card.h"

#include "referee/coach/pig_coach.h"
#include "referee/seats/pig_seat.h"
#include "ui/table/coach/chance_plot.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>

enum {
    ROW_HEIGHT = 22,
    NOTE_HEIGHT = 18,
    NOTE_SIZE = 12,
    LEAST_PLOT_HEIGHT = 44,
    MOST_PLOT_HEIGHT = 110,
    ROOM_FOR_TURNS = 100,
    PERCENT = 100
};

/* Returns the row, for a figure at its right. */
static Rect flow_name(Canvas *canvas, Rect *area, Pen pen, const char *name) {
    const Rect row = cut_top(area, ROW_HEIGHT);
    canvas_text(canvas, row, ALIGN_LEFT, pen, name);
    return row;
}

static void flow_chance(Canvas *canvas, Rect *area, const char *name,
                        double chance, bool is_best) {
    const Pen pen = is_best ? bold_pen(SIZE_BODY, COLOUR_GOLD)
                            : regular_pen(SIZE_BODY, COLOUR_TEXT);
    draw_textf(canvas, flow_name(canvas, area, pen, name), ALIGN_RIGHT, pen,
               "wins %.1f%%", chance * PERCENT);
}

static void flow_change(Canvas *canvas, Rect *area, const char *name,
                        double change) {
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    draw_textf(canvas, flow_name(canvas, area, pen, name), ALIGN_RIGHT, pen,
               "%s%.1f%%", round(change * PERCENT * 10) < 0 ? "−" : "+",
               fabs(change) * PERCENT);
}

static void flow_odds(Canvas *canvas, Rect *area, const Scene *scene,
                      const PigSolution *solution) {
    const PigState *state = &scene_state(scene)->pig;
    const PigOdds odds = pig_odds(solution, state);
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const bool may_hold = pig_may_hold(state);
    flow_chance(canvas, area, "Roll", odds.roll,
                !may_hold || odds.roll >= odds.hold);
    if (may_hold)
        flow_chance(canvas, area, "Hold", odds.hold, odds.hold > odds.roll);
    else
        canvas_text(canvas, flow_name(canvas, area, pen, "Hold"), ALIGN_RIGHT,
                    pen, "not before a roll");
}

/* A computer's decisions are listed only when no person is playing. */
static size_t costly_count(const Table *table, Side side) {
    const Record *record = table->live.record;
    const bool is_listed =
        record_is_person(record, side) || record_people(record) == 0;
    return is_listed ? table->coach.review.sides[side].costly_count : 0;
}

static void flow_decision(Table *table, Rect *area, Side side,
                          const CostlyDecision *decision) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_TEXT);
    const Rect row = cut_top(area, ROW_HEIGHT);
    draw_control_state(canvas, row, CONTROL_RADIUS,
                       widgets_add(&table->widgets, row,
                                   choice(step_to, table, decision->index),
                                   true));
    draw_textf(canvas, row, ALIGN_LEFT, pen, "%s %s at %d",
               scene_name(&table->scene, side),
               decision->held ? "held" : "rolled", decision->state.turn_total);
    draw_textf(canvas, row, ALIGN_RIGHT, pen, "−%.*f%%",
               decision->cost * PERCENT < 1 ? 2 : 1, decision->cost * PERCENT);
}

static void flow_review(Table *table, Rect *area) {
    Canvas *canvas = table->widgets.canvas;
    const PigReview *review = &table->coach.review;
    const double sign = scene_viewer(&table->scene) == BLUE ? 1 : -1;
    flow_change(canvas, area, "Luck (the dice)", sign * review->luck);
    flow_change(canvas, area, "Skill (the choices)", sign * review->skill);
    cut_top(area, GAP);
    flow_caption(canvas, area, "COSTLIEST DECISIONS");
    for (Side side = BLUE; side <= RED; side++)
        for (size_t i = 0; i < costly_count(table, side); i++)
            flow_decision(table, area, side, &review->sides[side].costliest[i]);
    if (costly_count(table, BLUE) + costly_count(table, RED) == 0)
        canvas_text(canvas, cut_top(area, ROW_HEIGHT), ALIGN_LEFT,
                    regular_pen(SIZE_SMALL, COLOUR_TEXT),
                    "None: every choice was best.");
}

/* Returns the height of all but the plot. */
static float words_height(const Table *table) {
    const float always = LINE_HEIGHT + 2 * ROW_HEIGHT + GAP + 2 * NOTE_HEIGHT;
    if (!scene_is_over(&table->scene))
        return always + GAP / 2.0F;
    const size_t listed = costly_count(table, BLUE) + costly_count(table, RED);
    return always + GAP * 1.5F + LINE_HEIGHT +
           fmaxf(1, (float)listed) * ROW_HEIGHT;
}

static void draw_contents(Table *table, Rect area,
                          const PigSolution *solution) {
    Canvas *canvas = table->widgets.canvas;
    const Scene *scene = &table->scene;
    const Pen note = regular_pen(NOTE_SIZE, COLOUR_DIM);
    const Side pupil = scene_viewer(scene);
    const Side subject = scene_is_over(scene) ? pupil : scene_mover(scene);
    draw_textf(canvas, (Rect){area.x, area.y, area.width, LINE_HEIGHT},
               ALIGN_RIGHT, regular_pen(NOTE_SIZE, side_colour(subject)), "%s",
               scene_name(scene, subject));
    flow_caption(canvas, &area, "COACH");
    if (scene_is_over(scene))
        flow_review(table, &area);
    else
        flow_odds(canvas, &area, scene, solution);
    cut_top(&area, GAP);
    canvas_text(canvas, cut_bottom(&area, NOTE_HEIGHT), ALIGN_LEFT, note,
                "Assumes best play by both.");
    draw_textf(canvas, cut_bottom(&area, NOTE_HEIGHT), ALIGN_LEFT, note,
               "%s chance of winning so far.",
               scene_addresses(scene, pupil) ? "Your" : "Blue's");
    cut_bottom(&area, GAP / 2.0F);
    draw_chance_plot(table, area);
}

static void flow_apology(Table *table, Rect *area) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    Rect inside = draw_card(
        canvas, cut_top(area, LINE_HEIGHT + ROW_HEIGHT + 2 * CARD_PADDING));
    flow_caption(canvas, &inside, "COACH");
    if (table_game(table)->pig.goal > PIG_MOST_SOLVED_GOAL)
        draw_textf(canvas, inside, ALIGN_LEFT, pen,
                   "Knows only goals up to %d.", PIG_MOST_SOLVED_GOAL);
    else
        canvas_text(canvas, inside, ALIGN_LEFT, pen, "Working out the odds…");
}

static void flow_card(Table *table, Rect *area, const PigSolution *solution) {
    Coach *coach = &table->coach;
    if (scene_is_over(&table->live) && !coach->has_review) {
        coach->review = pig_coach_review(table->live.record, solution);
        coach->has_review = true;
    }
    const float words = words_height(table);
    const float spare =
        area->height - words - 2 * CARD_PADDING - ROOM_FOR_TURNS;
    const float height =
        words + clamped(spare, LEAST_PLOT_HEIGHT, MOST_PLOT_HEIGHT);
    const Rect card =
        cut_top(area, fminf(height + 2 * CARD_PADDING, area->height));
    const Rect inside = draw_card(table->widgets.canvas, card);
    draw_contents(table,
                  scroll_begin(&table->widgets, &coach->scroll, inside, height),
                  solution);
    scroll_end(&table->widgets);
}

void flow_pig_card(Table *table, Rect *area) {
    const PigSolution *solution = pig_solution_for(table_game(table)->pig);
    if (area->height < LINE_HEIGHT + ROW_HEIGHT + 2 * CARD_PADDING)
        return;
    if (solution)
        flow_card(table, area, solution);
    else
        flow_apology(table, area);
    cut_top(area, GAP);
}
