#include "grid/prospects.h"

#include "grid/traits.h"

/* Where each kind might stand. */
typedef struct {
    Bitboard squares[SIDE_COUNT][MAX_KINDS];
    uint64_t changing_kinds; /* as wide as the rest, to compare as bytes */
} Whereabouts;

static bool is_among(unsigned kind, unsigned kinds) {
    return kinds == ANY_KIND || kinds >> kind & 1;
}

static void land(const RuleSpec *spec, Side side, unsigned kind,
                 Bitboard targets, Whereabouts *known) {
    const PieceSpec *piece = &spec->kinds[kind];
    const Bitboard changing =
        piece->becomes == NO_KIND ? 0 : targets & piece->becomes_on[side];
    known->squares[side][kind] |= targets & ~changing;
    if (changing) {
        known->squares[side][piece->becomes] |= changing;
        known->changing_kinds |= 1U << kind;
    }
}

static void try_move(const RuleSpec *spec, const MoveSpec *move, Side side,
                     Whereabouts *known) {
    const unsigned movers = move_kinds(spec, move);
    for (unsigned kind = 0; kind < spec->kind_count; kind++) {
        Bitboard *enemies = &known->squares[other_side(side)][kind];
        if (*enemies && move->push)
            *enemies = ~spec->board.walls;
        if (move_sorts(move) & SORT_CONVERT)
            known->squares[side][kind] |= *enemies;
        if (!(movers >> kind & 1))
            continue;
        Bitboard targets =
            move_reach_from_any(spec, move, side, known->squares[side][kind]);
        if (move->from_hand && spec->kinds[kind].hands[side])
            targets = move->to[side];
        land(spec, side, move->copy ? MAN : kind, targets, known);
    }
}

static Whereabouts whereabouts_of(const RuleSpec *spec) {
    const Position start = full_board(&spec->board);
    Whereabouts known = {0}, before;
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < spec->kind_count; kind++)
            known.squares[side][kind] =
                position_pieces(&start, side, 1U << kind);
    do {
        before = known;
        for (size_t i = 0; i < spec->move_count; i++)
            for (Side side = BLUE; side <= RED; side++)
                if (spec->moves[i].sides[side] && !spec->moves[i].puts_wall)
                    try_move(spec, &spec->moves[i], side, &known);
    } while (memcmp(&before, &known, sizeof known) != 0);
    return known;
}

Bitboard side_ever_reaches(const RuleSpec *spec, Side side, unsigned kinds) {
    const Whereabouts known = whereabouts_of(spec);
    Bitboard reached = 0;
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        reached |= is_among(kind, kinds) ? known.squares[side][kind] : 0;
    return reached;
}

bool kind_can_change(const RuleSpec *spec, unsigned kind) {
    return whereabouts_of(spec).changing_kinds >> kind & 1;
}

/* Tells whether `kind` is one of `kinds`, or might come to be. */
static bool leads_to(const RuleSpec *spec, unsigned kind, unsigned kinds) {
    for (int changes = 0; changes < MAX_KINDS && kind != NO_KIND; changes++) {
        if (is_among(kind, kinds))
            return true;
        kind = spec->kinds[kind].becomes;
    }
    return false;
}

/* Counts what `side` starts with, in hand too, that leads to one of `kinds`. */
static int starting_pieces(const RuleSpec *spec, Side side, unsigned kinds) {
    const Position start = spec_start(spec);
    int count = 0;
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (leads_to(spec, kind, kinds))
            count += count_squares(position_pieces(&start, side, 1U << kind)) +
                     start.hands[side][kind];
    return count;
}

int side_most_pieces(const RuleSpec *spec, Side side, unsigned kinds) {
    if (!starting_pieces(spec, side, ANY_KIND))
        return 0;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->sides[side] && (move_sorts(move) & SORT_CONVERT ||
                                  (move->copy && leads_to(spec, MAN, kinds))))
            return SQUARE_COUNT;
    }
    const int count = starting_pieces(spec, side, kinds);
    return count < SQUARE_COUNT ? count : SQUARE_COUNT;
}

bool side_can_fill_goal(const RuleSpec *spec, Side side) {
    const unsigned kinds = spec->end.goal_kinds;
    int needed = spec->end.goal_pieces;
    if (needed == ALL_PIECES && hand_is_endless(spec, side))
        return false;
    if (needed == ALL_PIECES)
        needed = kinds != ANY_KIND || side_can_capture(spec, other_side(side))
                     ? 1
                     : starting_pieces(spec, side, ANY_KIND);
    const Bitboard open =
        spec->end.goals[side] & side_ever_reaches(spec, side, kinds);
    return open && needed <= count_squares(open) &&
           needed <= side_most_pieces(spec, side, kinds);
}

bool side_can_make_line(const RuleSpec *spec, Side side, int length) {
    return length && length <= side_most_pieces(spec, side, ANY_KIND) &&
           (length <= spec->board.columns || length <= spec->board.rows);
}

bool side_can_lose_royal(const RuleSpec *spec, Side side, unsigned kind) {
    return royal_kinds(spec, side) >> kind & 1 &&
           (side_can_capture(spec, other_side(side)) ||
            kind_can_change(spec, kind));
}

static bool has_way_to_lose(const RuleSpec *spec, Side side) {
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (side_can_lose_royal(spec, side, kind))
            return true;
    return side_can_make_line(spec, side, spec->end.line_loses) ||
           (spec->end.min_pieces && side_can_capture(spec, other_side(side)) &&
            !hand_is_endless(spec, side));
}

bool has_way_to_win(const RuleSpec *spec, Side side) {
    return side_can_fill_goal(spec, side) ||
           side_can_make_line(spec, side, spec->end.line) ||
           (spec->end.connected && side_most_pieces(spec, side, ANY_KIND) &&
            !hand_is_endless(spec, side)) ||
           has_way_to_lose(spec, other_side(side));
}
