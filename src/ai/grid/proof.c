/* thinker_prove(): turning a proof into a game that shows it. */
#include "ai/grid/thinker.h"

/* A later position's proof is smaller, but search may find it in another
 * order, so it is given room to spare. */
enum { SPARE_FACTOR = 4, LONGEST_LINE = 1000 };

Result thinker_prove(Thinker *thinker, GridGame *game, uint64_t nodes,
                     const atomic_bool *cancel) {
    if (is_over(game->outcome))
        return game->outcome.result == RESULT_DRAW ? RESULT_NONE
                                                   : game->outcome.result;
    const size_t start = game->length;
    Choice choice = thinker_solve(thinker, game, nodes, cancel);
    const Result proven = choice.proven;
    while (proven != RESULT_NONE && !is_cancelled(cancel) &&
           game->length - start < LONGEST_LINE) {
        grid_game_play(game, choice.action);
        if (is_over(game->outcome))
            break;
        choice = thinker_solve(thinker, game, SPARE_FACTOR * nodes, cancel);
        if (choice.proven != proven)
            break;
    }
    if (game->outcome.result == proven)
        return proven;
    while (game->length > start)
        grid_game_undo(game);
    return RESULT_NONE;
}
