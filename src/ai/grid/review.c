#include "ai/grid/review.h"

#include "ai/grid/candidates.h"
#include "ai/grid/search/deepening.h"
#include "ai/grid/solve/grid_solver.h"
#include "base/memory.h"

/* Search's share of each look. They are turned into work, so a look repeats. */
static const uint64_t MICROSECONDS[] = {
    [LOOK_QUICK] = 15000, [LOOK_HINT] = 80000, [LOOK_THOROUGH] = 120000};

/* The solver's share, which is all that a small game needs. */
static const uint64_t SOLVER_WORK[] = {
    [LOOK_QUICK] = SOLVER_WORK_PER_SECOND / 60,
    [LOOK_HINT] = SOLVER_WORK_PER_SECOND / 20,
    [LOOK_THOROUGH] = SOLVER_WORK_PER_SECOND / 8};

enum { LEAST_NODES_A_CANDIDATE = 3 };

/* Falls in the chances: worth a second look, and worth a mark. */
static const double SUSPECT_FALL = 0.15, GRAVE_FALL = 0.22;
/* A lead this large may well be a slower win, too long to prove. */
static const double STILL_WINNING = 0.75;

struct Reviewer {
    const Evaluator *evaluator;
    Solver *solver;
    Solution solution;
    Search search;
    GridActionList candidates, scratch;
};

Reviewer *reviewer_create(const Evaluator *evaluator) {
    Reviewer *reviewer = allocate(1, sizeof *reviewer);
    reviewer->evaluator = evaluator;
    reviewer->solver = solver_create();
    return reviewer;
}

void reviewer_free(Reviewer *reviewer) {
    if (!reviewer)
        return;
    solver_free(reviewer->solver);
    search_free(&reviewer->search);
    free(reviewer);
}

static Advice search_candidates(Reviewer *reviewer, GridGame *game, Look look,
                                const atomic_bool *cancel) {
    const uint64_t nodes =
        1000 * MICROSECONDS[look] / reviewer->evaluator->cost;
    Random random = {0};
    SearchRequest request = {
        .game = game,
        .evaluator = reviewer->evaluator,
        .candidates = &reviewer->candidates,
        .budget = {nodes + reviewer->candidates.count * LEAST_NODES_A_CANDIDATE,
                   .cancel = cancel},
        .random = &random};
    search_prepare(&reviewer->search, &request);
    const Choice choice = search_deepening(&reviewer->search);
    return (Advice){choice.action, choice.chance, choice.proven,
                    .length = (unsigned)(SCORE_WIN - abs(choice.score))};
}

/* Search chooses among the ways to keep a draw, or to put off a loss. */
static Advice find_best(Reviewer *reviewer, GridGame *game, Look look,
                        const atomic_bool *cancel) {
    const Position position = *grid_game_position(game);
    const Result win = win_for(position_mover(&position));
    const Solution *solution = &reviewer->solution;
    GridActionList *list = &reviewer->candidates;
    rules_actions(game->rules, &position, list);
    const bool chooses = list->actions[0].kind != GRID_ROLL;
    if (chooses &&
        keep_actions(list, wins_at_once, game->rules, &position, NULL))
        return (Advice){list->actions[0], 1, win, .length = 1};
    solver_solve(reviewer->solver, game,
                 (SolveRequest){SOLVER_WORK[look], 1, .cancel = cancel},
                 &reviewer->solution);
    if (solution->value == win && solution->best.count > 0)
        return (Advice){solution->best.actions[0], 1, win,
                        .length = solution->length};
    if (chooses && solution->value && solution->best.count > 0) {
        *list = solution->best;
        if (solution->value != RESULT_DRAW)
            list->count = solution->foremost;
    } else if (chooses && look != LOOK_QUICK) {
        keep_actions(list, survives, game->rules, &position,
                     &reviewer->scratch);
    }
    Advice advice = search_candidates(reviewer, game, look, cancel);
    if (solution->value && solution->value != win) {
        advice.proven = solution->value;
        advice.chance = solution->value == RESULT_DRAW ? 0.5 : 0;
    }
    return advice;
}

Outlook review_position(Reviewer *reviewer, GridGame *game, Look look,
                        const atomic_bool *cancel) {
    const Side mover = position_mover(grid_game_position(game));
    const Result result = game->outcome.result;
    if (!result)
        return (Outlook){look, mover, find_best(reviewer, game, look, cancel)};
    const double chance =
        result == RESULT_DRAW ? 0.5 : result == win_for(mover);
    return (Outlook){
        LOOK_THOROUGH, mover, {.chance = chance, .proven = result}};
}

static bool others_lose(Reviewer *reviewer, GridGame *game, GridAction action,
                        const atomic_bool *cancel) {
    GridActionList *list = &reviewer->candidates;
    const Side enemy = other_side(position_mover(grid_game_position(game)));
    rules_actions(game->rules, grid_game_position(game), list);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!grid_action_equal(list->actions[i], action))
            list->actions[kept++] = list->actions[i];
    list->count = kept;
    return kept > 0 &&
           search_candidates(reviewer, game, LOOK_QUICK, cancel).proven ==
               win_for(enemy);
}

static Reason explain(Reviewer *reviewer, GridGame *game, Advice advice,
                      const atomic_bool *cancel) {
    advice.others_lose = (!advice.proven || advice.proven == RESULT_DRAW) &&
                         others_lose(reviewer, game, advice.action, cancel);
    return reason_for(game->rules, grid_game_position(game), advice);
}

Reason review_hint(Reviewer *reviewer, GridGame *game,
                   const atomic_bool *cancel) {
    return explain(reviewer, game, find_best(reviewer, game, LOOK_HINT, cancel),
                   cancel);
}

double outlook_chance(const Outlook *outlook, Side side) {
    const double chance = outlook->best.chance;
    return side == outlook->mover ? chance : 1 - chance;
}

static bool falls(const Outlook *from, const Outlook *to, Side side,
                  double by) {
    return outlook_chance(from, side) - outlook_chance(to, side) >= by;
}

bool review_suspects(GridAction played, const Outlook *before,
                     const Outlook *after) {
    /* A quick look may favour the very action that a better one condemns. */
    return played.kind != GRID_ROLL &&
           falls(before, after, before->mover, SUSPECT_FALL) &&
           !(before->look == LOOK_THOROUGH &&
             grid_action_equal(played, before->best.action));
}

/* The position after the better action is searched as the one after the played
 * action was, so that neither gains by whose turn it is. */
static MistakeKind confirm(Reviewer *reviewer, GridGame *game,
                           const Outlook *before, const Outlook *after,
                           const atomic_bool *cancel) {
    const Side side = before->mover;
    if (before->best.proven == win_for(side))
        return outlook_chance(after, side) < STILL_WINNING ? MISTAKE_MISSED_WIN
                                                           : MISTAKE_NONE;
    if (!falls(before, after, side, GRAVE_FALL))
        return MISTAKE_NONE;
    grid_game_play(game, before->best.action);
    const Outlook instead =
        review_position(reviewer, game, LOOK_THOROUGH, cancel);
    grid_game_undo(game);
    if (!falls(&instead, after, side, GRAVE_FALL))
        return MISTAKE_NONE;
    return after->best.proven == win_for(other_side(side)) ? MISTAKE_LOSES
                                                           : MISTAKE_SLIP;
}

Mistake review_action(Reviewer *reviewer, GridGame *game, const Outlook *before,
                      const Outlook *after, const atomic_bool *cancel) {
    Mistake mistake = {.played = game->actions[game->length - 1],
                       .chance = outlook_chance(after, before->mover)};
    if (!review_suspects(mistake.played, before, after))
        return mistake;
    mistake.has_reply = !is_over(game->outcome) &&
                        after->mover != before->mover &&
                        changes_board(after->best.action);
    if (mistake.has_reply)
        mistake.reply =
            reason_for(game->rules, grid_game_position(game), after->best);
    grid_game_undo(game);
    mistake.kind = confirm(reviewer, game, before, after, cancel);
    if (mistake.kind)
        mistake.better = explain(reviewer, game, before->best, cancel);
    grid_game_play(game, mistake.played);
    return mistake;
}
