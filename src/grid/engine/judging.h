/* The ways in which a compiled game ends: the [end] section. */
#ifndef GRID_ENGINE_JUDGING_H
#define GRID_ENGINE_JUDGING_H

#include "grid/engine/bits.h"
#include "grid/engine/program.h"

/* Tells whether `pieces` are one group. */
bool is_one_group(Bitboard pieces);

/* Tells whether `length` of `pieces` stand in a row, column or diagonal. */
bool has_line(Bitboard pieces, unsigned length);

/* Returns what comes of the mover having no move: nothing, if it may pass. */
Outcome judge_stuck(const Program *program, const Position *position);

/* Records a win. The counters no longer matter, so they are put back. */
void record_win(const Program *program, Position *position, Outcome outcome);

/* Tells whether `side` lacks one of its royal kinds. */
bool has_lost_royalty(const Program *program, const Position *position,
                      Side side);

/* Counts what `side` has still to place. */
HOT int in_hand(Mechanics mechanics, const Position *position, Side side) {
    return mechanics & WITH_PLACING ? position_hand(position, side) : 0;
}

/* Tells whether enough of `own`, the pieces of `side`, are on its goal. */
HOT bool has_arrived(const EndSpec *end, Mechanics mechanics,
                     const Position *position, Side side, Bitboard own) {
    if (!(own & end->goals[side]))
        return false;
    if (mechanics & WITH_KINDS && end->goal_kinds != ANY_KIND)
        own = position_pieces(position, side, end->goal_kinds);
    const Bitboard arrived = own & end->goals[side];
    if (end->goal_pieces != ALL_PIECES)
        return count_squares(arrived) >= end->goal_pieces;
    return arrived && arrived == own && !in_hand(mechanics, position, side);
}

/* Returns the first way in which `side`, with `own` pieces, has won. */
HOT Ending way_won(const Program *program, Mechanics mechanics,
                   const Position *position, Side side, Bitboard own,
                   Bitboard enemy) {
    const EndSpec *end = &program->spec.end;
    const Side other = other_side(side);
    if (has_arrived(end, mechanics, position, side, own))
        return ENDING_GOAL;
    if (mechanics & WITH_CONNECTED && is_one_group(own) &&
        !in_hand(mechanics, position, side))
        return ENDING_CONNECTED;
    if (mechanics & WITH_LINE && has_line(own, end->line))
        return ENDING_LINE;
    if (mechanics & WITH_MIN_PIECES &&
        count_squares(enemy) + in_hand(mechanics, position, other) <
            end->min_pieces)
        return ENDING_MIN_PIECES;
    if (mechanics & WITH_KINDS && program->royal[other] &&
        has_lost_royalty(program, position, other))
        return ENDING_ROYAL;
    if (mechanics & WITH_LINE_LOSES && has_line(enemy, end->line_loses))
        return ENDING_LINE_LOSES;
    return ENDING_NONE;
}

/* Returns who has won now that `side` has moved. The pieces are those of
 * `position`, passed again because the caller has them in registers. */
HOT Outcome judge_move(const Program *program, Mechanics mechanics,
                       const Position *position, Side side, Bitboard own,
                       Bitboard enemy) {
    const Side other = other_side(side);
    Ending ending = way_won(program, mechanics, position, side, own, enemy);
    if (ending)
        return (Outcome){win_for(side), ending};
    ending = way_won(program, mechanics, position, other, enemy, own);
    return (Outcome){ending ? win_for(other) : RESULT_NONE, ending};
}

/* Judges a turn that starts, for the `occurrences`th time, from `position`. */
HOT Outcome judge_turn(const Program *program, Mechanics mechanics,
                       const Position *position, bool stuck,
                       unsigned occurrences) {
    const EndSpec *end = &program->spec.end;
    if (stuck) {
        const Outcome outcome = judge_stuck(program, position);
        if (is_over(outcome))
            return outcome;
    }
    if (mechanics & WITH_REPETITIONS && occurrences >= end->repetitions)
        return (Outcome){RESULT_DRAW, ENDING_REPETITIONS};
    if (mechanics & WITH_QUIET_TURNS &&
        position->quiet_turns >= end->quiet_turns)
        return (Outcome){RESULT_DRAW, ENDING_QUIET_TURNS};
    return (Outcome){RESULT_NONE, ENDING_NONE};
}

/* Returns the win that is recorded in a position, if any. */
HOT Outcome recorded_outcome(const Position *position) {
    return (Outcome){(Result)position->result, (Ending)position->ending};
}

#endif
