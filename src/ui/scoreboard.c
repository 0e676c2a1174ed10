#include "ui/scoreboard.h"

#include "grid/english/phrases.h"
#include "ui/board/piece_painter.h"
#include "ui/game_screen.h"
#include "ui/scores/standings.h"
#include "ui/theme.h"

#include <inttypes.h>
#include <math.h>

enum {
    HEADLINE_HEIGHT = 30,
    /* Two lines are always allowed, so that what is below seldom shifts. */
    LEAST_DETAIL_HEIGHT = 36,
    TWO_LINE_HEIGHT = 32,
    LEAST_NAMED_WIDTH = 112,
    LEAST_TOKEN_SIZE = 18,
    MOST_TOKEN_SIZE = 34,

    BAR_HEIGHT = 11
};

static void tell_result(const Scene *scene, Result result, Status *status) {
    const Side winner = winner_of(result);
    const char *given = scene_given_name(scene, winner);
    status->colour = result == RESULT_DRAW ? COLOUR_GOLD : side_colour(winner);
    narrate_result(scene->record, scene->audience, &status->headline);
    scene_rename(scene, &status->headline);
    if (result != RESULT_DRAW && given && scene_addresses(scene, winner))
        text_addf(&status->headline, ", %s", given);
    if (result != RESULT_DRAW && record_is_person(scene->record, winner))
        text_add(&status->headline, "!");
    narrate_ending(scene->record, scene->audience, &status->detail);
    scene_make_plain(scene, &status->detail);
}

Status status_of(const Scene *scene) {
    Status status = {.colour = side_colour(scene_mover(scene))};
    const Result result = scene_known(scene)->outcome.result;
    if (result != RESULT_NONE)
        tell_result(scene, result, &status);
    else
        screen_of(scene)->tell_turn(scene, &status);
    return status;
}

static void add_strength(GameKind kind, Player player, Text *out) {
    const size_t start = out->length;
    if (level_of(kind, player) != NO_LEVEL)
        text_add(out, level_name(level_of(kind, player)));
    else if (player.kind == PLAYER_NODES)
        text_addf(out, "%" PRIu64 " positions", player.amount);
    else if (player.kind == PLAYER_TIME)
        text_addf(out, "%g s a move", (double)player.amount / 1000);
    else if (player.kind == PLAYER_HOLD)
        text_add(out, player_label(player).chars);
    else
        text_add(out, player_name(player).chars);
    capitalise_at(out, start);
}

void describe_seat(const Scene *scene, Side side, Text *out) {
    const Player player = scene->record->seats[side];
    if (player.kind == PLAYER_HUMAN) {
        text_add(out, "Person");
        return;
    }
    if (scene->audience == AUDIENCE_ALL)
        text_add(out, "Computer, ");
    add_strength(scene->record->game.kind, player, out);
}

void flow_status(Canvas *canvas, Rect *area, const Status *status) {
    Rect box = cut_top(area, HEADLINE_HEIGHT);
    cut_left(&box, 2);
    canvas_text(canvas, box, ALIGN_LEFT, bold_pen(SIZE_TITLE, status->colour),
                text_string(&status->headline));
    box.y += box.height;
    const float height = canvas_paragraph(canvas, box, ALIGN_LEFT,
                                          regular_pen(SIZE_SMALL, COLOUR_DIM),
                                          text_string(&status->detail));
    cut_top(area, fmaxf(height, LEAST_DETAIL_HEIGHT) + GAP);
}

/* Draws the score or the number of pieces at the right, and cuts that off. */
static void flow_figure(Canvas *canvas, Rect *area, const Scene *scene,
                        Side side) {
    const float most = screen_of(scene)->figure_size;
    const float fitting = floorf(fminf(area->height * 0.85F, area->width / 6));
    const Pen pen = bold_pen(clamped(fitting, SIZE_SMALL, most), COLOUR_TEXT);
    Text figure = {0};
    text_addf(&figure, "%d", screen_of(scene)->figure(scene, side));
    const float width = canvas_text_width(canvas, pen, text_string(&figure));
    canvas_text(canvas, cut_right(area, width + 2), ALIGN_RIGHT, pen,
                text_string(&figure));
    text_free(&figure);
}

static bool is_marked(const Scene *scene, Side side) {
    if (scene_is_over(scene))
        return scene_known(scene)->outcome.result == win_for(side);
    return scene_mover(scene) == side;
}

void draw_seat_card(Canvas *canvas, Rect rect, const Scene *scene, Side side) {
    draw_card(canvas, rect);
    if (is_marked(scene, side))
        canvas_outline(canvas, rect, CARD_RADIUS, 2, side_colour(side));
}

Rect draw_seat(Canvas *canvas, Rect rect, const Scene *scene, Side side) {
    const float padding = fminf(MARGIN, floorf(rect.height / 9));
    const float inset = rect.width < LEAST_NAMED_WIDTH ? GAP : CARD_PADDING;
    Rect area = rect_around(rect_centre(rect), rect.width - 2 * inset,
                            rect.height - 2 * padding);
    if (screen_of(scene)->draw_bar) {
        const float height = fminf(BAR_HEIGHT, floorf(area.height / 8));
        screen_of(scene)->draw_bar(canvas, cut_bottom(&area, height), scene,
                                   side);
        cut_bottom(&area, height * 0.7F);
    }
    const float size =
        fminf(area.height - 2, clamped(floorf(area.width / 7), LEAST_TOKEN_SIZE,
                                       MOST_TOKEN_SIZE));
    draw_token(canvas, side, rect_centre(cut_left(&area, size)), size);
    flow_figure(canvas, &area, scene, side);
    cut_left(&area, size / 3);
    const bool two_lines = area.height >= TWO_LINE_HEIGHT;
    if (two_lines)
        area = rect_around(rect_centre(area), area.width, 2 * LINE_HEIGHT - 2);
    const Rect name = cut_top(&area, two_lines ? area.height / 2 : area.height);
    if (rect.width >= LEAST_NAMED_WIDTH)
        canvas_text(
            canvas, name, ALIGN_LEFT,
            bold_pen(two_lines ? SIZE_BODY + 1 : SIZE_SMALL, COLOUR_TEXT),
            scene_name(scene, side));
    return area;
}
