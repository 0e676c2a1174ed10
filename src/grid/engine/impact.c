#include "grid/engine/impact.h"

static Direction step_of(GridAction move) {
    const int steps = detail_steps(move.detail);
    return (Direction){
        (int8_t)((column_of(move.to) - column_of(move.from)) / steps),
        (int8_t)((row_of(move.to) - row_of(move.from)) / steps)};
}

Square push_target(const Position *position, GridAction move) {
    return square_beyond(position, move.to, step_of(move), 1);
}

/* Returns the enemy one step from `from`, or the unbroken line of them. */
static Bitboard enemies_from(const Position *position, Square from,
                             Direction step, Bitboard enemy, bool whole_line) {
    Bitboard line = 0;
    Square square = square_beyond(position, from, step, 1);
    while (square != NO_SQUARE && has_square(enemy, square)) {
        line |= square_bit(square);
        square =
            whole_line ? square_beyond(position, square, step, 1) : NO_SQUARE;
    }
    return line;
}

static Bitboard stepped_over(GridAction move) {
    const int offset = (move.to - move.from) / detail_steps(move.detail);
    Bitboard path = 0;
    for (int square = move.from + offset; square != move.to; square += offset)
        path |= square_bit((Square)square);
    return path;
}

Bitboard captured_in_line(const Position *position, GridAction move,
                          Bitboard enemy, unsigned kinds) {
    const bool line_ahead = wants(kinds, CAPTURE_AHEAD_LINE);
    const bool line_behind = wants(kinds, CAPTURE_BEHIND_LINE);
    Bitboard victims = 0;
    if (wants(kinds, CAPTURE_JUMPED))
        victims |= stepped_over(move) & enemy;
    if (line_ahead || wants(kinds, CAPTURE_AHEAD))
        victims |=
            enemies_from(position, move.to, step_of(move), enemy, line_ahead);
    if (line_behind || wants(kinds, CAPTURE_BEHIND))
        victims |= enemies_from(position, move.from, reversed(step_of(move)),
                                enemy, line_behind);
    return victims;
}

static void describe_captures(const Program *program, const Position *position,
                              GridAction move, Landing landing,
                              MoveEffect *effect) {
    const Impact *impact = &program->impacts[effect->section];
    for (unsigned kind = 1; kind < 1U << CAPTURE_KIND_COUNT; kind *= 2) {
        Impact alone = *impact;
        alone.captures &= (uint16_t)kind;
        const Bitboard victims = captured(program, program->mechanics, position,
                                          move, &alone, landing);
        if (victims)
            effect->captures |= kind;
        *(impact->converts ? &effect->converted : &effect->removed) |= victims;
    }
}

MoveEffect describe_move(const Program *program, const Position *position,
                         GridAction move) {
    const Impact *impact = &program->impacts[detail_section(move.detail)];
    const Bitboard enemy =
        position->pieces[other_side(position_mover(position))];
    const Landing landing =
        land(program, program->mechanics, position, move, impact);
    const bool pushes = impact->push && has_square(enemy, move.to);
    Bitboard wall = landing.walls & ~position->walls;
    MoveEffect effect = {.section = detail_section(move.detail),
                         .copied = impact->copy && !is_placement(move),
                         .removed = landing.taken,
                         .pushed_from = pushes ? move.to : NO_SQUARE,
                         .pushed_to =
                             pushes ? push_target(position, move) : NO_SQUARE,
                         .wall = wall ? take_square(&wall) : NO_SQUARE,
                         .kind = (uint8_t)kind_moved(position, move, impact)};
    effect.new_kind =
        section_of(program, move)->puts_wall
            ? effect.kind
            : (uint8_t)kind_landed(program, position, move, effect.kind);
    describe_captures(program, position, move, landing, &effect);
    return effect;
}
