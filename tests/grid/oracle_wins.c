#include "oracle_wins.h"

#include "oracle_trip.h"

#include <stdlib.h>

static bool is_connected(Bitboard pieces) {
    Square group[SQUARE_COUNT];
    size_t size = 0;
    if (pieces)
        group[size++] = take_square(&pieces);
    for (size_t i = 0; i < size; i++)
        for (Bitboard rest = pieces; rest;) {
            const Square other = take_square(&rest);
            if (abs(column_of(other) - column_of(group[i])) <= 1 &&
                abs(row_of(other) - row_of(group[i])) <= 1) {
                group[size++] = other;
                pieces ^= square_bit(other);
            }
        }
    return size && !pieces;
}

static bool has_line(const Position *position, Side side, int length) {
    static const int STEPS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (Bitboard rest = position->pieces[side]; length && rest;) {
        const Square from = take_square(&rest);
        for (size_t i = 0; i < 4; i++) {
            const Trip ray = {.x = column_of(from),
                              .y = row_of(from),
                              .dx = STEPS[i][0],
                              .dy = STEPS[i][1]};
            if (1 + run_of(position, &ray, "BR"[side]) >= length)
                return true;
        }
    }
    return false;
}

/* An endless hand counts for more than any `min-pieces`. */
static int in_hand(const Position *position, Side side) {
    int count = 0;
    for (unsigned kind = 0; kind < MAX_KINDS; kind++)
        count += position->hands[side][kind];
    return count;
}

static bool has_reached_goal(const EndSpec *end, const Position *position,
                             Side side) {
    int arrived = 0;
    int elsewhere = in_hand(position, side);
    for (Bitboard rest = position->pieces[side]; rest;) {
        const Square square = take_square(&rest);
        if (end->goal_kinds == ANY_KIND ||
            end->goal_kinds & 1U << position_kind(position, square))
            ++*(has_square(end->goals[side], square) ? &arrived : &elsewhere);
    }
    return end->goal_pieces == ALL_PIECES ? arrived && !elsewhere
                                          : arrived >= end->goal_pieces;
}

static bool has_kind(const Position *position, Side side, unsigned kind) {
    for (Bitboard rest = position->pieces[side]; rest;)
        if (position_kind(position, take_square(&rest)) == kind)
            return true;
    return false;
}

static Ending loss_of(const RuleSpec *spec, const Position *position,
                      Side side) {
    const Position start = full_board(&spec->board);
    if (count_squares(position->pieces[side]) + in_hand(position, side) <
        spec->end.min_pieces)
        return ENDING_MIN_PIECES;
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].royal && has_kind(&start, side, kind) &&
            !has_kind(position, side, kind))
            return ENDING_ROYAL;
    return has_line(position, side, spec->end.line_loses) ? ENDING_LINE_LOSES
                                                          : ENDING_NONE;
}

static Ending win_of(const RuleSpec *spec, const Position *position,
                     Side side) {
    if (has_reached_goal(&spec->end, position, side))
        return ENDING_GOAL;
    if (spec->end.connected && !in_hand(position, side) &&
        is_connected(position->pieces[side]))
        return ENDING_CONNECTED;
    if (has_line(position, side, spec->end.line))
        return ENDING_LINE;
    return loss_of(spec, position, other_side(side));
}

Outcome oracle_win(const RuleSpec *spec, const Position *position, Side last) {
    const Side order[] = {last, other_side(last)};
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const Ending ending = win_of(spec, position, order[i]);
        if (ending)
            return (Outcome){win_for(order[i]), ending};
    }
    return (Outcome){RESULT_NONE, ENDING_NONE};
}
