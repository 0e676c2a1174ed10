#include "ai/grid/tricks.h"

#include "base/memory.h"
#include "grid/symmetry.h"

#include <limits.h>

/* The half-turn comes first, since that is how Red's moves mirror Blue's. */
static const unsigned SYMMETRIES[] = {FLIP_COLUMNS | FLIP_ROWS, FLIP_ROWS,
                                      FLIP_COLUMNS, TRANSPOSE,
                                      FLIP_COLUMNS | FLIP_ROWS | TRANSPOSE};

Bitboard guard_posts(const Rules *rules, Side side) {
    const RuleSpec *spec = rules_spec(rules);
    if (spec)
        return spec->end.goals[other_side(side)];
    const Position start = rules_start(rules);
    const BoardSpec board = {start.columns, start.rows, .walls = start.walls};
    return far_row(&board, other_side(side));
}

static int guards_gained(const Rules *rules, const Position *position,
                         GridAction action) {
    const Side side = position_mover(position);
    const Bitboard posts = guard_posts(rules, side);
    Position after = *position;
    rules_apply(rules, &after, action);
    return count_squares(after.pieces[side] & posts) -
           count_squares(position->pieces[side] & posts);
}

bool keeps_guard(const Rules *rules, const Position *position,
                 GridAction action, GridActionList *scratch) {
    (void)scratch;
    return guards_gained(rules, position, action) >= 0;
}

bool neglects_guard(const Rules *rules, const Position *position,
                    GridAction action, GridActionList *scratch) {
    (void)scratch;
    return guards_gained(rules, position, action) <= 0;
}

bool kept_guard(const GridGame *game, Side side) {
    const Position *last = grid_game_position(game);
    return (last->pieces[side] & guard_posts(game->rules, side)) != 0;
}

static int count_unmatched(unsigned symmetry, const Position *position,
                           Bitboard squares, Bitboard partners) {
    return count_squares(squares_image(position, squares, symmetry) ^ partners);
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

static size_t last_turn_start(const GridGame *game) {
    const Side side = position_mover(grid_game_position(game));
    return run_start(game, run_start(game, game->length, side),
                     other_side(side));
}

bool copy_action(const GridGame *game, unsigned symmetry, GridAction *copy) {
    const Position *now = grid_game_position(game);
    const size_t own_turn = run_start(game, game->length, position_mover(now));
    const size_t model = after_roll(game, last_turn_start(game)) +
                         game->length - after_roll(game, own_turn);
    if (model >= own_turn)
        return false;
    *copy = game->actions[model];
    if (changes_board(*copy))
        *copy = (GridAction){.kind = copy->kind,
                             .from = position_image(now, copy->from, symmetry),
                             .to = position_image(now, copy->to, symmetry)};
    return rules_complete(game->rules, now, copy);
}

bool mirror_action(const GridGame *game, GridAction *copy) {
    const Position *before = &game->positions[last_turn_start(game)];
    int least = INT_MAX;
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(SYMMETRIES); i++) {
        const int flaws = asymmetry(SYMMETRIES[i], before);
        if (flaws > least || (flaws == least && found))
            continue;
        least = flaws;
        found = copy_action(game, SYMMETRIES[i], copy);
    }
    return found;
}
