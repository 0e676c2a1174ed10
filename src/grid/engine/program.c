#include "grid/engine/program.h"

#include "base/memory.h"

#include <stdlib.h>

static Mechanics with(Mechanics mechanic, bool needed) {
    return needed ? mechanic : 0;
}

static Mechanics mechanics_of(const Program *program) {
    const TurnSpec *turn = &program->spec.turn;
    const EndSpec *end = &program->spec.end;
    Mechanics mechanics =
        with(WITH_LONG_TURNS, program->die || any_turn_is_long(turn) ||
                                  turn->chain != CHAIN_NO) |
        with(WITH_MUST_CAPTURE, turn->must_capture) |
        with(WITH_CONNECTED, end->connected) | with(WITH_LINE, end->line) |
        with(WITH_MIN_PIECES, end->min_pieces) |
        with(WITH_REPETITIONS, end->repetitions) |
        with(WITH_QUIET_TURNS, end->quiet_turns);
    for (Side side = BLUE; side <= RED; side++)
        mechanics |= with(WITH_SLIDES, program->tables[side].slide_count) |
                     with(WITH_CLASHES, program->tables[side].clash_count);
    for (size_t i = 0; i < program->spec.move_count; i++) {
        const Impact *impact = &program->impacts[i];
        mechanics |=
            with(WITH_COPIES, impact->copy) | with(WITH_PUSHES, impact->push) |
            with(WITH_CAPTURES_AROUND,
                 impact->captures & CAPTURES_LOOKING_AROUND) |
            with(WITH_CAPTURES_IN_LINE, impact->captures & CAPTURES_IN_LINE);
    }
    return mechanics;
}

Program *program_compile(const RuleSpec *spec) {
    const Position empty = empty_board(&spec->board);
    Program *program = allocate(1, sizeof *program);
    program->spec = *spec;
    program->area = position_area(&empty);
    program->die = spec_uses_die(spec) ? spec->turn.die : 0;
    program->last_turn = last_turn_of(&spec->turn);
    for (size_t i = 0; i < spec->move_count; i++)
        program->impacts[i] = impact_of(&spec->moves[i]);
    for (Side side = BLUE; side <= RED; side++)
        move_table_compile(&program->tables[side], spec, side);
    program->mechanics = mechanics_of(program);
    return program;
}

void program_free(Program *program) {
    for (Side side = BLUE; program && side <= RED; side++)
        move_table_free(&program->tables[side]);
    free(program);
}
