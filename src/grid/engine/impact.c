#include "grid/engine/impact.h"

/* A row, column or diagonal, as the distance between neighbours on it. */
typedef struct {
    unsigned stride;
    Bitboard inner; /* squares from which neither neighbour wraps round */
} Axis;

#define INNER_COLUMNS (~(COLUMN_A | COLUMN_H))

static const Axis ROW = {1, INNER_COLUMNS};
static const Axis COLUMN = {GRID_SIZE, ALL_SQUARES};
static const Axis RISING = {GRID_SIZE - 1, INNER_COLUMNS};
static const Axis FALLING = {GRID_SIZE + 1, INNER_COLUMNS};

HOT bool wants(unsigned kinds, CaptureKind kind) {
    return kinds >> kind & 1;
}

HOT Bitboard either_side(Bitboard squares, Axis axis) {
    return squares << axis.stride | squares >> axis.stride;
}

/* Returns the squares that have one of `pieces` on both sides. */
HOT Bitboard hemmed_by(Bitboard pieces, Axis axis) {
    return axis.inner & pieces << axis.stride & pieces >> axis.stride;
}

static Bitboard flanked_lines(Bitboard own, Bitboard enemy, Bitboard landed,
                              Axis axis) {
    const Bitboard inner = enemy & axis.inner;
    Bitboard later = landed << axis.stride & inner;
    Bitboard earlier = landed >> axis.stride & inner;
    for (int length = 1; length < GRID_SIZE - 2; length++) {
        later |= later << axis.stride & inner;
        earlier |= earlier >> axis.stride & inner;
    }
    return (later << axis.stride & own ? later : 0) |
           (earlier >> axis.stride & own ? earlier : 0);
}

HOT Bitboard captured_on(Axis axis, Bitboard own, Bitboard enemy,
                         Bitboard landed, unsigned kinds) {
    Bitboard victims = 0;
    if (wants(kinds, CAPTURE_FLANKED))
        victims |= either_side(landed, axis) & hemmed_by(own, axis);
    if (wants(kinds, CAPTURE_BETWEEN))
        victims |= either_side(landed & hemmed_by(enemy, axis), axis);
    if (wants(kinds, CAPTURE_FLANKED_LINE))
        victims |= flanked_lines(own, enemy, landed, axis);
    return victims;
}

Bitboard captured_around(Bitboard own, Bitboard enemy, Bitboard landed,
                         unsigned kinds, unsigned around) {
    const bool adjacent = wants(kinds, CAPTURE_ADJACENT);
    Bitboard victims = 0;
    if (adjacent && around & AROUND_ORTHOGONAL)
        victims |= beside(landed) | above_and_below(landed);
    if (adjacent && around & AROUND_DIAGONAL)
        victims |= above_and_below(beside(landed));
    if (kinds == 1U << CAPTURE_ADJACENT)
        return victims & enemy;
    if (around & AROUND_ORTHOGONAL)
        victims |= captured_on(ROW, own, enemy, landed, kinds) |
                   captured_on(COLUMN, own, enemy, landed, kinds);
    if (around & AROUND_DIAGONAL)
        victims |= captured_on(RISING, own, enemy, landed, kinds) |
                   captured_on(FALLING, own, enemy, landed, kinds);
    return victims & enemy;
}

static Direction step_of(GridAction move) {
    const int steps = detail_steps(move.detail);
    return (Direction){
        (int8_t)((column_of(move.to) - column_of(move.from)) / steps),
        (int8_t)((row_of(move.to) - row_of(move.from)) / steps)};
}

static Square next_square(const Position *position, Square from,
                          Direction step) {
    return position_square(position, column_of(from) + step.across,
                           row_of(from) + step.ahead);
}

Square push_target(const Position *position, GridAction move) {
    return next_square(position, move.to, step_of(move));
}

/* Returns the enemy one step from `from`, or the unbroken line of them. */
static Bitboard enemies_from(const Position *position, Square from,
                             Direction step, Bitboard enemy, bool whole_line) {
    Bitboard line = 0;
    Square square = next_square(position, from, step);
    while (square != NO_SQUARE && has_square(enemy, square)) {
        line |= square_bit(square);
        square = whole_line ? next_square(position, square, step) : NO_SQUARE;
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

MoveEffect describe_move(const Program *program, const Position *position,
                         GridAction move) {
    const Impact *impact = &program->impacts[detail_section(move.detail)];
    const Bitboard enemy =
        position->pieces[other_side(position_mover(position))];
    const Landing landing = land(impact, position, move);
    const bool pushes = impact->push && has_square(enemy, move.to);
    MoveEffect effect = {.section = detail_section(move.detail),
                         .copied = impact->copy,
                         .removed = landing.taken,
                         .pushed_from = pushes ? move.to : NO_SQUARE,
                         .pushed_to =
                             pushes ? push_target(position, move) : NO_SQUARE};
    for (unsigned kind = 1; kind < 1U << CAPTURE_KIND_COUNT; kind *= 2) {
        const Bitboard victims =
            captured(impact, position, move, landing, impact->captures & kind);
        if (victims)
            effect.captures |= kind;
        *(impact->converts ? &effect.converted : &effect.removed) |= victims;
    }
    return effect;
}
