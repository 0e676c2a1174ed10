#include "ai/grid/review.h"

#include "ai/grid/learn/study.h"
#include "ai/grid/solve/grid_solver.h"
#include "ai/grid/thinker.h"
#include "base/memory.h"

enum {
    TOTAL_WORK = 3 * SOLVER_WORK_PER_SECOND,
    LEAST_WORK = 100000,
    MOST_WORK = 3000000,
    /* Nobody is blamed before this much more work has found no win either. */
    SECOND_LOOK = 4
};

/* A lead this large is probably a slower win, too long to prove. */
static const double STILL_WINNING = 0.85;

typedef struct {
    Solver *solver;
    Solution solution;
    const Evaluator *evaluator; /* NULL until it is needed */
    GridGame replay;
    uint64_t work_each, work_done;
    const atomic_bool *cancel;
} OldReviewer;

static Result solve(OldReviewer *reviewer, uint64_t work) {
    solver_solve(reviewer->solver, &reviewer->replay,
                 (SolveRequest){work, .threads = 1, .cancel = reviewer->cancel},
                 &reviewer->solution);
    reviewer->work_done += reviewer->solution.work;
    return reviewer->solution.value;
}

static bool seems_to_win(OldReviewer *reviewer, Side side) {
    GridGame *replay = &reviewer->replay;
    if (!reviewer->evaluator)
        reviewer->evaluator = study((StudyRequest){
            replay->rules, study_work(replay->rules, STUDY_USUAL),
            .cancel = reviewer->cancel});
    if (!reviewer->evaluator)
        return true;
    const double nodes =
        (double)reviewer->work_each / solver_work_a_node(reviewer->evaluator);
    Thinker *thinker = thinker_create(reviewer->evaluator);
    const double chance =
        thinker_judge(thinker, replay, (uint64_t)nodes, reviewer->cancel);
    thinker_free(thinker);
    reviewer->work_done += reviewer->work_each;
    const bool is_mover = grid_game_position(replay)->mover == side;
    return (is_mover ? chance : 1 - chance) >= STILL_WINNING;
}

static bool keeps_win(OldReviewer *reviewer, GridAction action) {
    GridGame *replay = &reviewer->replay;
    const Side side = position_mover(grid_game_position(replay));
    grid_game_play(replay, action);
    const Result value = solve(reviewer, SECOND_LOOK * reviewer->work_each);
    const bool is_kept = value == RESULT_NONE ? seems_to_win(reviewer, side)
                                              : value == win_for(side);
    grid_game_undo(replay);
    return is_kept;
}

static bool is_blunder(OldReviewer *reviewer, GridAction played,
                       GridAction *winning) {
    const Side side = position_mover(grid_game_position(&reviewer->replay));
    if (played.kind == GRID_ROLL ||
        solve(reviewer, reviewer->work_each) != win_for(side))
        return false;
    *winning = reviewer->solution.best.actions[0];
    return !grid_action_equal(*winning, played) &&
           !keeps_win(reviewer, played) && !is_cancelled(reviewer->cancel);
}

static uint64_t work_for_each(size_t actions) {
    const uint64_t share = TOTAL_WORK / 2 / (actions + 1);
    return share < LEAST_WORK  ? LEAST_WORK
           : share > MOST_WORK ? MOST_WORK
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
    OldReviewer reviewer = {.solver = solver_create(),
                            .work_each = work_for_each(game->length),
                            .cancel = cancel};
    GridGame *replay = &reviewer.replay;
    grid_game_start(replay, game->rules, &game->positions[0]);
    for (size_t i = 0; i < game->length; i++)
        grid_game_play(replay, game->actions[i]);
    /* From the end, which is where wins are, in case the work runs out. */
    GridReview review = {0};
    size_t capacity = 0;
    while (replay->length > 0 && reviewer.work_done < TOTAL_WORK &&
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
    solver_free(reviewer.solver);
    study_release(reviewer.evaluator);
    return review;
}
