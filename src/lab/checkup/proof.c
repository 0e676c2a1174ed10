#include "lab/checkup/proof.h"

#include "ai/grid/candidates.h"
#include "ai/grid/solve/grid_solver.h"

#include <math.h>

/* Of the solver, on one core at the usual effort. */
static const double SMALL_BOARD_SECONDS = 8, FEW_PIECES_SECONDS = 3,
                    LARGE_GAME_SECONDS = 1;
/* A proof is worth so much that a low effort takes little from small games. */
static const double MOST_PROOF_SECONDS = 15;

/* Few games with more of both can be solved. */
enum { SOLVABLE_SQUARES = 25, SOLVABLE_PIECES = 8 };

double proof_seconds(const CheckupPlan *plan) {
    const Position *start = &plan->start;
    const int pieces = count_squares(start->pieces[BLUE] | start->pieces[RED]) +
                       position_hand(start, BLUE) + position_hand(start, RED);
    const int squares = count_squares(position_area(start) & ~start->walls);
    if (squares > SOLVABLE_SQUARES && pieces > SOLVABLE_PIECES)
        return LARGE_GAME_SECONDS * plan->effort;
    const double usual =
        squares > SOLVABLE_SQUARES ? FEW_PIECES_SECONDS : SMALL_BOARD_SECONDS;
    return fmin(usual * fmax(plan->effort, 1),
                MOST_PROOF_SECONDS * plan->effort);
}

/* Plays a win in the very first turn, which can lie too deep for the solver. */
static bool run_to_win(GridGame *line) {
    GridActionList scratch;
    while (!is_over(line->outcome)) {
        const WinningRun run =
            find_winning_run(line->rules, grid_game_position(line), &scratch);
        if (!run.length)
            break;
        grid_game_play(line, run.first);
    }
    while (!is_over(line->outcome) && line->length > 0)
        grid_game_undo(line);
    return is_over(line->outcome);
}

void proof_seek(void *context, const atomic_bool *own_cancel) {
    (void)own_cancel;
    Proof *proof = context;
    const CheckupPlan *plan = proof->budget->plan;
    const SolveRequest request = {
        (uint64_t)(proof->seconds * SOLVER_WORK_PER_SECOND), .threads = 1,
        .cancel = proof->budget->cancel};
    grid_game_start(&proof->line, plan->rules, &plan->start);
    if (run_to_win(&proof->line)) {
        proof->value = proof->line.outcome.result;
        proof->length = (uint32_t)proof->line.length;
        return;
    }
    Solver *solver = solver_create();
    Solution solution;
    solver_solve(solver, &proof->line, request, &solution);
    proof->value = solution.value;
    proof->length = solution.length;
    proof->seconds = (double)solution.work / SOLVER_WORK_PER_SECOND;
    if (solution.value == RESULT_BLUE || solution.value == RESULT_RED)
        solver_play_on(solver, &proof->line, request, solution.length);
    solver_free(solver);
}
