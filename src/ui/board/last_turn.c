#include "ui/board/last_turn.h"

#include "ui/board/overlays.h"

#include <math.h>

static const float WASH_OPACITY = 0.6F, TAKEN_OPACITY = 0.5F;

/* In squares. */
static const float TAKEN_SIZE = 0.62F, BADGE_SIZE = 0.4F;

typedef struct {
    size_t first, end;
} StepRange;

/* Returns the steps of the last turn in which something moved. */
static StepRange last_turn(const Scene *scene) {
    /* A pass and the next roll may have come since. */
    enum { MOST_STEPS_BACK = 4 };
    const Step *steps = scene->record->steps;
    size_t last = scene->step;
    while (last > 0 && !action_is_move(steps[last].action))
        if (scene->step - --last == MOST_STEPS_BACK)
            return (StepRange){0, 0};
    size_t first = last;
    while (first > 1 && !position_starts_turn(&steps[first - 1].state.grid) &&
           action_is_move(steps[first - 1].action))
        first--;
    return (StepRange){first, last > 0 ? last + 1 : 0};
}

static MoveEffect effect_at(const Record *record, size_t step) {
    return rules_effect(record->game.grid, &record->steps[step - 1].state.grid,
                        record->steps[step].action.grid);
}

static void draw_trail(Canvas *canvas, const BoardLayout *layout,
                       const Record *record, size_t step) {
    const GridAction move = record->steps[step].action.grid;
    const MoveEffect effect = effect_at(record, step);
    const float size = layout->square_size;
    canvas_outline(canvas, square_rect(layout, move.to), 0,
                   fmaxf(1, roundf(size / 36)), board_inks(layout)->trail);
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
        draw_dotted_line(canvas, layout, effect.pushed_from, effect.pushed_to,
                         board_inks(layout)->trail);
    if (is_placement(move) || effect.copied)
        return;
    if (effect.wall == move.to)
        draw_dotted_line(canvas, layout, move.from, move.to,
                         board_inks(layout)->trail);
    else
        draw_path(canvas, layout, record->game.grid,
                  &record->steps[step - 1].state.grid, move);
}

void draw_turn_trails(Canvas *canvas, const BoardLayout *layout,
                      const Scene *scene) {
    const Record *record = scene->record;
    const StepRange turn = last_turn(scene);
    Bitboard squares = 0;
    for (size_t i = turn.first; i < turn.end; i++) {
        const GridAction move = record->steps[i].action.grid;
        const MoveEffect effect = effect_at(record, i);
        squares |= square_bit(move.to);
        if (!effect.copied)
            squares |= square_bit(move.from);
        if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
            squares |= square_bit(effect.pushed_to);
    }
    while (squares)
        canvas_fill(canvas, square_rect(layout, take_square(&squares)), 0,
                    faded(board_inks(layout)->wash, WASH_OPACITY));
    for (size_t i = turn.first; i < turn.end; i++)
        draw_trail(canvas, layout, record, i);
}

static Rect corner_of(Rect square) {
    const float size = roundf(square.width * BADGE_SIZE);
    return (Rect){square.x + square.width - size, square.y, size, size};
}

/* It makes way, into the corner, for whatever stands there now. */
static void draw_taken(Canvas *canvas, const BoardLayout *layout, Piece piece,
                       Square square, bool is_covered) {
    const Rect whole = square_rect(layout, square);
    const float size = roundf(whole.width * TAKEN_SIZE);
    const Rect rect = is_covered ? corner_of(whole)
                                 : rect_around(rect_centre(whole), size, size);
    draw_piece(canvas, layout->spec, piece, rect,
               is_covered ? 1 : TAKEN_OPACITY);
    draw_cross(canvas, layout, rect);
}

static void draw_victims(Canvas *canvas, const BoardLayout *layout,
                         const Scene *scene, size_t step) {
    const Position *before = &scene->record->steps[step - 1].state.grid;
    const Bitboard empty = position_empty(&scene_state(scene)->grid);
    MoveEffect effect = effect_at(scene->record, step);
    const Side loser = other_side(position_mover(before));
    while (effect.removed) {
        const Square square = take_square(&effect.removed);
        const Square stood =
            square == effect.pushed_to ? effect.pushed_from : square;
        draw_taken(canvas, layout, (Piece){loser, position_kind(before, stood)},
                   square, !has_square(empty, square));
    }
    while (effect.converted)
        draw_piece(
            canvas, NULL, (Piece){loser, MAN},
            corner_of(square_rect(layout, take_square(&effect.converted))), 1);
}

void draw_turn_victims(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene) {
    const StepRange turn = last_turn(scene);
    for (size_t i = turn.first; i < turn.end; i++)
        if (i < scene->step || scene->progress >= 1)
            draw_victims(canvas, layout, scene, i);
}
