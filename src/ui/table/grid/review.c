#include "ui/table/grid/review.h"

#include "base/memory.h"
#include "grid/notation.h"
#include "referee/flow.h"
#include "ui/table/state.h"
#include "ui/theme.h"

#include <stdlib.h>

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
    record_to_grid_game(record, record->length, &job->game);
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

void review_follow(Table *table) {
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

bool review_explain(const Table *table, Text *out) {
    const Blunder *blunder = review_blunder(&table->review, table->scene.step);
    if (!blunder)
        return false;
    const Action made = scene_known(&table->scene)->action;
    text_addf(out, "%s threw away a win with %s. %s would have kept it.",
              side_name(made.side), action_name(made).chars,
              grid_action_name(blunder->winning).chars);
    return true;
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

void draw_review_summary(Table *table, Rect line) {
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
