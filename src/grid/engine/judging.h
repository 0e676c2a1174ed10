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

/* Returns the first way in which `side`, with `own` pieces, has won. */
HOT Ending way_won(const EndSpec *end, Mechanics mechanics, Side side,
                   Bitboard own, Bitboard enemy) {
    const Bitboard arrived = own & end->goals[side];
    if (arrived && (end->goal_pieces == ALL_PIECES
                        ? arrived == own
                        : count_squares(arrived) >= end->goal_pieces))
        return ENDING_GOAL;
    if (mechanics & WITH_CONNECTED && is_one_group(own))
        return ENDING_CONNECTED;
    if (mechanics & WITH_LINE && has_line(own, end->line))
        return ENDING_LINE;
    if (mechanics & WITH_MIN_PIECES && count_squares(enemy) < end->min_pieces)
        return ENDING_MIN_PIECES;
    return ENDING_NONE;
}

/* Returns who has won now that `side`, with `own` pieces, has moved. */
HOT Outcome judge_move(const EndSpec *end, Mechanics mechanics, Side side,
                       Bitboard own, Bitboard enemy) {
    Ending ending = way_won(end, mechanics, side, own, enemy);
    if (ending)
        return (Outcome){win_for(side), ending};
    ending = way_won(end, mechanics, other_side(side), enemy, own);
    return (Outcome){ending ? win_for(other_side(side)) : RESULT_NONE, ending};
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
