#include "ui/board/pieces.h"

#include <math.h>

/* How much of its picture a piece covers. */
static const float PIECE_SHARE = 0.76F;

/* The parts of an animation in which pieces slide, are pushed and fade. */
static const float SLIDE_END = 0.75F, PUSH_START = 0.2F, FADE_START = 0.35F;

void draw_piece(Canvas *canvas, Side side, Rect rect, float opacity) {
    canvas_picture(canvas, side_word(side), rect, opacity);
}

void draw_token(Canvas *canvas, Side side, Point centre, float size) {
    const float whole = roundf(size / PIECE_SHARE);
    draw_piece(canvas, side, rect_around(centre, whole, whole), 1);
}

static void draw_set(Canvas *canvas, const BoardLayout *layout, Side side,
                     Bitboard squares, float opacity) {
    while (squares)
        draw_piece(canvas, side, square_rect(layout, take_square(&squares)),
                   opacity);
}

void draw_pieces(Canvas *canvas, const BoardLayout *layout,
                 const Position *position) {
    for (Side side = BLUE; side <= RED; side++)
        draw_set(canvas, layout, side, position->pieces[side], 1);
}

/* Runs smoothly from 0 to 1 while `progress` goes from `start` to `end`. */
static float phase(float progress, float start, float end) {
    const float part = clamped((progress - start) / (end - start), 0, 1);
    return part * part * (3 - 2 * part);
}

static Rect between(Rect from, Rect to, float part) {
    from.x += (to.x - from.x) * part;
    from.y += (to.y - from.y) * part;
    return from;
}

/* Returns the place one square past the end of `move`. */
static Rect beyond(const BoardLayout *layout, GridAction move) {
    const Rect from = square_rect(layout, move.from);
    const Rect to = square_rect(layout, move.to);
    const float length = fmaxf(fabsf(to.x - from.x), fabsf(to.y - from.y));
    return between(from, to, 1 + layout->square_size / fmaxf(1, length));
}

static Bitboard only(Square square) {
    return square == NO_SQUARE ? 0 : square_bit(square);
}

/* Draws the pieces that do not travel. Comparing the two positions covers
 * captures, conversions and whatever rules written in C may do. */
static void draw_changes(Canvas *canvas, const BoardLayout *layout,
                         const Position *before, const Position *after,
                         float fade) {
    for (Side side = BLUE; side <= RED; side++) {
        const Bitboard was = before->pieces[side];
        draw_set(canvas, layout, side, was & after->pieces[side], 1);
        draw_set(canvas, layout, side, was & ~after->pieces[side], 1 - fade);
    }
    for (Side side = BLUE; side <= RED; side++)
        draw_set(canvas, layout, side,
                 after->pieces[side] & ~before->pieces[side], fade);
}

static void draw_move(Canvas *canvas, const BoardLayout *layout,
                      const Scene *scene, float slide) {
    const Step *step = &scene->record->steps[scene->step];
    const GridAction move = step->action.grid;
    Position before = step[-1].state.grid;
    Position after = step->state.grid;
    const Side mover = position_mover(&before);
    const Side enemy = other_side(mover);
    const MoveEffect effect =
        rules_effect(scene->record->game.grid, &before, move);
    const bool survives = after.pieces[enemy] & only(effect.pushed_to);
    const float fade = phase(scene->progress, FADE_START, 1);
    before.pieces[mover] &= ~only(effect.copied ? NO_SQUARE : move.from);
    after.pieces[mover] &= ~only(move.to);
    before.pieces[enemy] &= ~only(effect.pushed_from);
    after.pieces[enemy] &= ~only(effect.pushed_to);
    draw_changes(canvas, layout, &before, &after, fade);
    const Rect to = square_rect(layout, move.to);
    if (effect.pushed_from != NO_SQUARE) {
        const Rect end = effect.pushed_to == NO_SQUARE
                             ? beyond(layout, move)
                             : square_rect(layout, effect.pushed_to);
        draw_piece(canvas, enemy,
                   between(to, end, phase(scene->progress, PUSH_START, 1)),
                   survives ? 1 : 1 - fade);
    }
    draw_piece(canvas, mover,
               between(square_rect(layout, move.from), to, slide), 1);
}

void draw_scene_pieces(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene, bool was_dropped) {
    const Step *step = &scene->record->steps[scene->step];
    if (scene->progress < 1 && action_is_move(step->action))
        draw_move(canvas, layout, scene,
                  was_dropped ? 1 : phase(scene->progress, 0, SLIDE_END));
    else
        draw_pieces(canvas, layout, &step->state.grid);
}
