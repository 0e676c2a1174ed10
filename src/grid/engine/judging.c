#include "grid/engine/judging.h"

#include "grid/engine/moves.h"

bool is_one_group(Bitboard pieces) {
    Bitboard group = pieces & -pieces;
    /* A piece on its own settles most positions at once. */
    if (pieces & ~neighbours(pieces))
        return group == pieces;
    for (Bitboard before = 0; group != before;) {
        before = group;
        group |= neighbours(group) & pieces;
    }
    return pieces && group == pieces;
}

bool has_line(Bitboard pieces, unsigned length) {
    Bitboard row = pieces;
    Bitboard column = pieces;
    Bitboard rising = pieces;
    Bitboard falling = pieces;
    for (unsigned i = 1; i < length; i++) {
        row = (row & ~COLUMN_H) << 1 & pieces;
        column = column << GRID_SIZE & pieces;
        rising = (rising & ~COLUMN_A) << (GRID_SIZE - 1) & pieces;
        falling = (falling & ~COLUMN_H) << (GRID_SIZE + 1) & pieces;
    }
    return row | column | rising | falling;
}

bool has_lost_royalty(const Program *program, const Position *position,
                      Side side) {
    for (unsigned kinds = program->royal[side]; kinds; kinds &= kinds - 1)
        if (!position_pieces(position, side, kinds & -kinds))
            return true;
    return false;
}

static Outcome most_pieces(const Position *position) {
    const int lead = count_squares(position->pieces[BLUE]) -
                     count_squares(position->pieces[RED]);
    const Result result = lead ? win_for(lead > 0 ? BLUE : RED) : RESULT_DRAW;
    return (Outcome){result, ENDING_MOST_PIECES};
}

Outcome judge_stuck(const Program *program, const Position *position) {
    const Side mover = position_mover(position);
    switch (program->spec.end.stuck) {
    case STUCK_LOSE:
        return (Outcome){win_for(other_side(mover)), ENDING_STUCK};
    case STUCK_WIN:
        return (Outcome){win_for(mover), ENDING_STUCK};
    case STUCK_DRAW:
        return (Outcome){RESULT_DRAW, ENDING_STUCK};
    case STUCK_PASS:
        break;
    }
    if (can_move(program, program->mechanics, position, other_side(mover), 0))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    return most_pieces(position);
}

void record_win(const Program *program, Position *position, Outcome outcome) {
    position->result = (uint8_t)outcome.result;
    position->ending = (uint8_t)outcome.ending;
    position->turn_number = program->last_turn;
    position->quiet_turns = 0;
}
