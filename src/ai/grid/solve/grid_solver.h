/* Who wins a grid game with best play, and how. Endless play is a draw, and
 * with a die a win counts only if it is sure whatever is rolled. An answer may
 * be unknown, but is never wrong. docs/solving.md has the method. */
#ifndef AI_GRID_SOLVE_GRID_SOLVER_H
#define AI_GRID_SOLVE_GRID_SOLVER_H

#include "ai/grid/solve/solution.h"
#include "base/progress.h"
#include "base/task.h"
#include "grid/grid_game.h"

/* It keeps what it has worked out, so that later positions of a game cost next
 * to nothing. The same questions in the same order get the same answers. One
 * thread uses it at a time. */
typedef struct Solver Solver;

enum {
    SOLVER_WORK_PER_SECOND = 25000000, /* roughly, on one core */
    USUAL_SOLVER_WORK = 15 * SOLVER_WORK_PER_SECOND
};

typedef struct {
    uint64_t work;      /* the most to do; memory is in proportion */
    unsigned threads;   /* 0 for every core; it changes no answer */
    bool lists_all;     /* worth more work to find every action of `best` */
    Progress *progress; /* may be NULL */
    const atomic_bool *cancel; /* may be NULL */
} SolveRequest;

/* Returns a solver that knows nothing yet. */
Solver *solver_create(void);

/* Does nothing with NULL. */
void solver_free(Solver *solver);

/* Solves the last position of `game`, whose history counts toward repetition.
 * Every game given to one solver must have the same rules. After a cancel the
 * solution has what was proved by then. */
void solver_solve(Solver *solver, const GridGame *game, SolveRequest request,
                  Solution *solution);

/* Adds best play to `game`, until it is over, `most_actions` are added, or the
 * request's work, which is for them all, proves no more. */
void solver_play_on(Solver *solver, GridGame *game, SolveRequest request,
                    size_t most_actions);

#endif
