#include "ui/board/move_animation.h"

#include "ui/board/board_painter.h"
#include "ui/theme.h"

#include <math.h>

static const float STEP_SECONDS = 0.2F, FALL_SECONDS = 0.42F;
static const float MOST_TRAVEL_SECONDS = 1.2F, SEQUEL_SECONDS = 0.32F;

/* The parts of the travel in which pieces slide, are pushed and fade. */
static const float SLIDE_END = 0.75F, PUSH_START = 0.2F, FADE_START = 0.35F;

/* In squares. */
static const float HOP_HEIGHT = 0.3F, BOUNCE_HEIGHT = 0.12F;

typedef struct {
    const Position *before;
    GridAction move;
    MoveEffect effect;
    Square path[SQUARE_COUNT];
    size_t hops;
    bool falls;
    float travel_seconds, sequel_seconds;
} Script;

static Script script_of(const Record *record, size_t step) {
    const Rules *rules = record->game.grid;
    const RuleSpec *spec = rules_spec(rules);
    Script script = {.before = &record->steps[step - 1].state.grid,
                     .move = record->steps[step].action.grid};
    const MoveEffect effect = rules_effect(rules, script.before, script.move);
    script.effect = effect;
    script.hops =
        rules_path(rules, script.before, script.move, script.path) - 1;
    script.falls = is_placement(script.move) && effect.wall == NO_SQUARE &&
                   spec->moves[effect.section].needs & NEEDS_SUPPORT;
    script.travel_seconds =
        script.falls
            ? FALL_SECONDS
            : fminf(MOST_TRAVEL_SECONDS, STEP_SECONDS * (float)script.hops);
    if (effect.converted || effect.wall != NO_SQUARE ||
        effect.new_kind != effect.kind)
        script.sequel_seconds = SEQUEL_SECONDS;
    return script;
}

double move_seconds(const Record *record, size_t step) {
    const Script script = script_of(record, step);
    return script.travel_seconds + script.sequel_seconds;
}

float move_landing(const Record *record, size_t step) {
    const Script script = script_of(record, step);
    return script.travel_seconds * (script.hops > 1 ? 1 : SLIDE_END) /
           (script.travel_seconds + script.sequel_seconds);
}

/* One frame. `travel` and then `sequel` run from 0 to 1. */
typedef struct {
    Canvas *canvas;
    const BoardLayout *layout;
    const Script *script;
    const Position *after;
    float travel, sequel;
} Frame;

/* Runs smoothly from 0 to 1 while `progress` goes from `start` to `end`. */
static float phase(float progress, float start, float end) {
    const float part = clamped((progress - start) / (end - start), 0, 1);
    return part * part * (3 - 2 * part);
}

/* Runs from 0 up to 1 and back while `part` goes from 0 to 1. */
static float arch(float part) {
    return 4 * part * (1 - part);
}

static Rect between(Rect from, Rect to, float part) {
    from.x += (to.x - from.x) * part;
    from.y += (to.y - from.y) * part;
    return from;
}

static Bitboard only(Square square) {
    return square == NO_SQUARE ? 0 : square_bit(square);
}

static void draw_turning(const Frame *frame, Square square) {
    const float turn = phase(frame->sequel, 0, 1);
    Piece piece = piece_on(frame->after, square);
    Rect rect = square_rect(frame->layout, square);
    if (turn < 0.5F)
        piece.side = other_side(piece.side);
    rect.y -= rect.height * BOUNCE_HEIGHT * arch(turn);
    draw_piece(frame->canvas, frame->layout->spec, piece,
               rect_around(rect_centre(rect), rect.width * (1 - arch(turn)),
                           rect.height),
               1);
}

/* Draws the pieces that do not travel. Comparing the two positions covers
 * captures and whatever rules written in C may do. */
static void draw_bystanders(const Frame *frame, float fade) {
    const Script *script = frame->script;
    const MoveEffect *effect = &script->effect;
    const Side mover = position_mover(script->before);
    const bool leaves = !effect->copied && effect->wall != script->move.to;
    for (Side side = BLUE; side <= RED; side++) {
        const Bitboard gone = side != mover ? only(effect->pushed_from)
                              : leaves      ? only(script->move.from)
                                            : 0;
        const Bitboard come = only(script->move.to) | only(effect->pushed_to);
        const Bitboard was =
            script->before->pieces[side] & ~(gone | effect->converted);
        const Bitboard is =
            frame->after->pieces[side] & ~(come | effect->converted);
        draw_some_pieces(frame->canvas, frame->layout, script->before, was & is,
                         1);
        draw_some_pieces(frame->canvas, frame->layout, script->before,
                         was & ~is, 1 - fade);
        draw_some_pieces(frame->canvas, frame->layout, frame->after, is & ~was,
                         fade);
    }
    Bitboard turning = effect->converted;
    if (frame->travel < 1)
        turning &= ~only(effect->pushed_to);
    while (turning)
        draw_turning(frame, take_square(&turning));
}

static void draw_pushed(const Frame *frame, float fade) {
    const BoardLayout *layout = frame->layout;
    const MoveEffect *effect = &frame->script->effect;
    const Piece piece = piece_on(frame->script->before, effect->pushed_from);
    const Rect from = square_rect(layout, frame->script->move.from);
    const Rect to = square_rect(layout, effect->pushed_from);
    const float length = fmaxf(fabsf(to.x - from.x), fabsf(to.y - from.y));
    const Rect end =
        effect->pushed_to == NO_SQUARE
            ? between(from, to, 1 + layout->square_size / fmaxf(1, length))
            : square_rect(layout, effect->pushed_to);
    const bool survives =
        (frame->after->pieces[piece.side] | effect->converted) &
        only(effect->pushed_to);
    draw_piece(frame->canvas, layout->spec, piece,
               between(to, end, phase(frame->travel, PUSH_START, 1)),
               survives ? 1 : 1 - fade);
}

/* It gathers speed from above the board, and bounces once. */
static Rect falling_place(const Frame *frame) {
    const Rect end = square_rect(frame->layout, frame->script->move.to);
    const float fall = fminf(1, frame->travel / SLIDE_END);
    const float bounce = fmaxf(0, frame->travel - SLIDE_END) / (1 - SLIDE_END);
    Rect start = end;
    start.y = frame->layout->squares.y - end.height;
    Rect place = between(start, end, fall * fall);
    place.y -= end.height * BOUNCE_HEIGHT * arch(bounce);
    return place;
}

static Rect travelling_place(const Frame *frame) {
    const Script *script = frame->script;
    const float hops = (float)script->hops;
    const size_t hop = (size_t)fminf(frame->travel * hops, hops - 1);
    const float part = phase(frame->travel * hops - (float)hop, 0,
                             script->hops > 1 ? 1 : SLIDE_END);
    Rect place =
        between(square_rect(frame->layout, script->path[hop]),
                square_rect(frame->layout, script->path[hop + 1]), part);
    if (script->hops > 1)
        place.y -= place.height * HOP_HEIGHT * arch(part);
    else if (is_placement(script->move))
        place.y -= place.height * HOP_HEIGHT * (1 - part);
    return place;
}

/* The new kind comes down on the old, in a spreading ring of gold. */
static void draw_crowning(const Frame *frame, Piece crowned, Rect place) {
    const float part = phase(frame->sequel, 0, 1);
    const Rect ring = rect_inset(place, place.width * (0.12F - 0.3F * part));
    canvas_outline(frame->canvas, ring, ring.width / 2, place.width / 12,
                   faded(COLOUR_MAIN, arch(part)));
    place.y -= place.height * HOP_HEIGHT * (1 - part);
    draw_piece(frame->canvas, frame->layout->spec, crowned, place, part);
}

static void draw_mover(const Frame *frame) {
    const Script *script = frame->script;
    const Side side = position_mover(script->before);
    const Rect place =
        script->falls ? falling_place(frame) : travelling_place(frame);
    const bool appears = is_placement(script->move) && !script->falls;
    canvas_clip(frame->canvas, script->falls ? frame->layout->squares
                                             : canvas_bounds(frame->canvas));
    draw_piece(frame->canvas, frame->layout->spec,
               (Piece){side, script->effect.kind}, place,
               appears ? phase(frame->travel, 0, SLIDE_END) : 1);
    canvas_unclip(frame->canvas);
    if (script->effect.new_kind != script->effect.kind)
        draw_crowning(frame, (Piece){side, script->effect.new_kind}, place);
}

/* A streak runs from a piece to where it puts its wall. */
static void draw_shot(const Frame *frame) {
    const Rect from = square_rect(frame->layout, frame->script->move.from);
    const Rect to = square_rect(frame->layout, frame->script->move.to);
    const Point streak[] = {rect_centre(between(from, to, frame->sequel)),
                            rect_centre(between(from, to, frame->travel))};
    canvas_line(frame->canvas, streak, 2, to.width / 12,
                faded(board_inks(frame->layout)->ink, 1 - frame->sequel));
}

static void draw_rising_wall(const Frame *frame) {
    const Square square = frame->script->effect.wall;
    Rect rect = square_rect(frame->layout, square);
    canvas_clip(frame->canvas, rect);
    rect.y += rect.height * (1 - phase(frame->sequel, 0, 1));
    draw_piece(frame->canvas, NULL, (Piece){.kind = WALL_KIND}, rect, 1);
    canvas_unclip(frame->canvas);
}

static void draw_frame(Frame frame, bool was_dropped) {
    const Script *script = frame.script;
    const MoveEffect *effect = &script->effect;
    const float fade = phase(frame.travel, FADE_START, 1);
    const bool puts_wall = effect->wall == script->move.to;
    draw_some_pieces(frame.canvas, frame.layout, script->before,
                     script->before->walls, 1);
    if (puts_wall && !is_placement(script->move))
        draw_shot(&frame);
    if (effect->wall != NO_SQUARE)
        draw_rising_wall(&frame);
    draw_bystanders(&frame, fade);
    if (effect->pushed_from != NO_SQUARE &&
        (frame.travel < 1 || !(effect->converted & only(effect->pushed_to))))
        draw_pushed(&frame, fade);
    if (was_dropped && !script->falls)
        frame.travel = 1;
    if (!puts_wall)
        draw_mover(&frame);
}

void draw_scene_pieces(Canvas *canvas, const BoardLayout *layout,
                       const Scene *scene, bool was_dropped) {
    const Position *after = &scene_state(scene)->grid;
    if (scene->progress >= 1 ||
        !action_is_move(scene->record->steps[scene->step].action)) {
        draw_pieces(canvas, layout, after);
        return;
    }
    const Script script = script_of(scene->record, scene->step);
    const float travel = script.travel_seconds;
    const float seconds = scene->progress * (travel + script.sequel_seconds);
    draw_frame((Frame){canvas, layout, &script, after,
                       fminf(1, seconds / travel),
                       fmaxf(0, seconds - travel) / SEQUEL_SECONDS},
               was_dropped);
}
