#include "ui/board/board_painter.h"

#include "base/memory.h"
#include "grid/notation.h"
#include "ui/theme.h"

#include <math.h>

static const Colour LIGHT_SQUARE = {0xec, 0xdf, 0xc3, 0xff};
static const Colour DARK_SQUARE = {0xd3, 0xbd, 0x95, 0xff};
static const Colour GOAL_INKS[SIDE_COUNT] = {{0x2c, 0x69, 0xcc, 0xff},
                                             {0xcc, 0x3f, 0x37, 0xff}};
static const float BORDER_SHARE = 0.046F;

/* How much of its picture a piece covers. */
static const float PIECE_SHARE = 0.76F;

/* The parts of an animation in which pieces slide, are pushed and fade. */
static const float SLIDE_END = 0.75F, PUSH_START = 0.2F, FADE_START = 0.35F;

enum {
    LEAST_LETTERED_BORDER = 13,
    LEAST_LETTERED_ROOM = 150,
    MOST_BORDER = 36,
    MOST_SQUARE_SIZE = 180
};

BoardLayout board_layout(Rect room, const Position *position, bool flipped) {
    const float least = fminf(room.width, room.height);
    float border = fminf(MOST_BORDER, roundf(least * BORDER_SHARE));
    if (least >= LEAST_LETTERED_ROOM)
        border = fmaxf(border, LEAST_LETTERED_BORDER);
    const float columns = position->columns;
    const float rows = position->rows;
    const float fitting = fminf((room.width - 2 * border) / columns,
                                (room.height - 2 * border) / rows);
    const float size = clamped(floorf(fitting), 1, MOST_SQUARE_SIZE);
    Rect squares = rect_around(rect_centre(room), size * columns, size * rows);
    squares.x = roundf(squares.x);
    squares.y = roundf(squares.y);
    return (BoardLayout){rect_inset(squares, -border),
                         squares,
                         size,
                         position->columns,
                         position->rows,
                         flipped};
}

static int turned(const BoardLayout *layout, int index, int count) {
    return layout->flipped ? count - 1 - index : index;
}

Rect square_rect(const BoardLayout *layout, Square square) {
    const float size = layout->square_size;
    const int x = turned(layout, column_of(square), layout->columns);
    const int y = turned(layout, row_of(square), layout->rows);
    return (Rect){layout->squares.x + (float)x * size,
                  layout->squares.y + (float)y * size, size, size};
}

Square square_under(const BoardLayout *layout, Point point) {
    if (!rect_contains(layout->squares, point))
        return NO_SQUARE;
    const int x = (int)((point.x - layout->squares.x) / layout->square_size);
    const int y = (int)((point.y - layout->squares.y) / layout->square_size);
    if (x >= layout->columns || y >= layout->rows)
        return NO_SQUARE;
    return square_at(turned(layout, x, layout->columns),
                     turned(layout, y, layout->rows));
}

static void draw_finishing_line(Canvas *canvas, const BoardLayout *layout,
                                Side side) {
    const float thickness = layout->square_size < 36 ? 2 : 3;
    const bool at_top = (side == RED) != layout->flipped;
    Rect line = layout->squares;
    line.y += at_top ? -thickness : line.height;
    line.height = thickness;
    canvas_fill(canvas, line, 0, side_colour(side));
}

/* The side's emblem shows in an empty goal, and the border around a piece. */
static void draw_goal(Canvas *canvas, Rect rect, Side side, bool is_shared) {
    const float size = rect.width;
    const float thickness = fmaxf(1, size / 32);
    const float inset = thickness * (is_shared && side == RED ? 2.2F : 1);
    const Colour ink = faded(GOAL_INKS[side], 0.75F);
    const Point centre = rect_centre(rect);
    const float reach = size * 0.15F;
    const Point diamond[] = {{centre.x, centre.y - reach},
                             {centre.x + reach, centre.y},
                             {centre.x, centre.y + reach},
                             {centre.x - reach, centre.y}};
    canvas_fill(canvas, rect, 0, faded(ink, 0.16F));
    canvas_outline(canvas, rect_inset(rect, inset), size / 10, thickness, ink);
    if (side == RED)
        canvas_polygon(canvas, diamond, COUNT_OF(diamond), faded(ink, 0.5F));
    else
        canvas_outline(canvas, rect_around(centre, size * 0.46F, size * 0.46F),
                       size * 0.23F, thickness * 1.5F, faded(ink, 0.5F));
}

static void draw_goals(Canvas *canvas, const BoardLayout *layout,
                       const RuleSpec *spec, Side side) {
    Bitboard goals = spec->end.goals[side] & ~spec->board.walls;
    if (goals && goals == far_row(&spec->board, side)) {
        draw_finishing_line(canvas, layout, side);
        return;
    }
    while (goals) {
        const Square square = take_square(&goals);
        draw_goal(canvas, square_rect(layout, square), side,
                  has_square(spec->end.goals[other_side(side)], square));
    }
}

void draw_squares(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
                  const Position *position) {
    canvas_fill(canvas, layout->squares, 0, LIGHT_SQUARE);
    for (Bitboard rest = position_area(position); rest;) {
        const Square square = take_square(&rest);
        const Rect rect = square_rect(layout, square);
        if ((column_of(square) + row_of(square)) % 2 == 1)
            canvas_fill(canvas, rect, 0, DARK_SQUARE);
        if (has_square(position->walls, square))
            canvas_picture(canvas, "wall", rect, 1);
    }
    const RuleSpec *spec = rules ? rules_spec(rules) : NULL;
    for (Side side = BLUE; spec && side <= RED; side++)
        draw_goals(canvas, layout, spec, side);
}

void draw_coordinates(Canvas *canvas, const BoardLayout *layout,
                      Colour colour) {
    const float border = layout->squares.x - layout->frame.x;
    if (border < LEAST_LETTERED_BORDER)
        return;
    const Pen pen = bold_pen(fmaxf(9, floorf(border * 0.48F)), colour);
    for (int x = 0; x < layout->columns; x++) {
        const char letter[] = {square_name(square_at(x, 0)).chars[0], '\0'};
        Rect box = square_rect(layout, square_at(x, 0));
        box.y = layout->frame.y;
        box.height = border - 1;
        canvas_text(canvas, box, ALIGN_CENTRE, pen, letter);
    }
    for (int y = 0; y < layout->rows; y++) {
        const char digit[] = {square_name(square_at(0, y)).chars[1], '\0'};
        Rect box = square_rect(layout, square_at(0, y));
        box.x = layout->frame.x;
        box.width = border;
        canvas_text(canvas, box, ALIGN_CENTRE, pen, digit);
    }
}

void draw_board(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
                const Position *position) {
    const float border = layout->squares.x - layout->frame.x;
    canvas_fill(canvas, layout->frame, fminf(CARD_RADIUS + 2, border * 0.6F),
                COLOUR_WOOD);
    draw_coordinates(canvas, layout, DARK_SQUARE);
    draw_squares(canvas, layout, rules, position);
}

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
    Position after = scene_state(scene)->grid;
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
        draw_pieces(canvas, layout, &scene_state(scene)->grid);
}
