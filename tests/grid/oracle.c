#include "oracle.h"

#include "oracle_moves.h"

#include <stdlib.h>

/* For the moves that are only looked ahead to. */
static OracleActions scratch;

static int piece_count(const Position *position, unsigned side) {
    return count_squares(position->pieces[side]);
}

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

static int longest_line(const Position *position, Side side) {
    static const int STEPS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int longest = 0;
    for (Bitboard rest = position->pieces[side]; rest;) {
        const Square from = take_square(&rest);
        for (size_t i = 0; i < 4; i++) {
            int run = 1;
            while (oracle_look(position, column_of(from) + run * STEPS[i][0],
                               row_of(from) + run * STEPS[i][1]) == "BR"[side])
                run++;
            longest = run > longest ? run : longest;
        }
    }
    return longest;
}

static Ending win_of(const EndSpec *end, const Position *position, Side side) {
    const int arrived =
        count_squares(position->pieces[side] & end->goals[side]);
    const int needed = end->goal_pieces == ALL_PIECES
                           ? piece_count(position, side)
                           : end->goal_pieces;
    if (arrived >= 1 && arrived >= needed)
        return ENDING_GOAL;
    if (end->connected && is_connected(position->pieces[side]))
        return ENDING_CONNECTED;
    if (end->line && longest_line(position, side) >= end->line)
        return ENDING_LINE;
    if (piece_count(position, other_side(side)) < end->min_pieces)
        return ENDING_MIN_PIECES;
    return ENDING_NONE;
}

static Outcome win_after(const RuleSpec *spec, const Position *position,
                         Side last) {
    const Side order[] = {last, other_side(last)};
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const Ending ending = win_of(&spec->end, position, order[i]);
        if (ending)
            return (Outcome){win_for(order[i]), ending};
    }
    return (Outcome){RESULT_NONE, ENDING_NONE};
}

static bool has_move(const RuleSpec *spec, const Position *position) {
    for (Bitboard rest = position->pieces[position->mover]; rest;) {
        oracle_moves(spec, position, square_bit(take_square(&rest)), &scratch);
        if (scratch.count)
            return true;
    }
    return false;
}

static bool is_stuck(const RuleSpec *spec, Position position, Side side) {
    position.mover = (uint8_t)side;
    for (position.die = 1; position.die <= spec->turn.die; position.die++)
        if (has_move(spec, &position))
            return false;
    return true;
}

static bool captures(const Position *before, const Position *after) {
    return piece_count(after, !before->mover) <
           piece_count(before, !before->mover);
}

static bool can_capture_from(const RuleSpec *spec, const Position *position,
                             Square from) {
    oracle_moves(spec, position, square_bit(from), &scratch);
    for (size_t i = 0; i < scratch.count; i++)
        if (captures(position, &scratch.items[i].after))
            return true;
    return false;
}

static void next_turn(const RuleSpec *spec, Position *position) {
    position->mover = !position->mover;
    if (position->turn_number + 1U < spec->turn.length_count)
        position->turn_number++;
    position->quiet_turns =
        position->turn_changed ? 0 : position->quiet_turns + 1;
    position->moves_made = position->die = position->turn_changed = 0;
    position->chain = NO_SQUARE;
}

static void count_move(const RuleSpec *spec, Position *position) {
    const int length = spec->turn.moves_by_die
                           ? position->die
                           : spec->turn.lengths[position->turn_number];
    position->chain = NO_SQUARE;
    if (++position->moves_made == length || !has_move(spec, position))
        next_turn(spec, position);
}

static void follow_move(const RuleSpec *spec, const Position *before,
                        OracleAction *move) {
    Position *after = &move->after;
    if (piece_count(after, BLUE) != piece_count(before, BLUE) ||
        piece_count(after, RED) != piece_count(before, RED))
        after->turn_changed = true;
    if (is_over(win_after(spec, after, position_mover(before))))
        next_turn(spec, after);
    else if (spec->turn.chain != CHAIN_NO && captures(before, after) &&
             can_capture_from(spec, after, move->action.to))
        after->chain = move->action.to;
    else
        count_move(spec, after);
}

static bool repeats_copy(const RuleSpec *spec, const OracleActions *kept,
                         GridAction move) {
    for (size_t i = 0; spec->moves[move.detail].copy && i < kept->count; i++)
        if (kept->items[i].action.to == move.to &&
            kept->items[i].action.detail == move.detail)
            return true;
    return false;
}

static void legal_moves(const RuleSpec *spec, const Position *position,
                        OracleActions *moves) {
    const bool in_chain = position->chain != NO_SQUARE;
    oracle_moves(spec, position,
                 in_chain ? square_bit(position->chain)
                          : position->pieces[position->mover],
                 moves);
    const size_t count = moves->count;
    bool only_captures = false;
    for (size_t i = 0; i < count; i++)
        if (captures(position, &moves->items[i].after))
            only_captures = in_chain || spec->turn.must_capture;
    moves->count = 0;
    for (size_t i = 0; i < count; i++) {
        OracleAction move = moves->items[i];
        if ((only_captures && !captures(position, &move.after)) ||
            repeats_copy(spec, moves, move.action))
            continue;
        follow_move(spec, position, &move);
        moves->items[moves->count++] = move;
    }
}

void oracle_actions(const RuleSpec *spec, const Position *position,
                    OracleActions *actions) {
    OracleAction other = {{.kind = GRID_PASS}, *position};
    actions->count = 0;
    if (!spec_uses_die(spec) || position->die) {
        legal_moves(spec, position, actions);
    } else if (!is_stuck(spec, *position, position_mover(position))) {
        other.action.kind = GRID_ROLL;
        while (other.after.die < spec->turn.die) {
            other.action.detail = ++other.after.die;
            actions->items[actions->count++] = other;
        }
    }
    if (!actions->count)
        next_turn(spec, &other.after);
    else if (position->chain != NO_SQUARE && spec->turn.chain == CHAIN_OPTIONAL)
        count_move(spec, &other.after);
    else
        return;
    actions->items[actions->count++] = other;
}

static Outcome stuck_outcome(const RuleSpec *spec, const Position *position) {
    const Side mover = position_mover(position);
    const Result results[] = {[STUCK_LOSE] = win_for(other_side(mover)),
                              [STUCK_WIN] = win_for(mover),
                              [STUCK_DRAW] = RESULT_DRAW};
    const int lead = piece_count(position, BLUE) - piece_count(position, RED);
    if (!is_stuck(spec, *position, mover))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    if (spec->end.stuck != STUCK_PASS)
        return (Outcome){results[spec->end.stuck], ENDING_STUCK};
    if (!is_stuck(spec, *position, other_side(mover)))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    return (Outcome){lead > 0   ? RESULT_BLUE
                     : lead < 0 ? RESULT_RED
                                : RESULT_DRAW,
                     ENDING_MOST_PIECES};
}

Outcome oracle_judge(const RuleSpec *spec, const Position *positions,
                     size_t count) {
    const Position *now = &positions[count - 1];
    if (!position_starts_turn(now))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    Outcome outcome = win_after(spec, now, other_side(position_mover(now)));
    if (!is_over(outcome))
        outcome = stuck_outcome(spec, now);
    if (is_over(outcome))
        return outcome;
    uint32_t seen = 0;
    for (const Position *then = positions; then <= now; then++)
        seen += position_starts_turn(then) && then->mover == now->mover &&
                then->pieces[BLUE] == now->pieces[BLUE] &&
                then->pieces[RED] == now->pieces[RED];
    if (spec->end.repetitions && seen >= spec->end.repetitions)
        return (Outcome){RESULT_DRAW, ENDING_REPETITIONS};
    if (spec->end.quiet_turns && now->quiet_turns >= spec->end.quiet_turns)
        return (Outcome){RESULT_DRAW, ENDING_QUIET_TURNS};
    return outcome;
}
