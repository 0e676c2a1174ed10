#include "ai/grid/mirror.h"

#include "base/memory.h"

#include <limits.h>

/* The half-turn comes first, since that is how Red's moves mirror Blue's. */
static const unsigned SYMMETRIES[] = {FLIP_COLUMNS | FLIP_ROWS, FLIP_ROWS,
                                      FLIP_COLUMNS, TRANSPOSE,
                                      FLIP_COLUMNS | FLIP_ROWS | TRANSPOSE};

static int count_unmatched(unsigned symmetry, const Position *position,
                           Bitboard squares, Bitboard partners) {
    Bitboard image = 0;
    while (squares)
        image |= square_bit(
            position_image(position, take_square(&squares), symmetry));
    return count_squares(image ^ partners);
}

static int asymmetry(unsigned symmetry, const Position *position) {
    if (symmetry & TRANSPOSE && position->columns != position->rows)
        return INT_MAX;
    return count_unmatched(symmetry, position, position->pieces[BLUE],
                           position->pieces[RED]) +
           count_unmatched(symmetry, position, position->walls,
                           position->walls);
}

/* Returns where the run of `side`'s actions that ends at `end` starts. */
static size_t run_start(const GridGame *game, size_t end, Side side) {
    while (end > 0 && game->positions[end - 1].mover == side)
        end--;
    return end;
}

static size_t after_roll(const GridGame *game, size_t index) {
    return index +
           (index < game->length && game->actions[index].kind == GRID_ROLL);
}

bool mirror_action(const GridGame *game, GridAction *copy) {
    const Position *now = grid_game_position(game);
    const Side side = position_mover(now);
    const size_t own_turn = run_start(game, game->length, side);
    const size_t last_turn = run_start(game, own_turn, other_side(side));
    const size_t model =
        after_roll(game, last_turn) + game->length - after_roll(game, own_turn);
    if (model >= own_turn)
        return false;
    int least = INT_MAX;
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(SYMMETRIES); i++) {
        const int flaws = asymmetry(SYMMETRIES[i], &game->positions[last_turn]);
        if (flaws > least || (flaws == least && found))
            continue;
        least = flaws;
        *copy = game->actions[model];
        if (copy->kind == GRID_MOVE)
            *copy = (GridAction){
                .kind = GRID_MOVE,
                .from = position_image(now, copy->from, SYMMETRIES[i]),
                .to = position_image(now, copy->to, SYMMETRIES[i])};
        found = rules_allow(game->rules, now, copy, NULL);
    }
    return found;
}
