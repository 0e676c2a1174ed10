#include "grid/engine/program.h"

#include "base/memory.h"

#include <stdlib.h>

static Mechanics with(Mechanics mechanic, bool needed) {
    return needed ? mechanic : 0;
}

static Mechanics table_mechanics(const MoveTable *table) {
    return with(WITH_SLIDES, table->slide_count) |
           with(WITH_CLASHES, table->clash_count) |
           with(WITH_COPIES, table->copy_count) |
           with(WITH_PLACING, table->placing_count) |
           with(WITH_REPEATS, table->repeat_count) |
           with(WITH_NEEDS, table->needy_count);
}

static Mechanics move_mechanics(const BoardSpec *board, const MoveSpec *move) {
    const Impact impact = impact_of(move);
    const Bitboard open =
        move->from[BLUE] & move->from[RED] & move->to[BLUE] & move->to[RED];
    return with(WITH_COPIES, impact.copy) | with(WITH_PUSHES, impact.push) |
           with(WITH_CAPTURES_AROUND,
                impact.captures & CAPTURES_LOOKING_AROUND) |
           with(WITH_CAPTURES_IN_LINE, impact.captures & CAPTURES_IN_LINE) |
           with(WITH_SCOPES, move->kinds != ANY_KIND ||
                                 !is_everywhere(board, open) ||
                                 move->distance == DISTANCE_UNTIL_BLOCKED) |
           with(WITH_HOSTILE, move->hostile[BLUE] | move->hostile[RED]) |
           with(WITH_NEW_WALLS, move->leaves_wall || move->puts_wall) |
           with(WITH_FOLLOWERS | WITH_LONG_TURNS, move->then);
}

static Mechanics game_mechanics(const Program *program) {
    const RuleSpec *spec = &program->spec;
    const TurnSpec *turn = &spec->turn;
    const EndSpec *end = &spec->end;
    Mechanics mechanics =
        with(WITH_LONG_TURNS, program->die || any_turn_is_long(turn) ||
                                  turn->chain != CHAIN_NO) |
        with(WITH_MUST_CAPTURE, turn->must_capture) |
        with(WITH_CONNECTED, end->connected) | with(WITH_LINE, end->line) |
        with(WITH_MIN_PIECES, end->min_pieces) |
        with(WITH_REPETITIONS, end->repetitions) |
        with(WITH_QUIET_TURNS, end->quiet_turns) |
        with(WITH_KINDS, spec->kind_count > 1 || spec->kinds[MAN].royal) |
        with(WITH_LINE_LOSES, end->line_loses);
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            mechanics |= move_mechanics(&spec->board, &spec->moves[i]);
    return mechanics;
}

/* A rough fit to measured times. */
static unsigned listing_cost(const Program *program, const MoveTable *table) {
    const size_t tried = program->mechanics & WITH_MUST_CAPTURE
                             ? table->lane_count
                             : table->needy_count;
    size_t cost =
        1 + table->lane_count / 48 + table->clash_count / 64 + tried / 12;
    for (size_t i = 0; i < table->repeat_count; i++)
        cost += 2 + table->repeats[i].once->lane_count / 4;
    return (unsigned)cost;
}

static void compile_side(Program *program, Side side) {
    const RuleSpec *spec = &program->spec;
    const unsigned following = following_sections(spec);
    program->royal[side] = royal_kinds(spec, side);
    move_table_compile(&program->tables[side], spec, side, ~following);
    program->mechanics |= table_mechanics(&program->tables[side]);
    for (size_t i = 0; i < spec->move_count; i++)
        if (following >> i & 1) {
            MoveTable *table = allocate(1, sizeof *table);
            move_table_compile(table, spec, side, 1U << i);
            program->followers[side][i] = table;
            program->mechanics |= table_mechanics(table);
        }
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
    program->mechanics = game_mechanics(program);
    for (Side side = BLUE; side <= RED; side++)
        compile_side(program, side);
    program->listing_cost = (listing_cost(program, &program->tables[BLUE]) +
                             listing_cost(program, &program->tables[RED])) /
                            2;
    return program;
}

void program_free(Program *program) {
    for (Side side = BLUE; program && side <= RED; side++) {
        move_table_free(&program->tables[side]);
        for (size_t i = 0; i < MAX_MOVE_SECTIONS; i++) {
            if (program->followers[side][i])
                move_table_free(program->followers[side][i]);
            free(program->followers[side][i]);
        }
    }
    free(program);
}
