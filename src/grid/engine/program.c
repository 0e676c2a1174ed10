#include "grid/engine/program.h"

#include "base/memory.h"

#include <stdlib.h>

static uint8_t last_turn_of(const TurnSpec *turn) {
    size_t last = turn->moves_by_die ? 0 : turn->length_count - 1;
    while (last && turn->lengths[last - 1] == turn->lengths[last])
        last--;
    return (uint8_t)last;
}

static Features with(Features feature, bool needed) {
    return needed ? feature : 0;
}

static Features features_of(const Program *program) {
    const TurnSpec *turn = &program->spec.turn;
    const EndSpec *end = &program->spec.end;
    Features features =
        with(WITH_LONG_TURNS, program->die || program->last_turn ||
                                  turn->lengths[0] > 1 ||
                                  turn->chain != CHAIN_NO) |
        with(WITH_MUST_CAPTURE, turn->must_capture) |
        with(WITH_CONNECTED, end->connected) | with(WITH_LINE, end->line) |
        with(WITH_MIN_PIECES, end->min_pieces) |
        with(WITH_REPETITIONS, end->repetitions) |
        with(WITH_QUIET_TURNS, end->quiet_turns);
    for (Side side = BLUE; side <= RED; side++)
        features |= with(WITH_SLIDES, program->gaits[side].slide_count) |
                    with(WITH_CLASHES, program->gaits[side].clash_count);
    for (size_t i = 0; i < program->spec.move_count; i++) {
        const Impact *impact = &program->impacts[i];
        features |=
            with(WITH_COPIES, impact->copy) | with(WITH_PUSHES, impact->push) |
            with(WITH_CAPTURES_AROUND, impact->captures & CAPTURES_AROUND) |
            with(WITH_CAPTURES_IN_LINE, impact->captures & CAPTURES_IN_LINE);
    }
    return features;
}

Program *program_compile(const RuleSpec *spec) {
    const Position empty = empty_board(&spec->board);
    Program *program = allocate(1, sizeof *program);
    program->spec = *spec;
    program->floor = position_area(&empty) & ~spec->board.walls;
    program->die = spec_uses_die(spec) ? spec->turn.die : 0;
    program->last_turn = last_turn_of(&spec->turn);
    for (size_t i = 0; i < spec->move_count; i++)
        program->impacts[i] = impact_of(&spec->moves[i]);
    for (Side side = BLUE; side <= RED; side++)
        gait_compile(&program->gaits[side], spec, side);
    program->features = features_of(program);
    return program;
}

void program_free(Program *program) {
    for (Side side = BLUE; program && side <= RED; side++)
        gait_free(&program->gaits[side]);
    free(program);
}
