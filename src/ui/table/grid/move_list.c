#include "ui/table/grid/move_list.h"

#include "base/memory.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/flow.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <stdlib.h>

enum { DIGIT_WIDTH = 8, LEAST_NUMBER_WIDTH = 22, WALL_SIZE = 15 };

struct ReviewJob {
    Task *task;
    Rules *rules; /* a share, since the live game's may be replaced */
    GridGame game;
    GridReview found;
    size_t length;
};

static void work(void *context, const atomic_bool *cancel) {
    ReviewJob *job = context;
    job->found = review_grid_game(&job->game, cancel);
}

static ReviewJob *start_job(const Record *record) {
    ReviewJob *job = allocate(1, sizeof *job);
    job->rules = rules_share(record->game.grid);
    job->length = record->length;
    record_to_grid_game(record, &job->game);
    job->task = task_start(work, job);
    return job;
}

static void collect_job(Review *review) {
    ReviewJob *job = review->job;
    task_end(job->task);
    free(review->found.blunders);
    review->found = job->found;
    review->length = job->length;
    review->job = NULL;
    grid_game_free(&job->game);
    rules_release(job->rules);
    free(job);
}

/* Starts a review if one is wanted, and collects one that has finished. */
static void review_follow(Table *table) {
    Review *review = &table->review;
    const Scene *live = &table->live;
    if (review->job && task_is_done(review->job->task))
        collect_job(review);
    /* Two computers that are playing would outrun it. */
    const bool is_wanted =
        scene_is_over(live) ||
        (table->stepping.looks_back && referee_due() != DUE_AUTOMATIC);
    if (is_wanted && !review->job && review->length != live->step)
        review->job = start_job(live->record);
}

const Blunder *review_blunder(const Review *review, size_t step) {
    for (size_t i = 0; i < review->found.count; i++)
        if (review->found.blunders[i].index + 1 == step)
            return &review->found.blunders[i];
    return NULL;
}

void review_explain(const Table *table, Text *detail) {
    const Blunder *blunder = review_blunder(&table->review, table->scene.step);
    if (!blunder)
        return;
    const Action made = scene_known(&table->scene)->action;
    text_truncate(detail, 0);
    text_addf(detail, "%s threw away a win with %s. %s would have kept it.",
              side_name(made.side), action_name(made).chars,
              grid_action_name(blunder->winning).chars);
}

/* Steps to the next move that threw away a win. */
static void review_show_next(void *context) {
    Table *table = context;
    const GridReview *found = &table->review.found;
    size_t next = 0;
    while (next < found->count &&
           found->blunders[next].index < table->scene.step)
        next++;
    if (found->count > 0)
        step_to(table, found->blunders[next % found->count].index + 1);
}

static void draw_review_summary(Table *table, Rect line) {
    const Review *review = &table->review;
    const size_t count = review->found.count;
    if (count > 0) {
        Text label = {0};
        text_addf(&label, "%zu win%s thrown away", count, plural(count));
        draw_button_at_right(&table->widgets, &line,
                             (Button){text_string(&label),
                                      command(review_show_next, table),
                                      BUTTON_ON, .size = SIZE_CAPTION + 1});
        text_free(&label);
    } else if (review->job ||
               (review->length > 0 && review->length == table->live.step)) {
        cut_right(&line, GAP);
        canvas_text(table->widgets.canvas, line, ALIGN_RIGHT,
                    regular_pen(SIZE_CAPTION + 1, COLOUR_DIM),
                    review->job ? "Reviewing…" : "No missed win found");
    }
}

void review_free(Review *review) {
    if (review->job)
        collect_job(review);
    free(review->found.blunders);
    *review = (Review){0};
}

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

static void draw_action(Table *table, Rect cell, size_t step) {
    Canvas *canvas = table->widgets.canvas;
    const Action action = table->live.record->steps[step].action;
    const bool is_blunder = review_blunder(&table->review, step) != NULL;
    const Pen plain = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const Pen dim = regular_pen(SIZE_BODY, COLOUR_DIM);
    draw_step_cell(table, cell, step);
    mark_wall(table, cell, step);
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
    const RuleSpec *spec = table->layout.spec;
    Text invitation = {0};
    text_addf(&invitation, "%s To play the computer, click a player's card.",
              spec && placed_kinds(spec, scene_mover(&table->live))
                  ? "Click a marked square to place a piece, or type its name."
                  : "Click or drag a piece, or type its two squares.");
    const Rect heading =
        draw_ledger(table, rect, "MOVES", draw_row, text_string(&invitation));
    text_free(&invitation);
    if (heading.height > 0)
        draw_review_summary(table, heading);
}

void move_list_follow(Table *table) {
    ledger_follow(&table->ledger, &table->live, index_step);
    review_follow(table);
}
