#include "grid/traits.h"

static unsigned sort_if(unsigned sort, bool applies) {
    return applies ? sort : 0;
}

unsigned move_sorts(const MoveSpec *move) {
    const unsigned placing =
        move->puts_wall ? SORT_PLACE_WALL : SORT_PLACE_PIECE;
    const unsigned moving = SORT_MOVE | sort_if(SORT_COPY, move->copy) |
                            sort_if(SORT_SEND_WALL, move->puts_wall);
    return (move->from_hand ? placing : moving) |
           sort_if(SORT_LEAVE_WALL, move->leaves_wall) |
           sort_if(SORT_CAPTURE, move->captures || move->onto & HOLDS_ENEMY) |
           sort_if(SORT_FLANK, move->captures & CAPTURES_FLANKING) |
           sort_if(SORT_CONVERT, move->captures && move->converts) |
           sort_if(SORT_PUSH, move->push) |
           sort_if(SORT_BY_DIE, move->distance == DISTANCE_DIE) |
           sort_if(SORT_SUPPORTED, move->needs & NEEDS_SUPPORT);
}

static unsigned sorts_among(const RuleSpec *spec, unsigned sections,
                            Side side) {
    unsigned sorts = 0;
    for (size_t i = 0; i < spec->move_count; i++)
        if (sections >> i & 1 && spec->moves[i].sides[side])
            sorts |= move_sorts(&spec->moves[i]);
    return sorts;
}

unsigned side_sorts(const RuleSpec *spec, Side side) {
    return sorts_among(spec, ~0U, side);
}

unsigned spec_sorts(const RuleSpec *spec) {
    return spec ? side_sorts(spec, BLUE) | side_sorts(spec, RED) : 0;
}

unsigned opening_sorts(const RuleSpec *spec, Side side) {
    return sorts_among(spec, ~following_sections(spec), side);
}

unsigned sorts_due(const RuleSpec *spec, const Position *position) {
    return sorts_among(spec, sections_due(spec, position),
                       position_mover(position));
}

unsigned sections_due(const RuleSpec *spec, const Position *position) {
    return position->follower ? 1U << position->follower
                              : ~following_sections(spec);
}

bool spec_only_places(const RuleSpec *spec) {
    const unsigned sorts = spec_sorts(spec);
    return sorts && !(sorts & SORT_MOVE);
}

bool move_is_used(const MoveSpec *move) {
    return move->sides[BLUE] || move->sides[RED];
}

bool move_may_be_quiet(const MoveSpec *move) {
    return move->onto & HOLDS_EMPTY && !(move->needs & NEEDS_CAPTURE);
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

unsigned limited_kinds(const RuleSpec *spec, Side side) {
    unsigned kinds = placed_kinds(spec, side);
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].hands[side] == ANY_HAND)
            kinds &= ~(1U << kind);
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
    return placed_kinds(spec, side) != limited_kinds(spec, side);
}

Bitboard goal_runners(const RuleSpec *spec, const Position *position,
                      Side side) {
    return spec && spec->end.goal_kinds != ANY_KIND
               ? position_pieces(position, side, spec->end.goal_kinds)
               : position->pieces[side];
}

bool spec_uses_die(const RuleSpec *spec) {
    return spec->turn.moves_by_die || spec_sorts(spec) & SORT_BY_DIE;
}

bool spec_makes_walls(const RuleSpec *spec) {
    return spec_sorts(spec) &
           (SORT_SEND_WALL | SORT_PLACE_WALL | SORT_LEAVE_WALL);
}

bool is_everywhere(const BoardSpec *board, Bitboard zone) {
    return !(open_squares(board) & ~zone);
}

Bitboard hostile_squares(const RuleSpec *spec) {
    Bitboard hostile = 0;
    for (size_t i = 0; i < spec->move_count; i++)
        for (Side side = BLUE; side <= RED; side++)
            if (spec->moves[i].sides[side] &&
                spec->moves[i].captures & CAPTURES_FLANKING)
                hostile |= spec->moves[i].hostile[side];
    return hostile & open_squares(&spec->board);
}

Bitboard unusual_crowning_squares(const RuleSpec *spec, Side side) {
    Bitboard zone = 0;
    for (size_t kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].becomes != NO_KIND)
            zone |= spec->kinds[kind].becomes_on[side];
    zone &= open_squares(&spec->board);
    return zone == far_row(&spec->board, side) ? 0 : zone;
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

bool move_passes_squares(const MoveSpec *move) {
    return move->distance != DISTANCE_RANGE || move->farthest > 1;
}

bool side_can_capture(const RuleSpec *spec, Side side) {
    return side_sorts(spec, side) & SORT_CAPTURE;
}

/* Returns where the move leads when made once, whatever its zones. */
static Bitboard one_move_from(const RuleSpec *spec, const MoveSpec *move,
                              Side side, Square from) {
    const Position board = empty_board(&spec->board);
    const Distances distances = move_distances(spec, move);
    Bitboard reach = 0;
    for (size_t i = 0; i < move->direction_count; i++)
        for (int steps = 1; steps <= distances.farthest; steps++) {
            const Square square = square_beyond(
                &board, from, facing(move->directions[i], side), steps);
            if (square == NO_SQUARE)
                break;
            if (steps >= distances.nearest)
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
