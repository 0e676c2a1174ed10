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
} SolverRun;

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

static size_t bytes_for(const SolverRun *run, size_t usual_megabytes) {
    const uint64_t work =
        smaller(run->request.work, (uint64_t)MOST_GROWTH * USUAL_SOLVER_WORK);
    return (size_t)((double)(usual_megabytes << 20) * (double)work /
                    USUAL_SOLVER_WORK);
}

static uint64_t most_count_work(const SolverRun *run) {
    return run->request.work / COUNT_PARTS;
}

static uint64_t most_search_work(const SolverRun *run) {
    return run->request.work - most_count_work(run);
}

/* Tells whether the value is known, or known to depend on the die. */
static bool is_settled(const Puzzle *puzzle) {
    const Bounds blue = puzzle_bounds(puzzle, BLUE);
    const Bounds red = puzzle_bounds(puzzle, RED);
    return (blue.least == blue.most && blue.most != NEVER) ||
           (red.least == red.most && red.most != NEVER) ||
           (blue.least == NEVER && red.least == NEVER);
}

static bool is_finished(const SolverRun *run) {
    const Puzzle *puzzle = &run->puzzle;
    if (!run->request.lists_all || !run->done || !run->growing)
        return is_settled(puzzle);
    for (size_t i = 0; i < puzzle->branch_count; i++)
        for (Side side = BLUE; side <= RED; side++)
            if (puzzle->branches[i].wins[side].least !=
                puzzle->branches[i].wins[side].most)
                return false;
    return true;
}

/* Uses the census of an earlier call if it will do, or starts a new one. */
static void take_up_census(SolverRun *run, CensusKind kind) {
    Census **census = &run->solver->censuses[kind];
    if (*census && census_covers(*census, &run->puzzle)) {
        census_restart_work(*census);
    } else {
        const CensusLimits limits = {
            left_of(most_count_work(run), run->counted_work),
            left_of(bytes_for(run, COUNT_MEGABYTES),
                    run->done ? census_figures(run->done).bytes : 0)};
        census_free(*census);
        *census = census_create(&run->puzzle, kind, limits);
    }
    run->growing = *census;
}

static void count(void *context, const atomic_bool *own_cancel) {
    (void)own_cancel;
    const SolverRun *run = context;
    if (run->growing)
        census_grow(run->growing, &run->puzzle,
                    left_of(smaller(run->count_until, most_count_work(run)),
                            run->counted_work),
                    run->request.cancel);
}

/* Takes the results of a census that has stopped growing. Where the timeless
 * one leaves doubts, the exact one goes on with the round. */
static void harvest(SolverRun *run) {
    const Census *census = run->growing;
    if (!census || census_figures(census).state == CENSUS_GROWING)
        return;
    const bool is_timeless = !run->done;
    const CensusFigures figures = census_figures(census);
    run->counted_work += figures.work;
    run->counted += figures.positions;
    if (figures.state == CENSUS_DONE)
        census_tell(census, &run->puzzle);
    if (figures.state == CENSUS_DONE && is_timeless)
        run->done = census;
    if (run->done == census && !is_finished(run) &&
        (run->puzzle.has_bars || run->puzzle.quiet_turns)) {
        take_up_census(run, CENSUS_EXACT);
        count(run, NULL);
        harvest(run);
    } else {
        run->growing = NULL;
    }
}

static ProverFigures searched(const SolverRun *run) {
    return run->is_searching ? prover_figures(run->solver->prover)
                             : (ProverFigures){0};
}

static CensusFigures counting(const SolverRun *run) {
    return run->growing ? census_figures(run->growing) : (CensusFigures){0};
}

static uint64_t counting_work(const SolverRun *run) {
    return run->counted_work + counting(run).work;
}

static void search(SolverRun *run) {
    const SolveRequest *request = &run->request;
    if (!run->is_searching)
        prover_take_up(run->solver->prover, &run->puzzle,
                       bytes_for(run, SEARCH_MEGABYTES), request->lists_all);
    run->is_searching = true;
    prover_search(run->solver->prover, run->search_until, request->cancel);
}

static void run_round(SolverRun *run) {
    Task *counter = NULL;
    if (run->growing && thread_count(run->request.threads) > 1)
        counter = task_start(count, run);
    else
        count(run, NULL);
    search(run);
    task_end(counter);
    harvest(run);
}

static void work_on(SolverRun *run) {
    const SolveRequest *request = &run->request;
    run->count_until =
        1 + request->work / (request->lists_all ? THOROUGH_HEAD_START_PARTS
                                                : HEAD_START_PARTS);
    take_up_census(run, CENSUS_TIMELESS);
    count(run, NULL);
    harvest(run);
    const uint64_t head_start = counting_work(run);
    uint64_t round = 1 + request->work / FIRST_ROUND_PARTS;
    while (!is_finished(run) && !is_cancelled(request->cancel) &&
           run->search_until < most_search_work(run)) {
        run->count_until += round;
        run->search_until =
            smaller(run->search_until + round, most_search_work(run));
        run_round(run);
        progress_set(request->progress,
                     (double)(head_start + run->search_until) /
                         (double)(head_start + most_search_work(run)));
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
    SolverRun run = {solver, request, .puzzle = puzzle_open(game)};
    work_on(&run);
    solution_read(solution, &run.puzzle, request.lists_all ? run.done : NULL);
    solution->is_counted = run.done;
    solution->positions = run.done ? census_figures(run.done).positions
                                   : run.counted + counting(&run).positions +
                                         searched(&run).positions;
    solution->work = counting_work(&run) + searched(&run).work;
    puzzle_close(&run.puzzle);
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
