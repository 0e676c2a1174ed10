#include "grid/engine/turn.h"

unsigned turn_length(const Program *program, const Position *position) {
    const TurnSpec *turn = &program->spec.turn;
    return turn->moves_by_die ? position->die
                              : turn->lengths[position->turn_number];
}

void continue_turn(const Program *program, Position *position,
                   Square capturer) {
    position->chain = capturer;
    if (capturer != NO_SQUARE && program->spec.turn.chain != CHAIN_NO &&
        can_chain(program, position))
        return;
    position->chain = NO_SQUARE;
    position->moves_made++;
    if (position->moves_made >= turn_length(program, position) ||
        !can_move(program, position, position_mover(position), position->die))
        end_turn(program, position);
}

void record_win(const Program *program, Position *position, Outcome outcome) {
    position->result = (uint8_t)outcome.result;
    position->ending = (uint8_t)outcome.ending;
    position->turn_number = program->last_turn;
    position->quiet_turns = 0;
}
