#include "ui/share/share_panel.h"

#include "ui/rulebook/publish.h"
#include "ui/share/share.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

enum { WIDTH = 480, HEIGHT = 236, BAR_HEIGHT = 8 };

static const double FRAME_SECONDS = 0.2;

typedef struct {
    Panel panel;
    Record opening;
    Task *task; /* while it studies */
    Progress progress;
    atomic_uint studies_done;
    Text news;
} SharePanel;

static void stop(Panel *panel) {
    SharePanel *sharer = (SharePanel *)panel;
    task_end(sharer->task);
    record_free(&sharer->opening);
    text_free(&sharer->news);
    *sharer = (SharePanel){.panel = *panel};
}

static void prepare(void *context, const atomic_bool *cancel) {
    SharePanel *sharer = context;
    share_study(&sharer->opening.game, &sharer->progress, &sharer->studies_done,
                cancel);
}

static void publish(void *context) {
    SharePanel *sharer = context;
    Text page = {0};
    if (!sharer->task)
        return;
    task_end(sharer->task);
    sharer->task = NULL;
    share_page(&sharer->opening, false, &page);
    if (publish_page(sharer->panel.context, game_title(&sharer->opening.game),
                     "game", &page, &sharer->news))
        text_add(&sharer->news,
                 "\n\nSend that one file to anyone. It plays in a browser, "
                 "with no network, and they can send their games back.");
}

static void draw_study(SharePanel *sharer, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    Rect footer = cut_bottom(&area, CONTROL_HEIGHT);
    flow_paragraph(canvas, &area, regular_pen(SIZE_BODY, COLOUR_TEXT),
                   "The computer is studying the game, so that your players "
                   "need not wait while their browsers do.");
    draw_share_bar(
        canvas, rect_around(rect_centre(area), area.width, BAR_HEIGHT),
        (sharer->studies_done + sharer->progress.fraction) / SHARED_STUDIES,
        COLOUR_BLUE);
    draw_button_at_right(
        widgets, &footer,
        (Button){"Share it now", .command = command(publish, sharer)});
    canvas_redraw_at(canvas, canvas_now(canvas) + FRAME_SECONDS);
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    SharePanel *sharer = (SharePanel *)panel;
    if (sharer->task && task_is_done(sharer->task))
        publish(sharer);
    if (sharer->task)
        draw_study(sharer, widgets, area);
    else
        scroll_paragraph(widgets, &panel->scroll, area,
                         regular_pen(SIZE_BODY, COLOUR_TEXT),
                         text_string(&sharer->news));
}

Panel *share_panel_create(Desk *desk) {
    return panel_create(sizeof(SharePanel), (Panel){.title = "Share",
                                                    .width = WIDTH,
                                                    .height = HEIGHT,
                                                    .draw = draw,
                                                    .close = stop,
                                                    .release = stop,
                                                    .context = desk});
}

void share_panel_open(Panel *panel, const Game *game) {
    SharePanel *sharer = (SharePanel *)panel;
    stop(panel);
    panel->open = true;
    if (!share_is_possible(game, &sharer->news))
        return;
    sharer->opening = share_opening(game);
    sharer->task = task_start(prepare, sharer);
}
