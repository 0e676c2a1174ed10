#include "ui/scene/seat.h"

#include "ui/board/pieces.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>

enum {
    TWO_LINE_HEIGHT = 32,
    LEAST_NAMED_WIDTH = 112,
    LEAST_TOKEN_SIZE = 18,
    MOST_TOKEN_SIZE = 34,
    SCORE_SIZE = 34,
    BAR_HEIGHT = 11
};

static void draw_bar_part(Canvas *canvas, Rect bar, float share,
                          Colour colour) {
    if (share <= 0)
        return;
    bar.width = fmaxf(bar.height, bar.width * fminf(share, 1));
    canvas_fill(canvas, bar, bar.height / 2, colour);
}

static void draw_bar(Canvas *canvas, Rect bar, const Scene *scene, Side side) {
    const PigState *state = &scene_known(scene)->state.pig;
    const float goal = (float)scene->record->game.pig.goal;
    const float banked = (float)state->scores[side];
    const float at_risk = state->mover == side ? (float)state->turn_total : 0;
    draw_bar_part(canvas, bar, 1, COLOUR_CONTROL);
    draw_bar_part(canvas, bar, (banked + at_risk) / goal,
                  faded(side_colour(side), 0.42F));
    draw_bar_part(canvas, bar, banked / goal, side_colour(side));
}

/* Draws the score or the number of pieces at the right, and cuts that off. */
static void flow_figure(Canvas *canvas, Rect *area, const Scene *scene,
                        Side side) {
    const State *state = &scene_known(scene)->state;
    const bool is_pig = scene->record->game.kind == GAME_PIG;
    const float most = is_pig ? SCORE_SIZE : SIZE_TITLE;
    const float fitting = floorf(fminf(area->height * 0.85F, area->width / 6));
    const Pen pen = bold_pen(clamped(fitting, SIZE_SMALL, most), COLOUR_TEXT);
    Text figure = {0};
    text_addf(&figure, "%d",
              is_pig ? state->pig.scores[side]
                     : count_squares(state->grid.pieces[side]));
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

Rect draw_seat(Canvas *canvas, Rect rect, const Scene *scene, Side side) {
    canvas_fill(canvas, rect, CARD_RADIUS, COLOUR_CARD);
    if (is_marked(scene, side))
        canvas_outline(canvas, rect, CARD_RADIUS, 2, side_colour(side));
    const float padding = fminf(MARGIN, floorf(rect.height / 7) + 1);
    Rect area = rect_around(rect_centre(rect), rect.width - 2 * padding - GAP,
                            rect.height - 2 * padding);
    if (scene->record->game.kind == GAME_PIG) {
        const float height = fminf(BAR_HEIGHT, floorf(area.height / 6));
        draw_bar(canvas, cut_bottom(&area, height), scene, side);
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
