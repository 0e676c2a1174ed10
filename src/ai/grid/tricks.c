#include "ai/grid/tricks.h"

#include "base/memory.h"
#include "grid/symmetry.h"

#include <limits.h>

enum { MOVES_PER_OWN_IDEA = 10 };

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
        if (changes_board(*copy))
            *copy = (GridAction){
                .kind = copy->kind,
                .from = position_image(now, copy->from, SYMMETRIES[i]),
                .to = position_image(now, copy->to, SYMMETRIES[i])};
        found = rules_complete(game->rules, now, copy);
    }
    return found;
}

/* Landing squares are compared, since a copy move has several origins. */
static bool copied_by(const GridGame *game, Side side, unsigned symmetry) {
    Bitboard images = 0; /* of where the opponent landed in its last turn */
    size_t moves = 0, copies = 0;
    for (size_t i = 0; i < game->length; i++) {
        const Position *position = &game->positions[i];
        const GridAction action = game->actions[i];
        const bool is_own = position_mover(position) == side;
        if (!is_own && position_starts_turn(position))
            images = 0;
        if (!changes_board(action))
            continue;
        if (is_own) {
            moves++;
            copies += has_square(images, action.to);
        } else {
            images |= square_bit(position_image(position, action.to, symmetry));
        }
    }
    /* The winning move need not be a copy. */
    const size_t allowed =
        moves / MOVES_PER_OWN_IDEA + (game->outcome.result == win_for(side));
    return copies > 0 && moves - copies <= allowed;
}

bool kept_copying(const GridGame *game, Side side) {
    for (unsigned symmetry = FLIP_COLUMNS; symmetry < SYMMETRY_COUNT;
         symmetry++)
        if (copied_by(game, side, symmetry))
            return true;
    return false;
}
