/* The count and the search go on side by side, in rounds that give each more
 * work. What one proves is used only between rounds, so it makes no
 * difference whether they share a thread. */
#include "ai/grid/solve/grid_solver.h"

#include "ai/grid/solve/census.h"
#include "ai/grid/solve/prover.h"
#include "base/batch.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    /* The count may have a third of the work, and the search the rest. */
    COUNT_PARTS = 3,
    /* The count starts alone, for longer if every best action is wanted. */
    HEAD_START_PARTS = 256,
    THOROUGH_HEAD_START_PARTS = 5,
    /* Rounds double in length, from the first to the longest. */
    FIRST_ROUND_PARTS = 4096,
    LONGEST_ROUND_PARTS = 32,
    /* At the usual work, and at most MOST_GROWTH times as much at any. */
    COUNT_MEGABYTES = 600,
    SEARCH_MEGABYTES = 256,
    MOST_GROWTH = 4
};

struct Solver {
    Census *censuses[CENSUS_KIND_COUNT]; /* NULL where there is none */
    Prover *prover;
};

/* One call of solver_solve(). */
typedef struct {
    Solver *solver;
    SolveRequest request;
    Puzzle puzzle;
    Census *growing;    /* NULL once there is no more to count */
    const Census *done; /* the timeless one, once it covers the puzzle */
    bool is_searching;
    uint64_t counted_work; /* of the censuses that have stopped growing */
    uint64_t counted;      /* their positions */
    /* The work that each may have done by the end of this round. */
    uint64_t count_until, search_until;
} Attempt;

Solver *solver_create(void) {
    Solver *solver = allocate(1, sizeof *solver);
    solver->prover = prover_create();
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver)
        return;
    for (CensusKind kind = 0; kind < CENSUS_KIND_COUNT; kind++)
        census_free(solver->censuses[kind]);
    prover_free(solver->prover);
    free(solver);
}

static uint64_t smaller(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static uint64_t left_of(uint64_t whole, uint64_t used) {
    return whole - smaller(whole, used);
}

static size_t bytes_for(const Attempt *attempt, size_t usual_megabytes) {
    const uint64_t work = smaller(attempt->request.work,
                                  (uint64_t)MOST_GROWTH * USUAL_SOLVER_WORK);
    return (size_t)((double)(usual_megabytes << 20) * (double)work /
                    USUAL_SOLVER_WORK);
}

static uint64_t most_count_work(const Attempt *attempt) {
    return attempt->request.work / COUNT_PARTS;
}

static uint64_t most_search_work(const Attempt *attempt) {
    return attempt->request.work - most_count_work(attempt);
}

/* Tells whether the value is known, or known to depend on the die. */
static bool is_settled(const Puzzle *puzzle) {
    const Bounds blue = puzzle_bounds(puzzle, BLUE);
    const Bounds red = puzzle_bounds(puzzle, RED);
    return (blue.least == blue.most && blue.most != NEVER) ||
           (red.least == red.most && red.most != NEVER) ||
           (blue.least == NEVER && red.least == NEVER);
}

static bool is_finished(const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    if (!attempt->request.lists_all || !attempt->done || !attempt->growing)
        return is_settled(puzzle);
    for (size_t i = 0; i < puzzle->branch_count; i++)
        for (Side side = BLUE; side <= RED; side++)
            if (puzzle->branches[i].wins[side].least !=
                puzzle->branches[i].wins[side].most)
                return false;
    return true;
}

/* Uses the census of an earlier call if it will do, or starts a new one. */
static void take_up_census(Attempt *attempt, CensusKind kind) {
    Census **census = &attempt->solver->censuses[kind];
    if (*census && census_covers(*census, &attempt->puzzle)) {
        census_restart_work(*census);
    } else {
        const CensusLimits limits = {
            left_of(most_count_work(attempt), attempt->counted_work),
            left_of(bytes_for(attempt, COUNT_MEGABYTES),
                    attempt->done ? census_figures(attempt->done).bytes : 0)};
        census_free(*census);
        *census = census_create(&attempt->puzzle, kind, limits);
    }
    attempt->growing = *census;
}

static void count(void *context, const atomic_bool *own_cancel) {
    (void)own_cancel;
    const Attempt *attempt = context;
    if (attempt->growing)
        census_grow(
            attempt->growing, &attempt->puzzle,
            left_of(smaller(attempt->count_until, most_count_work(attempt)),
                    attempt->counted_work),
            attempt->request.cancel);
}

/* Takes the results of a census that has stopped growing. Where the timeless
 * one leaves doubts, the exact one goes on with the round. */
static void harvest(Attempt *attempt) {
    const Census *census = attempt->growing;
    if (!census || census_figures(census).state == CENSUS_GROWING)
        return;
    const bool is_timeless = !attempt->done;
    const CensusFigures figures = census_figures(census);
    attempt->counted_work += figures.work;
    attempt->counted += figures.positions;
    if (figures.state == CENSUS_DONE)
        census_tell(census, &attempt->puzzle);
    if (figures.state == CENSUS_DONE && is_timeless)
        attempt->done = census;
    if (attempt->done == census && !is_finished(attempt) &&
        (attempt->puzzle.has_bars || attempt->puzzle.quiet_turns)) {
        take_up_census(attempt, CENSUS_EXACT);
        count(attempt, NULL);
        harvest(attempt);
    } else {
        attempt->growing = NULL;
    }
}

static ProverFigures searched(const Attempt *attempt) {
    return attempt->is_searching ? prover_figures(attempt->solver->prover)
                                 : (ProverFigures){0};
}

static CensusFigures counting(const Attempt *attempt) {
    return attempt->growing ? census_figures(attempt->growing)
                            : (CensusFigures){0};
}

static uint64_t counting_work(const Attempt *attempt) {
    return attempt->counted_work + counting(attempt).work;
}

static void search(Attempt *attempt) {
    const SolveRequest *request = &attempt->request;
    if (!attempt->is_searching)
        prover_take_up(attempt->solver->prover, &attempt->puzzle,
                       bytes_for(attempt, SEARCH_MEGABYTES),
                       request->lists_all);
    attempt->is_searching = true;
    prover_search(attempt->solver->prover, attempt->search_until,
                  request->cancel);
}

static void run_round(Attempt *attempt) {
    Task *counter = NULL;
    if (attempt->growing && thread_count(attempt->request.threads) > 1)
        counter = task_start(count, attempt);
    else
        count(attempt, NULL);
    search(attempt);
    task_end(counter);
    harvest(attempt);
}

static void work_on(Attempt *attempt) {
    const SolveRequest *request = &attempt->request;
    attempt->count_until =
        1 + request->work / (request->lists_all ? THOROUGH_HEAD_START_PARTS
                                                : HEAD_START_PARTS);
    take_up_census(attempt, CENSUS_TIMELESS);
    count(attempt, NULL);
    harvest(attempt);
    const uint64_t head_start = counting_work(attempt);
    uint64_t round = 1 + request->work / FIRST_ROUND_PARTS;
    while (!is_finished(attempt) && !is_cancelled(request->cancel) &&
           attempt->search_until < most_search_work(attempt)) {
        attempt->count_until += round;
        attempt->search_until =
            smaller(attempt->search_until + round, most_search_work(attempt));
        run_round(attempt);
        progress_set(request->progress,
                     (double)(head_start + attempt->search_until) /
                         (double)(head_start + most_search_work(attempt)));
        round = smaller(2 * round, 1 + request->work / LONGEST_ROUND_PARTS);
    }
}

void solver_solve(Solver *solver, const GridGame *game, SolveRequest request,
                  Solution *solution) {
    *solution = (Solution){.value = game->outcome.result,
                           .is_complete = true,
                           .is_counted = true,
                           .positions = 1};
    if (is_over(game->outcome))
        return;
    Attempt attempt = {solver, request, .puzzle = puzzle_open(game)};
    work_on(&attempt);
    solution_read(solution, &attempt.puzzle,
                  request.lists_all ? attempt.done : NULL);
    solution->is_counted = attempt.done;
    solution->positions = attempt.done
                              ? census_figures(attempt.done).positions
                              : attempt.counted + counting(&attempt).positions +
                                    searched(&attempt).positions;
    solution->work = counting_work(&attempt) + searched(&attempt).work;
    puzzle_close(&attempt.puzzle);
}

void solver_play_on(Solver *solver, GridGame *game, SolveRequest request,
                    size_t most_actions) {
    Solution solution;
    request.lists_all = false;
    for (size_t i = 0; i < most_actions && request.work; i++) {
        solver_solve(solver, game, request, &solution);
        if (!solution.best.count)
            return;
        grid_game_play(game, solution.best.actions[0]);
        request.work = left_of(request.work, solution.work);
    }
}
