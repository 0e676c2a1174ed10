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

bool side_can_capture(const RuleSpec *spec, Side side) {
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->sides[side] && (move->captures || move->onto & HOLDS_ENEMY))
            return true;
    }
    return false;
}

Bitboard move_reach(const RuleSpec *spec, const MoveSpec *move, Side side,
                    Square from) {
    const Position board = empty_board(&spec->board);
    Bitboard reach = 0;
    for (size_t i = 0; move->sides[side] && i < move->direction_count; i++)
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

/* What the moves of a game can do to the pieces of one side. */
typedef struct {
    bool multiply;
    bool appear_anywhere; /* by being pushed or converted */
} Fortunes;

static Fortunes fortunes_of(const RuleSpec *spec, Side side) {
    Fortunes fortunes = {false, false};
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        const bool converts = move->converts && move->captures;
        fortunes.multiply |= move->sides[side] && (move->copy || converts);
        fortunes.appear_anywhere |=
            (move->sides[side] && converts) ||
            (move->sides[other_side(side)] && move->push);
    }
    return fortunes;
}

Bitboard side_ever_reaches(const RuleSpec *spec, Side side) {
    if (fortunes_of(spec, side).appear_anywhere)
        return ~spec->board.walls;
    Bitboard reached = spec->board.pieces[side];
    for (Bitboard frontier = reached; frontier;) {
        const Square from = take_square(&frontier);
        for (size_t i = 0; i < spec->move_count; i++) {
            const Bitboard next = move_reach(spec, &spec->moves[i], side, from);
            frontier |= next & ~reached;
            reached |= next;
        }
    }
    return reached;
}

int side_most_pieces(const RuleSpec *spec, Side side) {
    const int start = count_squares(spec->board.pieces[side]);
    return start && fortunes_of(spec, side).multiply ? SQUARE_COUNT : start;
}

bool side_can_fill_goal(const RuleSpec *spec, Side side) {
    int needed = spec->end.goal_pieces;
    if (needed == ALL_PIECES)
        needed = side_can_capture(spec, other_side(side))
                     ? 1
                     : count_squares(spec->board.pieces[side]);
    const Bitboard open = spec->end.goals[side] & side_ever_reaches(spec, side);
    return open && needed <= count_squares(open) &&
           needed <= side_most_pieces(spec, side);
}

bool side_can_make_line(const RuleSpec *spec, Side side) {
    const int line = spec->end.line;
    return line && line <= side_most_pieces(spec, side) &&
           (line <= spec->board.columns || line <= spec->board.rows);
}

bool has_way_to_win(const RuleSpec *spec, Side side) {
    return side_can_fill_goal(spec, side) || side_can_make_line(spec, side) ||
           (spec->end.connected && spec->board.pieces[side]) ||
           (spec->end.min_pieces && side_can_capture(spec, side));
}
