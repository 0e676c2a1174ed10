#include "ui/lab/lab_panel.h"

#include "ai/pig/solver.h"
#include "base/memory.h"
#include "referee/referee.h"
#include "ui/lab/job.h"
#include "ui/lab/results.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/scroll.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 720, HEIGHT = 620, BAR_HEIGHT = 10, PROGRESS_WIDTH = 440 };

static const double PROGRESS_SECONDS = 0.1;

typedef struct {
    Panel panel;
    Desk *desk;
    LabJob job;
    Text title;
    Text message; /* why there is no check-up, or what became of the report */
    Scroll scroll;
    float results_height; /* in the last frame */
} LabPanel;

static void notify(const char *news) {
    observers_notify((Event){
        .kind = EVENT_NOTICE, .record = referee_record(), .text = news});
}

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
    notify("This is the example at its end. Step through it with First and "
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

static void draw_progress(LabPanel *lab, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    const char *stage = lab->job.progress.stage;
    const float share = (float)lab->job.progress.fraction;
    Rect buttons = cut_bottom(&area, CONTROL_HEIGHT);
    draw_button_at_right(
        widgets, &buttons,
        (Button){.label = "Cancel", .command = command(cancel, lab)});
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
        scroll_begin(widgets, &lab->scroll, area, lab->results_height);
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

static void destroy(Panel *panel) {
    LabPanel *lab = (LabPanel *)panel;
    job_free(&lab->job);
    text_free(&lab->title);
    text_free(&lab->message);
    free(lab);
}

Panel *lab_panel_create(Desk *desk) {
    LabPanel *lab = allocate(1, sizeof *lab);
    lab->panel = (Panel){
        .width = WIDTH, .height = HEIGHT, .draw = draw, .destroy = destroy};
    lab->desk = desk;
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
    if (job_is_of(&lab->job, game, start))
        return;
    lab->scroll.offset = 0;
    job_free(&lab->job);
    if (game->kind == GAME_PIG && game->pig.goal > PIG_MOST_SOLVED_GOAL)
        text_addf(
            &lab->message,
            "The lab solves Pig exactly, which it can do for a goal of up "
            "to %d. Choose a lower goal under More.",
            PIG_MOST_SOLVED_GOAL);
    else
        job_start(&lab->job, game, start, record->seed);
}

void lab_panel_watch(Panel *panel) {
    LabPanel *lab = (LabPanel *)panel;
    if (!panel->open && lab->job.task && job_result(&lab->job))
        notify("The check-up has finished. Its verdict is under Lab.");
}
