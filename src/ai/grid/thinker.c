#include "ai/grid/thinker.h"

#include "ai/grid/candidates.h"
#include "ai/grid/search/deepening.h"
#include "ai/grid/tricks.h"
#include "base/memory.h"
#include "base/platform/system.h"

enum {
    EASY_NODES = 150,
    MEDIUM_NODES = 10000,
    HARD_NODES = 6000000,
    /* A search this large is worth a long study. */
    LONG_STUDY_NODES = 2000000,
    /* Enough noise to break ties, for games to differ, and to misjudge. */
    LEAST_NOISE = 3,
    USUAL_NOISE = 12,
    EASY_NOISE = 120,
    /* However small the budget, every candidate gets a look. */
    LEAST_NODES_A_CANDIDATE = 3,
    /* A move that is forced is searched only to say how the game stands. */
    FORCED_MOVE_NODES = 200,
    /* A later position's proof is smaller, but search may find it in another
     * order, so it is given room to spare. */
    SPARE_FACTOR = 4,
    LONGEST_LINE = 1000
};

struct Thinker {
    const Evaluator *evaluator;
    Search search;
    GridActionList candidates, scratch;
};

Thinker *thinker_create(const Evaluator *evaluator) {
    Thinker *thinker = allocate(1, sizeof *thinker);
    thinker->evaluator = evaluator;
    return thinker;
}

void thinker_free(Thinker *thinker) {
    if (!thinker)
        return;
    search_free(&thinker->search);
    free(thinker);
}

static Choice by_alpha_beta(Thinker *thinker, SearchRequest *request) {
    search_prepare(&thinker->search, request);
    return search_deepening(&thinker->search);
}

static Choice answer(Thinker *thinker, SearchRequest request) {
    const uint64_t least = request.candidates->count * LEAST_NODES_A_CANDIDATE;
    uint64_t *nodes = &request.budget.most_nodes;
    if (request.candidates->count == 1 && *nodes > FORCED_MOVE_NODES)
        *nodes = FORCED_MOVE_NODES;
    *nodes = *nodes > least ? *nodes : least;
    return by_alpha_beta(thinker, &request);
}

static bool narrow(Thinker *thinker, const GridGame *game, ActionTest *test) {
    return keep_actions(&thinker->candidates, test, game->rules,
                        grid_game_position(game), &thinker->scratch);
}

static Choice unsearched(const Thinker *thinker, const GridGame *game,
                         GridAction action) {
    Appraiser appraiser;
    appraiser_start(&appraiser, thinker->evaluator);
    const int score =
        odds_score(appraise(&appraiser, grid_game_position(game)));
    return (Choice){
        .action = action, .chance = score_chance(score), .score = score};
}

/* Lists the candidates in a random order. Returns true, with `*choice` set, if
 * there is nothing to think about: a roll is due, or one of them wins. */
static bool is_obvious(Thinker *thinker, const SearchRequest *request,
                       Choice *choice) {
    const GridGame *game = request->game;
    const Position *position = grid_game_position(game);
    const GridAction *first = thinker->candidates.actions;
    rules_actions(game->rules, position, &thinker->candidates);
    shuffle_actions(&thinker->candidates, request->random);
    if (first->kind == GRID_ROLL)
        *choice = unsearched(thinker, game, *first);
    else if (narrow(thinker, game, wins_at_once))
        *choice = (Choice){.action = *first,
                           .chance = 1,
                           .proven = win_for(position_mover(position)),
                           .depth = 1,
                           .score = SCORE_WIN - 1};
    else
        return false;
    return true;
}

/* A small search may overlook a loss in one. Checking every candidate costs
 * more than such a search, so that waits until its choice is found wanting. */
static Choice answer_safely(Thinker *thinker, const SearchRequest *request) {
    const GridGame *game = request->game;
    const Choice choice = answer(thinker, *request);
    if (survives(game->rules, grid_game_position(game), choice.action,
                 &thinker->scratch) ||
        is_cancelled(request->budget.cancel) ||
        !narrow(thinker, game, survives))
        return choice;
    Choice safer = answer(thinker, *request);
    safer.nodes += choice.nodes;
    return safer;
}

/* A guard leaves its post only when staying is sure to lose. */
static Choice answer_as_guard(Thinker *thinker, SearchRequest *request) {
    const GridGame *game = request->game;
    const Position *position = grid_game_position(game);
    request->posts = guard_posts(game->rules, position_mover(position));
    narrow(thinker, game, keeps_guard);
    const Choice choice = answer_safely(thinker, request);
    if (choice.proven != win_for(other_side(position_mover(position))) &&
        survives(game->rules, position, choice.action, &thinker->scratch))
        return choice;
    rules_actions(game->rules, position, &thinker->candidates);
    shuffle_actions(&thinker->candidates, request->random);
    return answer_safely(thinker, request);
}

static SearchRequest request_for(Thinker *thinker, GridGame *game,
                                 Limits limits, Random *random,
                                 const atomic_bool *cancel) {
    return (SearchRequest){
        .game = game,
        .evaluator = thinker->evaluator,
        .candidates = &thinker->candidates,
        .budget = {.most_nodes = limits.nodes ? limits.nodes : UINT64_MAX,
                   .deadline = limits.seconds > 0
                                   ? clock_seconds() + limits.seconds
                                   : 0,
                   .cancel = cancel},
        .random = random,
        .most_depth = limits.depth,
        .noise = USUAL_NOISE,
        .listener = limits.listener};
}

static Limits limits_of(Player player) {
    switch (player.kind) {
    case PLAYER_EASY:
        return (Limits){.nodes = EASY_NODES, .depth = 1};
    case PLAYER_HARD:
        return (Limits){.nodes = HARD_NODES};
    case PLAYER_TIME:
        return (Limits){.seconds = (double)player.amount / 1000};
    default:
        return (Limits){.nodes = player.amount ? player.amount : MEDIUM_NODES};
    }
}

StudyLength thinker_study_length(Player player) {
    const Limits limits = limits_of(player);
    return player.kind == PLAYER_EASY ? STUDY_BRIEF
           : limits.seconds > 0 || limits.nodes >= LONG_STUDY_NODES
               ? STUDY_LONG
               : STUDY_USUAL;
}

Choice thinker_choose(Thinker *thinker, GridGame *game, Player player,
                      Random *random, const atomic_bool *cancel) {
    GridActionList *legal = &thinker->candidates;
    if (player.kind == PLAYER_RANDOM) {
        rules_actions(game->rules, grid_game_position(game), legal);
        const uint32_t drawn = random_below(random, (uint32_t)legal->count);
        return (Choice){.action = legal->actions[drawn], .chance = 0.5};
    }
    SearchRequest request =
        request_for(thinker, game, limits_of(player), random, cancel);
    Choice choice;
    if (is_obvious(thinker, &request, &choice))
        return choice;
    if (player.kind == PLAYER_MIRROR && mirror_action(game, &choice.action))
        return unsearched(thinker, game, choice.action);
    if (player.kind == PLAYER_GUARD)
        return answer_as_guard(thinker, &request);
    if (player.kind == PLAYER_EASY)
        request.noise = EASY_NOISE;
    return answer_safely(thinker, &request);
}

Choice thinker_search(Thinker *thinker, GridGame *game, Limits limits,
                      Random *random, const atomic_bool *cancel) {
    SearchRequest request = request_for(thinker, game, limits, random, cancel);
    request.noise = LEAST_NOISE;
    Choice choice;
    return is_obvious(thinker, &request, &choice)
               ? choice
               : answer_safely(thinker, &request);
}

Choice thinker_solve(Thinker *thinker, GridGame *game, uint64_t nodes,
                     const atomic_bool *cancel) {
    Random random = {0};
    SearchRequest request = request_for(
        thinker, game, (Limits){.nodes = nodes ? nodes : 1}, &random, cancel);
    request.noise = 0;
    request.seeks_proof = true;
    Choice choice;
    if (is_obvious(thinker, &request, &choice) && choice.proven)
        return choice;
    return by_alpha_beta(thinker, &request);
}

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
