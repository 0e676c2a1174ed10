#include "ai/grid/thinker.h"

#include "ai/grid/candidates.h"
#include "ai/grid/search/deepening.h"
#include "ai/grid/solve/grid_solver.h"
#include "ai/grid/tricks.h"
#include "base/memory.h"
#include "base/platform/system.h"

enum {
    EASY_NODES = 150,
    /* `easy` notices one action in so many, and in one turn of so many, makes
     * the first that it sees. */
    EASY_OVERSIGHT = 4,
    EASY_WHIM = 10,
    MEDIUM_NODES = 10000,
    /* These are turned into nodes, so that a seed still repeats. */
    HINT_MICROSECONDS = 100000,
    HARD_MICROSECONDS = 850000,
    /* A search this large is worth a long study. */
    LONG_STUDY_NODES = 2000000,
    /* Enough noise to break ties, and for games to differ. */
    LEAST_NOISE = 3,
    USUAL_NOISE = 12,
    OPENING_NOISE = 50,
    OPENING_ACTIONS = 6,
    /* However small the budget, every candidate gets a look. */
    LEAST_NODES_A_CANDIDATE = 3,
    REPLIES_A_NODE = 4, /* that are tried for a win, in the time of one */
    /* A move that is forced is searched only to say how the game stands. */
    FORCED_MOVE_NODES = 200,
    /* The solver's part of a second's thought. Few games on a large board can
     * be solved before search sees their end by itself. */
    SMALL_BOARD = 25,
    SMALL_BOARD_WORK = SOLVER_WORK_PER_SECOND / 3,
    LARGE_BOARD_WORK = SOLVER_WORK_PER_SECOND / 40,
    MOST_SOLVING_SECONDS = 10
};

const Player GRID_ADVISER = {PLAYER_HARD, HINT_MICROSECONDS};

struct Thinker {
    const Evaluator *evaluator;
    Listener listener;
    Search search;
    Solution solution;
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

void thinker_listen(Thinker *thinker, Listener listener) {
    thinker->listener = listener;
}

static Choice answer(Thinker *thinker, SearchRequest request) {
    const uint64_t least = request.candidates->count * LEAST_NODES_A_CANDIDATE;
    uint64_t *nodes = &request.budget.most_nodes;
    if (request.candidates->count == 1 && *nodes > FORCED_MOVE_NODES)
        *nodes = FORCED_MOVE_NODES;
    *nodes = *nodes > least ? *nodes : least;
    search_prepare(&thinker->search, &request);
    return search_deepening(&thinker->search);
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

static Choice winning_choice(GridAction action, Side mover, uint32_t length) {
    const int depth = length < MAX_PLY ? (int)length : MAX_PLY;
    return (Choice){.action = action,
                    .chance = 1,
                    .proven = win_for(mover),
                    .depth = depth,
                    .score = SCORE_WIN - depth};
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
        *choice = winning_choice(*first, position_mover(position), 1);
    else
        return false;
    return true;
}

/* A small search may overlook a loss in one. Checking every candidate costs
 * more than such a search, so that waits until its choice is found wanting. */
static Choice answer_safely(Thinker *thinker, const SearchRequest *request) {
    const GridGame *game = request->game;
    const Choice choice = answer(thinker, *request);
    const uint64_t count = thinker->candidates.count;
    if (survives(game->rules, grid_game_position(game), choice.action,
                 &thinker->scratch) ||
        is_cancelled(request->budget.cancel) ||
        !narrow(thinker, game, survives))
        return choice;
    Choice safer = answer(thinker, *request);
    safer.nodes += choice.nodes + count * count / REPLIES_A_NODE;
    return safer;
}

static Choice answer_among_all(Thinker *thinker, const SearchRequest *request) {
    const GridGame *game = request->game;
    rules_actions(game->rules, grid_game_position(game), &thinker->candidates);
    shuffle_actions(&thinker->candidates, request->random);
    return answer_safely(thinker, request);
}

/* Like a beginner, it overlooks most actions and its own goal, until it is
 * about to lose. Noise would be a different handicap in every game. */
static Choice answer_carelessly(Thinker *thinker,
                                const SearchRequest *request) {
    const GridGame *game = request->game;
    GridActionList *noticed = &thinker->candidates;
    narrow(thinker, game, neglects_guard);
    if (random_below(request->random, EASY_WHIM) == 0)
        noticed->count = 1;
    else if (noticed->count > 2)
        noticed->count = 2 + (noticed->count - 2) / EASY_OVERSIGHT;
    const Choice choice = answer(thinker, *request);
    return survives(game->rules, grid_game_position(game), choice.action,
                    &thinker->scratch)
               ? choice
               : answer_among_all(thinker, request);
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
    return answer_among_all(thinker, request);
}

/* A new solver knows nothing of earlier choices, so they cannot sway this. */
static const Solution *solve(Thinker *thinker, const SearchRequest *request,
                             double seconds) {
    const Position *position = grid_game_position(request->game);
    const bool is_small = count_squares(position_area(position) &
                                        ~position->walls) <= SMALL_BOARD;
    const double work = fmin(seconds, MOST_SOLVING_SECONDS) *
                        (is_small ? SMALL_BOARD_WORK : LARGE_BOARD_WORK);
    Solver *solver = solver_create();
    solver_solve(solver, request->game,
                 (SolveRequest){(uint64_t)work, .threads = 1,
                                .cancel = request->budget.cancel},
                 &thinker->solution);
    solver_free(solver);
    return &thinker->solution;
}

/* Gives the solver its part of `seconds`, which may be 0. Search then chooses
 * among the ways to keep a draw, for the one that is hardest to answer. */
static Choice answer_solving(Thinker *thinker, const SearchRequest *request,
                             double seconds) {
    if (seconds == 0 || thinker->candidates.count == 1)
        return answer_safely(thinker, request);
    const Solution *solution = solve(thinker, request, seconds);
    const Side mover = position_mover(grid_game_position(request->game));
    if (solution->value == win_for(mover)) {
        const uint32_t drawn =
            random_below(request->random, (uint32_t)solution->foremost);
        return winning_choice(solution->best.actions[drawn], mover,
                              solution->length);
    }
    if (solution->value == RESULT_DRAW) {
        thinker->candidates = solution->best;
        shuffle_actions(&thinker->candidates, request->random);
    }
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
        .listener = limits.listener};
}

static Limits limits_of(Player player, const Evaluator *evaluator) {
    switch (player.kind) {
    case PLAYER_EASY:
        return (Limits){.nodes = EASY_NODES, .depth = 2};
    case PLAYER_HARD:
        return (Limits){
            .nodes = 1000 *
                     (player.amount ? player.amount : HARD_MICROSECONDS) /
                     evaluator->cost};
    case PLAYER_TIME:
        return (Limits){.seconds = (double)player.amount / 1000};
    default:
        return (Limits){.nodes = player.amount ? player.amount : MEDIUM_NODES};
    }
}

/* The players that are meant to be strongest give nothing away for variety. */
static int noise_of(Player player, const GridGame *game) {
    const bool varies = game->length < OPENING_ACTIONS &&
                        player.kind != PLAYER_HARD &&
                        player.kind != PLAYER_TIME;
    return varies ? OPENING_NOISE : USUAL_NOISE;
}

StudyLength thinker_study_length(Player player) {
    switch (player.kind) {
    case PLAYER_EASY:
        return STUDY_BRIEF;
    case PLAYER_HARD:
        return player.amount ? STUDY_USUAL : STUDY_LONG;
    case PLAYER_TIME:
        return STUDY_LONG;
    default:
        return player.amount < LONG_STUDY_NODES ? STUDY_USUAL : STUDY_LONG;
    }
}

Choice thinker_choose(Thinker *thinker, GridGame *game, Player player,
                      Random *random, const atomic_bool *cancel) {
    GridActionList *legal = &thinker->candidates;
    if (player.kind == PLAYER_RANDOM) {
        rules_actions(game->rules, grid_game_position(game), legal);
        const uint32_t drawn = random_below(random, (uint32_t)legal->count);
        return (Choice){.action = legal->actions[drawn], .chance = 0.5};
    }
    const Limits limits = limits_of(player, thinker->evaluator);
    SearchRequest request = request_for(thinker, game, limits, random, cancel);
    request.listener = thinker->listener;
    request.noise = noise_of(player, game);
    Choice choice;
    if (is_obvious(thinker, &request, &choice))
        return choice;
    if (player.kind == PLAYER_MIRROR && mirror_action(game, &choice.action))
        return unsearched(thinker, game, choice.action);
    if (player.kind == PLAYER_GUARD)
        return answer_as_guard(thinker, &request);
    if (player.kind == PLAYER_EASY)
        return answer_carelessly(thinker, &request);
    const Position *position = grid_game_position(game);
    const WinningRun run =
        find_winning_run(game->rules, position, &thinker->scratch);
    choice =
        run.length
            ? winning_choice(run.first, position_mover(position), run.length)
            : answer_solving(thinker, &request,
                             player.kind == PLAYER_HARD ? 1 : limits.seconds);
    choice.nodes += run.nodes;
    return choice;
}

Choice thinker_search(Thinker *thinker, GridGame *game, Limits limits,
                      Random *random, const atomic_bool *cancel) {
    SearchRequest request = request_for(thinker, game, limits, random, cancel);
    request.noise = LEAST_NOISE;
    Choice choice;
    return is_obvious(thinker, &request, &choice)
               ? choice
               : answer_solving(thinker, &request, limits.seconds);
}
