#include "ui/panels/lab_panel.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "lab/checkup.h"
#include "referee/referee.h"
#include "ui/game_screen.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>
#include <stdlib.h>

/* A chance this far from even gets the strongest tint. */
static const float STRONG_EDGE = 0.25F, STRONGEST_TINT = 0.55F;

static const double PROGRESS_SECONDS = 0.1;

enum {
    SIZE_VERDICT = 17,
    STRIPE_WIDTH = 3,
    CELL_HEIGHT = 26,
    WIDTH = 720,
    HEIGHT = 620,
    BAR_HEIGHT = 10,
    PROGRESS_WIDTH = 440
};

/* A check-up on another thread. It must not move while it runs. */
typedef struct {
    Game game;
    CheckupPlan plan;
    Progress progress;
    Task *task;       /* NULL once its result is taken */
    Checkup *checkup; /* the task's until then */
} LabJob;

static void work(void *context, const atomic_bool *cancel) {
    LabJob *job = context;
    job->checkup = checkup_run(&job->plan, &job->progress, cancel);
}

static void end_task(LabJob *job) {
    task_end(job->task);
    job->task = NULL;
}

static void job_free(LabJob *job) {
    end_task(job);
    checkup_free(job->checkup);
    game_free(&job->game);
    *job = (LabJob){0};
}

static void job_start(LabJob *job, const Game *game, CheckupPlan plan) {
    job->game = game_copy(game); /* whose share keeps the plan's rules alive */
    job->plan = plan;
    job->plan.name = game_title(&job->game);
    job->task = task_start(work, job);
}

static bool job_is_of(const LabJob *job, const CheckupPlan *plan) {
    return (job->task || job->checkup) && job->plan.rules == plan->rules &&
           job->plan.pig.dice == plan->pig.dice &&
           job->plan.pig.goal == plan->pig.goal &&
           position_equal(&job->plan.start, &plan->start);
}

static const Checkup *job_result(LabJob *job) {
    if (job->task && task_is_done(job->task))
        end_task(job);
    return job->task ? NULL : job->checkup;
}

static void job_play_example(const LabJob *job, const GridGame *example) {
    const State start = {.grid = example->positions[0]};
    Record record = record_start(&job->game, &start, job->plan.seed);
    for (Side side = BLUE; side <= RED; side++)
        record.seats[side] = (Player){.kind = PLAYER_HUMAN};
    for (size_t i = 0; i < example->length; i++) {
        const Action action = {.kind = ACTION_GRID,
                               .side = record_mover(&record),
                               .grid = example->actions[i]};
        if (!record_play(&record, action, NULL))
            break;
    }
    referee_begin(&record, NULL);
}

static char *job_write_report(const LabJob *job, Text *error) {
    char *folder = user_folder(FOLDER_REPORTS);
    char *path = path_for_title(folder, game_title(&job->game), ".html");
    Text page = {0};
    checkup_html(job->checkup, &page);
    if (!folder_create(folder, error) ||
        !file_write(FILE_HTML, path, &page, error)) {
        free(path);
        path = NULL;
    }
    text_free(&page);
    free(folder);
    return path;
}

/* Unlike cut_top(), this goes on past the bottom, as scrolled content does. */
static Rect flow_strip(Rect *area, float height) {
    const Rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    return strip;
}

static void flow_heading(Canvas *canvas, Rect *area, const char *text) {
    flow_strip(area, MARGIN);
    Rect strip = flow_strip(area, LINE_HEIGHT);
    flow_caption(canvas, &strip, text);
}

static void flow_finding(Widgets *widgets, Rect *area, const Finding *finding,
                         Command show_example) {
    Canvas *canvas = widgets->canvas;
    flow_strip(area, MARGIN);
    Rect words = *area;
    cut_left(&words, MARGIN);
    Rect heading = flow_strip(&words, CONTROL_HEIGHT);
    if (finding->example.positions)
        draw_button_at_right(
            widgets, &heading,
            (Button){.label = "Show an example", .command = show_example});
    canvas_text(canvas, heading, ALIGN_LEFT,
                bold_pen(SIZE_BODY + 1, COLOUR_TEXT),
                text_string(&finding->title));
    flow_strip(&words, GAP / 2.0F);
    flow_paragraph(canvas, &words, regular_pen(SIZE_BODY, COLOUR_DIM),
                   text_string(&finding->evidence));
    flow_strip(&words, GAP / 2.0F);
    flow_paragraph(canvas, &words, regular_pen(SIZE_BODY, COLOUR_TEXT),
                   text_string(&finding->advice));
    Rect whole = flow_strip(area, words.y - area->y);
    canvas_fill(canvas, cut_left(&whole, STRIPE_WIDTH), STRIPE_WIDTH / 2.0F,
                is_serious(finding->kind) ? COLOUR_RED : COLOUR_GOLD);
}

static void draw_chance(Canvas *canvas, Rect cell, double chance) {
    const float strength =
        clamped(fabsf((float)chance - 0.5F) / STRONG_EDGE, 0, 1);
    const Colour tint = chance > 0.5 ? COLOUR_GREEN : COLOUR_RED;
    canvas_fill(canvas, rect_inset(cell, 1), 2,
                faded(tint, STRONGEST_TINT * strength));
    draw_textf(canvas, cell, ALIGN_CENTRE, regular_pen(SIZE_SMALL, COLOUR_TEXT),
               "%.1f%%", 100 * chance);
}

static void flow_pig_table(Canvas *canvas, Rect *area, const PigTable *table) {
    const float width = area->width / (float)(table->count + 1);
    const Pen pen = bold_pen(SIZE_SMALL, COLOUR_DIM);
    flow_heading(canvas, area,
                 "EXACT CHANCE THAT THE ROW BEATS THE COLUMN, OVER BOTH SEATS");
    Rect heads = flow_strip(area, CELL_HEIGHT);
    cut_left(&heads, width);
    for (size_t i = 0; i < table->count; i++) {
        const PlayerName name = player_name(table->players[i]);
        Rect row = flow_strip(area, CELL_HEIGHT);
        canvas_text(canvas, cut_left(&heads, width), ALIGN_CENTRE, pen,
                    name.chars);
        canvas_text(canvas, cut_left(&row, width), ALIGN_LEFT, pen, name.chars);
        for (size_t j = 0; j < table->count; j++)
            draw_chance(canvas, cut_left(&row, width),
                        pig_table_chance(table, i, j));
    }
}

/* Returns the height used. `show_example` is given a finding's index. */
static float draw_results(Widgets *widgets, Rect area, const Checkup *checkup,
                          Command show_example) {
    Canvas *canvas = widgets->canvas;
    const float top = area.y;
    const Colour colour =
        serious_findings(checkup) ? COLOUR_GOLD : COLOUR_GREEN;
    flow_paragraph(canvas, &area, bold_pen(SIZE_VERDICT, colour),
                   checkup_verdict(checkup));
    size_t count = 0;
    const Finding *findings = checkup_findings(checkup, &count);
    for (show_example.value = 0; show_example.value < count;
         show_example.value++)
        flow_finding(widgets, &area, &findings[show_example.value],
                     show_example);
    if (checkup->pig.count > 0)
        flow_pig_table(canvas, &area, &checkup->pig);
    flow_heading(canvas, &area, "FIGURES");
    Text summary = {0};
    checkup_summary(checkup, &summary);
    flow_paragraph(canvas, &area, regular_pen(SIZE_BODY, COLOUR_DIM),
                   text_string(&summary));
    text_free(&summary);
    return area.y - top;
}

typedef struct {
    Panel panel;
    Desk *desk;
    LabJob job;
    Text title;
    Text message; /* why there is no check-up, or what became of the report */

    float results_height; /* in the last frame */
} LabPanel;

static void cancel(void *context) {
    LabPanel *lab = context;
    job_free(&lab->job);
    lab->panel.open = false;
}

static void show_example(void *context, size_t index) {
    LabPanel *lab = context;
    const Checkup *checkup = job_result(&lab->job);
    size_t count = 0;
    const Finding *findings =
        checkup ? checkup_findings(checkup, &count) : NULL;
    if (index >= count)
        return;
    job_play_example(&lab->job, &findings[index].example);
    referee_tell(
        EVENT_NOTICE,
        "This is the example at its end. Step through it with First and "
        "Next, or click a move in the list.");
    lab->panel.open = false;
}

static void open_report(void *context) {
    LabPanel *lab = context;
    text_free(&lab->message);
    char *path = job_write_report(&lab->job, &lab->message);
    if (path && desk_browse_file(lab->desk, path, &lab->message))
        text_addf(&lab->message, "The report is in %s", path);
    free(path);
}

/* A browser can fail after it has started, and the panel hides the table's own
 * word of that. */
static void observe(void *context, const Event *event) {
    LabPanel *lab = context;
    if (event->kind == EVENT_PROBLEM && lab->panel.open &&
        job_result(&lab->job)) {
        text_free(&lab->message);
        text_add_printable(&lab->message, event->text);
    }
}

static void draw_progress(LabPanel *lab, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    const char *stage = lab->job.progress.stage;
    const float share = (float)lab->job.progress.fraction;
    Rect buttons = cut_bottom(&area, CONTROL_HEIGHT);
    draw_button_at_right(widgets, &buttons,
                         (Button){"Cancel", .command = command(cancel, lab)});
    area = rect_around(rect_centre(area), PROGRESS_WIDTH, 7 * LINE_HEIGHT);
    Rect words = cut_top(&area, CONTROL_HEIGHT);
    const Pen pen = bold_pen(SIZE_BODY, COLOUR_TEXT);
    draw_textf(canvas, cut_right(&words, 4 * SIZE_BODY), ALIGN_RIGHT, pen,
               "%d%%", (int)(100 * share));
    canvas_text(canvas, words, ALIGN_LEFT, pen,
                stage ? stage : "Playing games");
    Rect bar = cut_top(&area, BAR_HEIGHT);
    canvas_fill(canvas, bar, BAR_HEIGHT / 2.0F, COLOUR_CONTROL);
    bar.width *= share;
    canvas_fill(canvas, bar, BAR_HEIGHT / 2.0F, COLOUR_GOLD);
    cut_top(&area, MARGIN);
    flow_paragraph(canvas, &area, regular_pen(SIZE_BODY, COLOUR_DIM),
                   "Computer players are trying these rules out. You can close "
                   "this and play on: the results will be here under Lab.");
    canvas_redraw_at(canvas, canvas_now(canvas) + PROGRESS_SECONDS);
}

static void draw_footer(LabPanel *lab, Widgets *widgets, Rect *area) {
    Rect row = cut_bottom(area, CONTROL_HEIGHT);
    cut_bottom(area, GAP);
    draw_button_at_right(widgets, &row,
                         (Button){.label = "Open the full report",
                                  .command = command(open_report, lab),
                                  .style = BUTTON_MAIN});
    draw_textf(widgets->canvas, row, ALIGN_LEFT,
               regular_pen(SIZE_SMALL, COLOUR_DIM), "Seed %llu",
               (unsigned long long)lab->job.plan.seed);
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_TEXT);
    const char *message = text_string(&lab->message);
    Rect strip =
        cut_bottom(area, canvas_paragraph_height(widgets->canvas, area->width,
                                                 pen, message));
    flow_paragraph(widgets->canvas, &strip, pen, message);
}

/* The text's height is known only once it is drawn, so a change in it takes a
 * second frame. */
static void draw_finished(LabPanel *lab, Widgets *widgets, Rect area) {
    draw_footer(lab, widgets, &area);
    Rect content =
        scroll_begin(widgets, &lab->panel.scroll, area, lab->results_height);
    content.width = area.width - SCROLL_BAR_WIDTH;
    const float height = draw_results(widgets, content, lab->job.checkup,
                                      choice(show_example, lab, 0));
    scroll_end(widgets);
    if (fabsf(height - lab->results_height) >= 1)
        canvas_redraw_at(widgets->canvas, canvas_now(widgets->canvas));
    lab->results_height = height;
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    LabPanel *lab = (LabPanel *)panel;
    if (job_result(&lab->job))
        draw_finished(lab, widgets, area);
    else if (lab->job.task)
        draw_progress(lab, widgets, area);
    else
        flow_paragraph(widgets->canvas, &area,
                       regular_pen(SIZE_BODY, COLOUR_TEXT),
                       text_string(&lab->message));
}

static void release(Panel *panel) {
    LabPanel *lab = (LabPanel *)panel;
    observers_detach(observe, lab);
    job_free(&lab->job);
    text_free(&lab->title);
    text_free(&lab->message);
}

Panel *lab_panel_create(Desk *desk) {
    LabPanel *lab = panel_create(sizeof *lab, (Panel){.width = WIDTH,
                                                      .height = HEIGHT,
                                                      .draw = draw,
                                                      .release = release});
    lab->desk = desk;
    observers_attach(observe, lab);
    return &lab->panel;
}

void lab_panel_show(Panel *panel, const Position *start) {
    LabPanel *lab = (LabPanel *)panel;
    const Record *record = referee_record();
    const Game *game = &record->game;
    text_free(&lab->message);
    text_free(&lab->title);
    text_addf(&lab->title, "Lab: %s%s", game_title(game),
              start ? ", from this position" : "");
    panel->title = text_string(&lab->title);
    panel->open = true;
    CheckupPlan plan = {.seed = record->seed};
    const bool is_possible =
        screen_for(game->kind)->plan_checkup(game, start, &plan, &lab->message);
    if (job_is_of(&lab->job, &plan))
        return;
    panel->scroll.offset = 0;
    job_free(&lab->job);
    if (is_possible)
        job_start(&lab->job, game, plan);
}

void lab_panel_watch(Panel *panel) {
    LabPanel *lab = (LabPanel *)panel;
    if (!panel->open && lab->job.task && job_result(&lab->job))
        referee_tell(EVENT_NOTICE,
                     "The check-up has finished. Its verdict is under Lab.");
}
