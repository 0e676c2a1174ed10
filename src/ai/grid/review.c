#include "ai/grid/review.h"

#include "ai/grid/learn/study.h"
#include "ai/grid/thinker.h"
#include "base/memory.h"

enum {
    TOTAL_NODES = 8000000,
    LEAST_NODES = 5000,
    MOST_NODES = 200000,
    /* Nobody is blamed before a search this much larger has failed too. */
    SECOND_LOOK = 4
};

/* A lead this large is probably a slower win, too long to prove. */
static const double STILL_WINNING = 0.85;

typedef struct {
    Thinker *thinker;
    GridGame replay;
    uint64_t nodes_each, nodes_spent;
    const atomic_bool *cancel;
} Reviewer;

static Choice solve(Reviewer *reviewer, uint64_t nodes) {
    const Choice choice = thinker_solve(reviewer->thinker, &reviewer->replay,
                                        nodes, reviewer->cancel);
    reviewer->nodes_spent += choice.nodes;
    return choice;
}

static bool keeps_win(Reviewer *reviewer, GridAction action) {
    GridGame *replay = &reviewer->replay;
    const Side side = position_mover(grid_game_position(replay));
    grid_game_play(replay, action);
    bool kept = replay->outcome.result == win_for(side);
    if (!is_over(replay->outcome)) {
        const Choice next = solve(reviewer, SECOND_LOOK * reviewer->nodes_each);
        const bool moves_again = grid_game_position(replay)->mover == side;
        kept = (moves_again ? next.chance : 1 - next.chance) >= STILL_WINNING;
    }
    grid_game_undo(replay);
    return kept;
}

static bool is_blunder(Reviewer *reviewer, GridAction played,
                       GridAction *winning) {
    if (played.kind == GRID_ROLL)
        return false;
    const Side side = position_mover(grid_game_position(&reviewer->replay));
    const Choice best = solve(reviewer, reviewer->nodes_each);
    *winning = best.action;
    return best.proven == win_for(side) &&
           !grid_action_equal(best.action, played) &&
           !keeps_win(reviewer, played) && !is_cancelled(reviewer->cancel);
}

static uint64_t nodes_for_each(size_t actions) {
    const uint64_t share = TOTAL_NODES / 2 / (actions + 1);
    return share < LEAST_NODES  ? LEAST_NODES
           : share > MOST_NODES ? MOST_NODES
                                : share;
}

static void reverse(GridReview *review) {
    for (size_t i = 0; i < review->count / 2; i++) {
        const Blunder blunder = review->blunders[i];
        review->blunders[i] = review->blunders[review->count - 1 - i];
        review->blunders[review->count - 1 - i] = blunder;
    }
}

GridReview review_grid_game(const GridGame *game, const atomic_bool *cancel) {
    const Evaluator *evaluator = study((StudyRequest){
        game->rules, study_work(game->rules, STUDY_USUAL), .cancel = cancel});
    Reviewer reviewer = {.thinker = thinker_create(evaluator),
                         .nodes_each = nodes_for_each(game->length),
                         .cancel = cancel};
    GridGame *replay = &reviewer.replay;
    grid_game_start(replay, game->rules, &game->positions[0]);
    for (size_t i = 0; i < game->length; i++)
        grid_game_play(replay, game->actions[i]);
    /* From the end, which is where wins are, in case the nodes run out. */
    GridReview review = {0};
    size_t capacity = 0;
    while (replay->length > 0 && reviewer.nodes_spent < TOTAL_NODES &&
           !is_cancelled(cancel)) {
        grid_game_undo(replay);
        Blunder blunder = {.index = replay->length};
        if (!is_blunder(&reviewer, game->actions[blunder.index],
                        &blunder.winning))
            continue;
        review.blunders = reserve(review.blunders, &capacity, review.count + 1,
                                  sizeof blunder);
        review.blunders[review.count++] = blunder;
    }
    reverse(&review);
    grid_game_free(replay);
    thinker_free(reviewer.thinker);
    study_release(evaluator);
    return review;
}
