#include "ai/grid/mirror.h"

#include "base/memory.h"

#include <limits.h>

typedef struct {
    bool flips_columns, flips_rows, transposes;
} Symmetry;

/* The half-turn comes first, since that is how Red's moves mirror Blue's. */
static const Symmetry SYMMETRIES[] = {{true, true, false},
                                      {false, true, false},
                                      {true, false, false},
                                      {false, false, true},
                                      {true, true, true}};

static Square image_of(const Symmetry *symmetry, const Position *board,
                       Square square) {
    const int x = symmetry->flips_columns
                      ? board->columns - 1 - column_of(square)
                      : column_of(square);
    const int y = symmetry->flips_rows ? board->rows - 1 - row_of(square)
                                       : row_of(square);
    return symmetry->transposes ? square_at(y, x) : square_at(x, y);
}

static int count_unmatched(const Symmetry *symmetry, const Position *position,
                           Bitboard squares, Bitboard partners) {
    Bitboard image = 0;
    while (squares)
        image |=
            square_bit(image_of(symmetry, position, take_square(&squares)));
    return count_squares(image ^ partners);
}

static int asymmetry(const Symmetry *symmetry, const Position *position) {
    if (symmetry->transposes && position->columns != position->rows)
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
        const int flaws =
            asymmetry(&SYMMETRIES[i], &game->positions[last_turn]);
        if (flaws > least || (flaws == least && found))
            continue;
        least = flaws;
        *copy = game->actions[model];
        if (copy->kind == GRID_MOVE)
            *copy =
                (GridAction){.kind = GRID_MOVE,
                             .from = image_of(&SYMMETRIES[i], now, copy->from),
                             .to = image_of(&SYMMETRIES[i], now, copy->to)};
        found = rules_allow(game->rules, now, copy, NULL);
    }
    return found;
}
