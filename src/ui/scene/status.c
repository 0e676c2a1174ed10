#include "ui/scene/status.h"

#include "grid/notation.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>

enum {
    HEADLINE_HEIGHT = 30,
    /* Two lines are always allowed, so that what is below seldom shifts. */
    LEAST_DETAIL_HEIGHT = 36
};

static unsigned moves_in_turn(const TurnSpec *turn, const Position *position) {
    if (turn->moves_by_die)
        return position->die;
    const size_t last = turn->length_count - 1;
    return turn
        ->lengths[position->turn_number < last ? position->turn_number : last];
}

/* Where captures are compulsory, either every legal move is one or none is. */
static bool must_capture(const Rules *rules, const Position *position) {
    Bitboard own = position->pieces[position->mover];
    while (own && rules_spec(rules)->turn.must_capture) {
        const Square from = take_square(&own);
        Bitboard targets = rules_targets(rules, position, from);
        if (!targets)
            continue;
        GridAction move = {GRID_MOVE, from, take_square(&targets), 0};
        rules_allow(rules, position, &move, NULL);
        const MoveEffect effect = rules_effect(rules, position, move);
        return effect.removed || effect.converted;
    }
    return false;
}

static void tell_of_turn(const Rules *rules, const Position *position,
                         Text *out) {
    const TurnSpec *turn = &rules_spec(rules)->turn;
    const unsigned moves = moves_in_turn(turn, position);
    const unsigned left = moves - position->moves_made;
    if (position->chain != NO_SQUARE)
        text_addf(out, "The piece on %s %s. ",
                  square_name(position->chain).chars,
                  turn->chain == CHAIN_REQUIRED ? "must capture again"
                                                : "may capture again, or pass");
    else if (must_capture(rules, position))
        text_add(out, "This move must be a capture.\n");
    else if (moves > 1)
        text_addf(out, "%u move%s left in this turn.\n", left, plural(left));
}

static void tell_of_grid(const Scene *scene, Status *status) {
    const Game *game = &scene->record->game;
    const Position *position = &scene_known(scene)->state.grid;
    const Side mover = scene_mover(scene);
    const bool must_roll = rules_die(game->grid) && !position->die;
    text_addf(&status->headline, "%s to %s", side_name(mover),
              must_roll ? "roll" : "move");
    if (rules_spec(game->grid))
        tell_of_turn(game->grid, position, &status->detail);
    game_aim(game, mover, &status->detail);
}

static void tell_of_pig(const Scene *scene, Status *status) {
    const Side mover = scene_mover(scene);
    if (scene_addresses(scene, mover))
        text_add(&status->headline, "Your turn");
    else
        text_addf(&status->headline, "%s's turn", scene_name(scene, mover));
    game_aim(&scene->record->game, mover, &status->detail);
}

Status status_of(const Scene *scene) {
    Status status = {.colour = side_colour(scene_mover(scene))};
    const Result result = scene_known(scene)->outcome.result;
    if (result != RESULT_NONE) {
        status.colour = result == RESULT_DRAW ? COLOUR_GOLD
                                              : side_colour(winner_of(result));
        narrate_result(scene->record, scene->audience, &status.headline);
        narrate_ending(scene->record, scene->audience, &status.detail);
    } else if (scene->record->game.kind == GAME_PIG) {
        tell_of_pig(scene, &status);
    } else {
        tell_of_grid(scene, &status);
    }
    return status;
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

void status_free(Status *status) {
    text_free(&status->headline);
    text_free(&status->detail);
}
