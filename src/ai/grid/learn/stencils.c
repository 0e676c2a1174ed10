#include "ai/grid/learn/stencils.h"

#include "base/memory.h"
#include "grid/traits.h"

#include <stdlib.h>

enum { SHORTEST_WHOLE_LINE = 4 };

size_t cell_at(const Stencil *stencil, int across, int ahead) {
    size_t cell = 0;
    while (cell < stencil->count && (stencil->cells[cell].across != across ||
                                     stencil->cells[cell].ahead != ahead))
        cell++;
    return cell;
}

static void add_stencil(Stencils *stencils, Stencil stencil) {
    if (stencils->count < MOST_STENCILS)
        stencils->items[stencils->count++] = stencil;
}

static Stencil block(int size) {
    Stencil stencil = {.spread = ON_BOARD};
    for (int ahead = 0; ahead < size; ahead++)
        for (int across = 0; across < size; across++)
            stencil.cells[stencil.count++] =
                (Direction){(int8_t)across, (int8_t)ahead};
    return stencil;
}

/* A square and its eight neighbours. */
static Stencil star(void) {
    Stencil stencil = {.count = 1, .spread = EVERYWHERE};
    for (int ahead = -1; ahead <= 1; ahead++)
        for (int across = -1; across <= 1; across++)
            if (across || ahead)
                stencil.cells[stencil.count++] =
                    (Direction){(int8_t)across, (int8_t)ahead};
    return stencil;
}

/* With more than three states to a square, nine squares are too many to tell
 * apart in full. */
static void add_blocks(Stencils *stencils, const RuleSpec *spec,
                       bool counts_attacks) {
    if (!spec || (spec->kind_count == 1 && !spec_makes_walls(spec) &&
                  spec->board.columns > 2 && spec->board.rows > 2)) {
        add_stencil(stencils, block(3));
    } else {
        if (!counts_attacks)
            add_stencil(stencils, star());
        add_stencil(stencils, block(2));
    }
}

static void add_lines(Stencils *stencils, int length, Spread spread,
                      unsigned around) {
    static const Direction AXES[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(AXES); i++) {
        Stencil stencil = {.count = (size_t)length, .spread = spread};
        for (int cell = 0; cell < length; cell++)
            stencil.cells[cell] = (Direction){(int8_t)(cell * AXES[i].across),
                                              (int8_t)(cell * AXES[i].ahead)};
        if (around & (i < 2 ? AROUND_ORTHOGONAL : AROUND_DIAGONAL))
            add_stencil(stencils, stencil);
    }
}

/* Adds the squares `steps` steps away by `move`, both ways, if they all fit. */
static bool add_ring(Stencil *stencil, const MoveSpec *move, int steps) {
    Stencil wider = *stencil;
    for (size_t i = 0; i < 2 * move->direction_count; i++) {
        const Direction step = facing(move->directions[i / 2], (Side)(i % 2));
        const int across = step.across * steps, ahead = step.ahead * steps;
        if (cell_at(&wider, across, ahead) < wider.count)
            continue;
        if (wider.count == MOST_CELLS)
            return false;
        wider.cells[wider.count++] = (Direction){(int8_t)across, (int8_t)ahead};
    }
    *stencil = wider;
    return true;
}

/* A square, with the nearest from which a section's moves reach it. The blocks
 * already see a step in all directions. */
static void add_reach(Stencils *stencils, const RuleSpec *spec,
                      const MoveSpec *move) {
    Stencil stencil = {.count = 1, .spread = EVERYWHERE, .kinds = move->kinds};
    const int farthest = move_distances(spec, move).farthest;
    for (int steps = 1; steps <= farthest && add_ring(&stencil, move, steps);)
        steps++;
    size_t near = 0;
    for (size_t i = 0; i < stencil.count; i++)
        near +=
            abs(stencil.cells[i].across) < 2 && abs(stencil.cells[i].ahead) < 2;
    if (stencil.count > 1 && (near < MOST_CELLS || move->kinds != ANY_KIND))
        add_stencil(stencils, stencil);
}

static bool is_capture(const MoveSpec *move) {
    return move->onto & HOLDS_ENEMY || move->captures & CAPTURES_IN_LINE;
}

/* Tells whether it added any. */
static bool add_reaches(Stencils *stencils, const RuleSpec *spec,
                        bool capturing) {
    const size_t before = stencils->count;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move_is_used(move) && !move->from_hand &&
            is_capture(move) == capturing)
            add_reach(stencils, spec, move);
    }
    return stencils->count > before;
}

/* Returns the axes along which something acts from afar, as AROUND_ flags. */
static unsigned long_axes(const RuleSpec *spec) {
    unsigned axes = 0;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (!move_is_used(move))
            continue;
        if (move->captures & 1U << CAPTURE_FLANKED_LINE)
            axes |= move->around;
        const bool is_long =
            !move->from_hand && move_distances(spec, move).farthest > 2;
        for (size_t j = 0; is_long && j < move->direction_count; j++)
            axes |= move->directions[j].across && move->directions[j].ahead
                        ? AROUND_DIAGONAL
                        : AROUND_ORTHOGONAL;
    }
    return axes;
}

Stencils stencils_for(const RuleSpec *spec, bool counts_attacks) {
    Stencils stencils = {0};
    add_blocks(&stencils, spec, counts_attacks);
    if (spec && (spec->end.line || spec->end.line_loses))
        add_lines(&stencils,
                  spec->end.line > spec->end.line_loses ? spec->end.line
                                                        : spec->end.line_loses,
                  ON_BOARD, AROUND_ORTHOGONAL | AROUND_DIAGONAL);
    if (counts_attacks)
        return stencils;
    if (spec && !add_reaches(&stencils, spec, true))
        add_reaches(&stencils, spec, false);
    for (int length = GRID_SIZE; length >= SHORTEST_WHOLE_LINE; length--)
        add_lines(&stencils, length, EDGE_TO_EDGE,
                  spec ? long_axes(spec) : AROUND_ORTHOGONAL);
    return stencils;
}
