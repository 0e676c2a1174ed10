#include "ui/spectator/spectator.h"

#include "base/memory.h"
#include "referee/observers.h"
#include "ui/felt.h"
#include "ui/game_screen.h"
#include "ui/scene.h"
#include "ui/scoreboard.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_REMARKS = 64,
    MARK_WIDTH = 3,
    REMARK_GAP = 6,
    NARROW_WIDTH = 220,
    LEAST_SIDE_WIDTH = 128,
    MOST_SIDE_WIDTH = 400,
    LEAST_SIDE_HEIGHT = 130,
    ROOMY_WIDTH = 230,
    ROOMY_HEIGHT = 420,
    SMALL_HEADLINE_SIZE = 16,
    SMALL_SEAT_HEIGHT = 34,
    SMALL_TRAY_HEIGHT = 42,

    TRAY_HEIGHT = 84
};

typedef struct {
    Text text;
    Colour colour; /* of the mark beside it */
    bool is_action;
    bool is_of_players; /* who may have names */
} Remark;

/* Zeroed, it has said nothing. */
typedef struct {
    Remark remarks[MAX_REMARKS]; /* the newest first */
    size_t count;
} Commentary;

static void commentary_free(Commentary *commentary) {
    while (commentary->count > 0)
        text_free(&commentary->remarks[--commentary->count].text);
}

static Text *add_remark(Commentary *commentary, Colour colour, bool is_action) {
    Remark *remarks = commentary->remarks;
    if (commentary->count == MAX_REMARKS)
        text_free(&remarks[--commentary->count].text);
    memmove(remarks + 1, remarks, commentary->count++ * sizeof *remarks);
    remarks[0] = (Remark){
        .colour = colour, .is_action = is_action, .is_of_players = is_action};
    return &remarks[0].text;
}

static Text *add_news(Commentary *commentary) {
    return add_remark(commentary, COLOUR_GOLD, false);
}

static void tell_action(Commentary *commentary, const Record *record,
                        size_t step) {
    const Colour colour = side_colour(record->steps[step].action.side);
    narrate_action(record, step, AUDIENCE_ALL,
                   add_remark(commentary, colour, true));
}

static void commentary_restart(Commentary *commentary, const Record *record) {
    commentary_free(commentary);
    text_addf(add_news(commentary), "%s begins.", game_title(&record->game));
    size_t step =
        record->length > MAX_REMARKS ? record->length - MAX_REMARKS : 0;
    while (step < record->length)
        tell_action(commentary, record, ++step);
}

static void tell_of_seat(Text *out, const Record *record, Side side) {
    const Scene scene = scene_at(record, 0, &(Motion){0}, 0);
    text_addf(out, "%s is now: ", side_name(side));
    describe_seat(&scene, side, out);
    text_add(out, ".");
}

static void commentary_follow(Commentary *commentary, const Event *event) {
    const Record *record = event->record;
    switch (event->kind) {
    case EVENT_NEW:
    case EVENT_OPEN:
    case EVENT_BRANCH:
        commentary_restart(commentary, record);
        break;
    case EVENT_ACTION:
        tell_action(commentary, record, record->length);
        break;
    case EVENT_END:
        narrate_outcome(record, AUDIENCE_ALL, add_news(commentary));
        commentary->remarks[0].is_of_players = true;
        break;
    case EVENT_UNDO:
    case EVENT_REDO:
        narrate_seek(record, event->kind == EVENT_UNDO, event->count,
                     add_news(commentary));
        break;
    case EVENT_RULES:
        text_add(add_news(commentary), "The rules have changed.");
        break;
    case EVENT_SEATS:
        tell_of_seat(add_news(commentary), record, event->side);
        break;
    default:
        break;
    }
}

/* A roll, and all that came of it, is told only once the dice have landed. */
static size_t first_to_show(const Commentary *commentary, const Scene *scene) {
    for (size_t i = 0; scene_is_rolling(scene) && i < commentary->count; i++)
        if (commentary->remarks[i].is_action)
            return i + 1;
    return 0;
}

static void draw_commentary(Canvas *canvas, Rect area,
                            const Commentary *commentary, const Scene *scene) {
    const size_t first = first_to_show(commentary, scene);
    const float size = area.width < NARROW_WIDTH ? SIZE_CAPTION + 1 : SIZE_BODY;
    Text words = {0};
    canvas_clip(canvas, area);
    const Rect marks = cut_left(&area, MARK_WIDTH + GAP);
    for (size_t i = first; i < commentary->count; i++) {
        const Remark *remark = &commentary->remarks[i];
        text_truncate(&words, 0);
        text_add(&words, text_string(&remark->text));
        if (remark->is_of_players)
            scene_make_plain(scene, &words);
        const char *text = text_string(&words);
        const Pen pen =
            regular_pen(size, i == first ? COLOUR_TEXT : COLOUR_DIM);
        const float height =
            canvas_paragraph_height(canvas, area.width, pen, text);
        if (i > first && height > area.height)
            break;
        canvas_fill(canvas, (Rect){marks.x, area.y + 2, MARK_WIDTH, height - 4},
                    MARK_WIDTH / 2.0F, remark->colour);
        canvas_paragraph(canvas, area, ALIGN_LEFT, pen, text);
        cut_top(&area, height + REMARK_GAP);
    }
    canvas_unclip(canvas);
    text_free(&words);
}

typedef struct {
    View view;
    const Record *record;
    const Motion *motion;
    const Settings *settings;
    Commentary commentary;
} Spectator;

static void observe(void *context, const Event *event) {
    Spectator *spectator = context;
    commentary_follow(&spectator->commentary, event);
}

static void draw_player(Canvas *canvas, Rect card, const Scene *scene,
                        Side side) {
    Text seated = {0};
    describe_seat(scene, side, &seated);
    draw_seat_card(canvas, card, scene, side);
    const Rect line = draw_seat(canvas, card, scene, side);
    if (line.height > 0)
        canvas_text(canvas, line, ALIGN_LEFT,
                    regular_pen(SIZE_SMALL, COLOUR_DIM), text_string(&seated));
    text_free(&seated);
}

static void flow_roomy_heading(Canvas *canvas, Rect *area, const Scene *scene,
                               const Status *status) {
    flow_status(canvas, area, status);
    for (Side side = BLUE; side <= RED; side++) {
        draw_player(canvas, cut_top(area, screen_of(scene)->card_height), scene,
                    side);
        cut_top(area, GAP);
    }
}

static void flow_small_heading(Canvas *canvas, Rect *area, const Scene *scene,
                               const Status *status) {
    canvas_text(canvas, cut_top(area, LINE_HEIGHT), ALIGN_LEFT,
                bold_pen(SMALL_HEADLINE_SIZE, status->colour),
                text_string(&status->headline));
    cut_top(area, GAP / 2.0F);
    Rect row = cut_top(area, SMALL_SEAT_HEIGHT);
    const float width = (row.width - GAP / 2.0F) / 2;
    draw_player(canvas, cut_left(&row, width), scene, BLUE);
    draw_player(canvas, cut_right(&row, width), scene, RED);
    cut_top(area, GAP);
}

static void draw_side(const Spectator *spectator, Canvas *canvas, Rect area,
                      const Scene *scene) {
    const bool is_roomy =
        area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT;
    Status status = status_of(scene);
    if (is_roomy)
        flow_roomy_heading(canvas, &area, scene, &status);
    else
        flow_small_heading(canvas, &area, scene, &status);
    status_free(&status);
    if (screen_of(scene)->has_die_tray && scene->record->game.dice > 0) {
        const float height = is_roomy ? TRAY_HEIGHT : SMALL_TRAY_HEIGHT;
        draw_die_tray(canvas, cut_top(&area, height), scene);
        cut_top(&area, GAP);
    }
    if (is_roomy) {
        area = draw_card(canvas, area);
        flow_caption(canvas, &area, "COMMENTARY");
        cut_top(&area, GAP / 2.0F);
    }
    draw_commentary(canvas, area, &spectator->commentary, scene);
}

/* Cuts the stage off the left of a wide area, or the top of a tall one. */
static Rect cut_stage(Rect *area, float gap) {
    if (area->height > area->width) {
        const float most = area->height - LEAST_SIDE_HEIGHT;
        const Rect stage = cut_top(area, fminf(area->width, most));
        cut_top(area, gap);
        return stage;
    }
    const float side = fmaxf(LEAST_SIDE_WIDTH, area->width * 0.3F);
    const float width = fminf(area->height, area->width - side - gap);
    *area = rect_around(rect_centre(*area),
                        fminf(area->width, width + gap + MOST_SIDE_WIDTH),
                        area->height);
    const Rect stage = cut_left(area, width);
    cut_left(area, gap);
    return stage;
}

static void draw(View *view, Canvas *canvas) {
    const Spectator *spectator = (const Spectator *)view;
    const Record *record = spectator->record;
    Scene scene =
        scene_at(record, record->length, spectator->motion, canvas_now(canvas));
    scene.settings = spectator->settings;
    const Rect window = canvas_bounds(canvas);
    const float margin = window.height < ROOMY_HEIGHT ? GAP : MARGIN;
    Rect area = rect_inset(window, margin);
    canvas_fill(canvas, window, 0, COLOUR_WINDOW);
    screen_of(&scene)->draw_watched(canvas, cut_stage(&area, margin), &scene);
    draw_side(spectator, canvas, area, &scene);
    scene_keep_moving(&scene, canvas);
}

/* A spectator only watches. */
static void ignore(View *view, const Input *input) {
    (void)view;
    (void)input;
}

static void title(const View *view, Text *out) {
    const Spectator *spectator = (const Spectator *)view;
    text_addf(out, "Spectator: %s - Parlour",
              game_title(&spectator->record->game));
}

static void destroy(View *view) {
    Spectator *spectator = (Spectator *)view;
    observers_detach(observe, spectator);
    commentary_free(&spectator->commentary);
    free(spectator);
}

View *spectator_view_create(const Record *record, const Motion *motion,
                            const Settings *settings) {
    Spectator *spectator = allocate(1, sizeof *spectator);
    spectator->view = (View){draw, ignore, title, destroy};
    spectator->record = record;
    spectator->motion = motion;
    spectator->settings = settings;
    commentary_restart(&spectator->commentary, record);
    if (is_over(record_now(record)->outcome))
        observe(spectator, &(Event){.kind = EVENT_END, .record = record});
    observers_attach(observe, spectator);
    return &spectator->view;
}
