#include "lab/checkup/habits.h"

#include "ai/grid/candidates.h"

enum { MOVES_PER_OWN_IDEA = 10 };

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
        if (action.kind != GRID_MOVE)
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

bool kept_guard(const GridGame *game, Side side) {
    const Position *last = grid_game_position(game);
    return (last->pieces[side] & guard_posts(game->rules, side)) != 0;
}
