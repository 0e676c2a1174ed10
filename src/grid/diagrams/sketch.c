#include "grid/diagrams/sketch.h"

#include "base/memory.h"
#include "grid/prospects.h"
#include "grid/rules.h"
#include "grid/traits.h"

#include <stdlib.h>

enum { LEAST_SIZE = 3, DIE_FACES = 6 };

static int lesser(int first, int second) {
    return first < second ? first : second;
}

static int greater(int first, int second) {
    return first > second ? first : second;
}

void sketch_put(Sketch *sketch, Offset at, unsigned holds) {
    const Offset least = {lesser(sketch->least.across, at.across),
                          lesser(sketch->least.ahead, at.ahead)};
    const Offset most = {greater(sketch->most.across, at.across),
                         greater(sketch->most.ahead, at.ahead)};
    if (most.across - least.across >= GRID_SIZE ||
        most.ahead - least.ahead >= GRID_SIZE || !(at.across | at.ahead))
        return;
    uint8_t *cell =
        &sketch->holds[at.across + MAX_DISTANCE][at.ahead + MAX_DISTANCE];
    *cell = *cell ? *cell : (uint8_t)holds;
    sketch->least = least;
    sketch->most = most;
}

Side shown_side(const RuleSpec *spec, const MoveSpec *move) {
    const unsigned kinds = move_kinds(spec, move);
    const bool suits_blue =
        move->sides[BLUE] && side_most_pieces(spec, BLUE, kinds) > 0;
    const bool suits_red =
        move->sides[RED] &&
        (!move->sides[BLUE] || side_most_pieces(spec, RED, kinds) > 0);
    return suits_red && !suits_blue ? RED : BLUE;
}

/* The sketch as it lies on its board. */
typedef struct {
    int size;
    Side side;
    Offset corner; /* that is A1 for Blue, and the opposite one for Red */
} Frame;

static Frame frame_of(const Sketch *sketch, Side side) {
    const int width = sketch->most.across - sketch->least.across + 1;
    const int height = sketch->most.ahead - sketch->least.ahead + 1;
    const int size = greater(LEAST_SIZE, greater(width, height));
    return (Frame){size,
                   side,
                   {sketch->least.across - (size - width) / 2,
                    sketch->least.ahead - (size - height) / 2}};
}

static Square square_of(Frame frame, Offset at) {
    const int column = at.across - frame.corner.across;
    const int row = at.ahead - frame.corner.ahead;
    const int last = frame.size - 1;
    if (column < 0 || column > last || row < 0 || row > last)
        return NO_SQUARE;
    return frame.side == BLUE ? square_at(column, row)
                              : square_at(last - column, last - row);
}

static Position lay_out(const Sketch *sketch, Frame frame) {
    Position position = {.columns = (uint8_t)frame.size,
                         .rows = (uint8_t)frame.size,
                         .mover = (uint8_t)frame.side};
    memset(position.hands, ANY_HAND, sizeof position.hands);
    for (int x = sketch->least.across; x <= sketch->most.across; x++)
        for (int y = sketch->least.ahead; y <= sketch->most.ahead; y++) {
            const unsigned holds =
                sketch->holds[x + MAX_DISTANCE][y + MAX_DISTANCE];
            const Square square = square_of(frame, (Offset){x, y});
            const Bitboard bit = square == NO_SQUARE ? 0 : square_bit(square);
            position.pieces[frame.side] |= holds == HOLDS_OWN ? bit : 0;
            position.pieces[!frame.side] |= holds == HOLDS_ENEMY ? bit : 0;
            position.walls |= holds == HOLDS_WALL ? bit : 0;
        }
    return position;
}

/* Returns a game that has only this move, allows it anywhere and never ends. */
static Rules *rules_of_one_move(const RuleSpec *whole, const MoveSpec *move,
                                const Position *layout, bool keeps_support) {
    RuleSpec *spec = allocate(1, sizeof *spec);
    MoveSpec *only = &spec->moves[0];
    spec->board =
        (BoardSpec){layout->columns, layout->rows, .walls = layout->walls};
    spec->turn =
        (TurnSpec){.length_count = 1, .lengths = {1}, .die = DIE_FACES};
    spec->kind_count = whole->kind_count;
    for (size_t i = 0; i < whole->kind_count; i++)
        spec->kinds[i] = (PieceSpec){.letter = whole->kinds[i].letter,
                                     .becomes = NO_KIND,
                                     .hands = {ANY_HAND, ANY_HAND}};
    spec->move_count = 1;
    *only = *move;
    only->then = 0;
    only->needs &= keeps_support ? NEEDS_SUPPORT : 0;
    for (Side side = BLUE; side <= RED; side++) {
        only->sides[side] = true;
        only->from[side] = only->to[side] = position_area(layout);
        only->hostile[side] = 0;
    }
    Rules *rules = rules_from_spec(spec);
    free(spec);
    return rules;
}

static void note_effect(const Rules *rules, GridAction action, Showing *shown) {
    const MoveEffect effect = rules_effect(rules, &shown->position, action);
    const Bitboard target = square_bit(action.to);
    if (effect.wall != NO_SQUARE)
        shown->walls |= square_bit(effect.wall);
    if (effect.wall != action.to)
        *(effect.copied || is_placement(action) ? &shown->arrivals
                                                : &shown->targets) |= target;
    shown->removed |= effect.removed;
    shown->converted |= effect.converted;
    shown->captures |= effect.captures;
}

static void note_way(const Rules *rules, GridAction action, Showing *shown) {
    Square path[SQUARE_COUNT] = {action.to};
    const size_t count =
        is_placement(action)
            ? 1
            : rules_path(rules, &shown->position, action, path);
    shown->stop_count = count <= MOST_STOPS ? count : 0;
    memcpy(shown->stops, path, shown->stop_count);
    shown->pushed_to = rules_effect(rules, &shown->position, action).pushed_to;
}

bool sketch_show(const Sketch *sketch, const RuleSpec *spec,
                 const MoveSpec *move, const Offset *end, Showing *shown) {
    const Frame frame = frame_of(sketch, shown_side(spec, move));
    const Square origin = square_of(frame, (Offset){0});
    const unsigned kind =
        (unsigned)__builtin_ctz(move_kinds(spec, move) | 1U << MAX_KINDS) %
        MAX_KINDS;
    const char letter =
        (char)(move->puts_wall ? WALL_LETTER : spec->kinds[kind].letter);
    Position layout = lay_out(sketch, frame);
    if (!move->from_hand)
        position_put(&layout, origin, frame.side, kind);
    Rules *rules =
        rules_of_one_move(spec, move, &layout, sketch->keeps_support);
    *shown = (Showing){rules_set_up(rules, &layout),
                       frame.side == BLUE && !sketch->keeps_support,
                       move->copy ? MAN : kind, .pushed_to = NO_SQUARE};
    shown->position.die = rules_die(rules) ? sketch->roll : 0;
    for (Bitboard rest = position_area(&layout); rest;) {
        const Square to = take_square(&rest);
        GridAction action = move->from_hand
                                ? placement(letter, to)
                                : (GridAction){GRID_MOVE, origin, to, 0};
        if ((end && to != square_of(frame, *end)) ||
            !rules_complete(rules, &shown->position, &action))
            continue;
        note_effect(rules, action, shown);
        if (end)
            note_way(rules, action, shown);
    }
    rules_release(rules);
    return shown->targets | shown->arrivals | shown->walls;
}
