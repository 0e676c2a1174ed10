#include "ui/spectator/spectator.h"

#include "base/memory.h"
#include "ui/board/marks.h"
#include "ui/board/pieces.h"
#include "ui/felt/felt.h"
#include "ui/scene/seat.h"
#include "ui/scene/status.h"
#include "ui/spectator/commentary.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>
#include <stdlib.h>

enum {
    LEAST_SIDE_WIDTH = 128,
    MOST_SIDE_WIDTH = 400,
    LEAST_SIDE_HEIGHT = 130,
    ROOMY_WIDTH = 230,
    ROOMY_HEIGHT = 420,
    SMALL_HEADLINE_SIZE = 16,
    SMALL_SEAT_HEIGHT = 34,
    SMALL_TRAY_HEIGHT = 42,
    SEAT_HEIGHT = 60,
    SCORED_SEAT_HEIGHT = 88,
    TRAY_HEIGHT = 84
};

typedef struct {
    View view;
    const Record *record;
    const Motion *motion;
    Commentary commentary;
} Spectator;

static void observe(void *context, const Event *event) {
    Spectator *spectator = context;
    commentary_follow(&spectator->commentary, event);
}

static void draw_stage(Canvas *canvas, Rect room, const Scene *scene) {
    const Game *game = &scene->record->game;
    if (game->kind == GAME_PIG) {
        draw_pig_felt(canvas, room, scene);
        return;
    }
    const Position *position = &scene_known(scene)->state.grid;
    const BoardLayout layout = board_layout(room, position, false);
    draw_board(canvas, &layout, game->grid, position);
    draw_last_move(canvas, &layout, scene);
    draw_scene_pieces(canvas, &layout, scene, false);
}

static void flow_roomy_heading(Canvas *canvas, Rect *area, const Scene *scene,
                               const Status *status) {
    const bool is_pig = scene->record->game.kind == GAME_PIG;
    flow_status(canvas, area, status);
    for (Side side = BLUE; side <= RED; side++) {
        const Rect card =
            cut_top(area, is_pig ? SCORED_SEAT_HEIGHT : SEAT_HEIGHT);
        canvas_text(canvas, draw_seat(canvas, card, scene, side), ALIGN_LEFT,
                    regular_pen(SIZE_SMALL, COLOUR_DIM),
                    player_label(scene->record->seats[side]).chars);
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
    draw_seat(canvas, cut_left(&row, width), scene, BLUE);
    draw_seat(canvas, cut_right(&row, width), scene, RED);
    cut_top(area, GAP);
}

static void draw_side(const Spectator *spectator, Canvas *canvas, Rect area,
                      const Scene *scene) {
    const Game *game = &scene->record->game;
    const bool is_roomy =
        area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT;
    Status status = status_of(scene);
    if (is_roomy)
        flow_roomy_heading(canvas, &area, scene, &status);
    else
        flow_small_heading(canvas, &area, scene, &status);
    status_free(&status);
    if (game->kind == GAME_GRID && rules_die(game->grid)) {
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
    const Scene scene =
        scene_at(record, record->length, spectator->motion, canvas_now(canvas));
    const Rect window = canvas_bounds(canvas);
    const float margin = window.height < ROOMY_HEIGHT ? GAP : MARGIN;
    Rect area = rect_inset(window, margin);
    canvas_fill(canvas, window, 0, COLOUR_WINDOW);
    draw_stage(canvas, cut_stage(&area, margin), &scene);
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

View *spectator_create(const Record *record, const Motion *motion) {
    Spectator *spectator = allocate(1, sizeof *spectator);
    spectator->view = (View){draw, ignore, title, destroy};
    spectator->record = record;
    spectator->motion = motion;
    commentary_restart(&spectator->commentary, record);
    if (is_over(record_now(record)->outcome))
        observe(spectator, &(Event){.kind = EVENT_END, .record = record});
    observers_attach(observe, spectator);
    return &spectator->view;
}
