#include "grid/traits.h"

bool move_is_used(const MoveSpec *move) {
    return move->sides[BLUE] || move->sides[RED];
}

unsigned move_kinds(const RuleSpec *spec, const MoveSpec *move) {
    if (move->from_hand && move->puts_wall)
        return 0;
    if (move->kinds != ANY_KIND)
        return move->kinds;
    return move->from_hand ? 1U << MAN : (1U << spec->kind_count) - 1;
}

unsigned following_sections(const RuleSpec *spec) {
    unsigned sections = 0;
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].then && move_is_used(&spec->moves[i]))
            sections |= 1U << spec->moves[i].then;
    return sections;
}

unsigned placed_kinds(const RuleSpec *spec, Side side) {
    unsigned kinds = 0;
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].from_hand && spec->moves[i].sides[side])
            kinds |= move_kinds(spec, &spec->moves[i]);
    return kinds;
}

unsigned royal_kinds(const RuleSpec *spec, Side side) {
    const Position start = full_board(&spec->board);
    unsigned kinds = 0;
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].royal &&
            position_pieces(&start, side, 1U << kind))
            kinds |= 1U << kind;
    return kinds;
}

bool hand_is_endless(const RuleSpec *spec, Side side) {
    const Position start = spec_start(spec);
    return memchr(start.hands[side], ANY_HAND, MAX_KINDS) != NULL;
}

bool spec_makes_walls(const RuleSpec *spec) {
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move_is_used(move) && (move->leaves_wall || move->puts_wall))
            return true;
    }
    return false;
}

bool is_everywhere(const BoardSpec *board, Bitboard zone) {
    const Position empty = empty_board(board);
    return !(position_empty(&empty) & ~zone);
}

Position spec_start(const RuleSpec *spec) {
    Position start = full_board(&spec->board);
    start.mover = (uint8_t)spec->turn.first;
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < spec->kind_count; kind++)
            if (placed_kinds(spec, side) >> kind & 1)
                start.hands[side][kind] = spec->kinds[kind].hands[side];
    return start;
}

Distances move_distances(const RuleSpec *spec, const MoveSpec *move) {
    if (move->distance == DISTANCE_RANGE)
        return (Distances){move->nearest, move->farthest};
    return (Distances){1, move->distance == DISTANCE_DIE ? spec->turn.die
                                                         : MAX_DISTANCE};
}

bool move_allows_steps(const RuleSpec *spec, const MoveSpec *move, int steps) {
    const Distances distances = move_distances(spec, move);
    return steps >= distances.nearest && steps <= distances.farthest;
}

bool move_passes_squares(const MoveSpec *move) {
    return move->distance != DISTANCE_RANGE || move->farthest > 1;
}

bool move_can_capture(const MoveSpec *move) {
    return move->captures || move->onto & HOLDS_ENEMY;
}

bool side_can_capture(const RuleSpec *spec, Side side) {
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].sides[side] && move_can_capture(&spec->moves[i]))
            return true;
    return false;
}

/* Returns where the move leads when made once, whatever its zones. */
static Bitboard one_move_from(const RuleSpec *spec, const MoveSpec *move,
                              Side side, Square from) {
    const Position board = empty_board(&spec->board);
    Bitboard reach = 0;
    for (size_t i = 0; i < move->direction_count; i++)
        for (int steps = 1; steps <= MAX_DISTANCE; steps++) {
            const Square square = square_beyond(
                &board, from, facing(move->directions[i], side), steps);
            if (square == NO_SQUARE)
                break;
            if (move_allows_steps(spec, move, steps))
                reach |= square_bit(square);
            if (has_square(board.walls, square) && !(move->over & HOLDS_WALL))
                break;
        }
    return reach & ~board.walls;
}

Bitboard move_reach_from_any(const RuleSpec *spec, const MoveSpec *move,
                             Side side, Bitboard origins) {
    if (!move->sides[side] || move->from_hand)
        return 0;
    Bitboard reach = 0;
    for (Bitboard rest = origins & move->from[side]; rest;) {
        const Bitboard next =
            one_move_from(spec, move, side, take_square(&rest));
        rest |= move->repeat ? next & ~reach : 0;
        reach |= next;
    }
    return reach & move->to[side];
}

Bitboard move_reach(const RuleSpec *spec, const MoveSpec *move, Side side,
                    Square from) {
    return move_reach_from_any(spec, move, side, square_bit(from)) &
           ~square_bit(from);
}

Bitboard step_origins(const BoardSpec *board, Direction step) {
    const Position empty = empty_board(board);
    Bitboard origins = 0;
    for (Bitboard rest = position_area(&empty); rest;) {
        const Square from = take_square(&rest);
        if (square_beyond(&empty, from, step, 1) != NO_SQUARE)
            origins |= square_bit(from);
    }
    return origins;
}

uint8_t last_turn_of(const TurnSpec *turn) {
    size_t last = turn->moves_by_die ? 0 : turn->length_count - 1;
    while (last && turn->lengths[last - 1] == turn->lengths[last])
        last--;
    return (uint8_t)last;
}

bool any_turn_is_long(const TurnSpec *turn) {
    return turn->moves_by_die || turn->lengths[0] > 1 || last_turn_of(turn);
}
