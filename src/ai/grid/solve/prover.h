/* The search for a proof, where positions are too many to count. It asks
 * whether a side can win within one action, then two, and so on, so the first
 * win that it finds is the quickest. */
#ifndef AI_GRID_SOLVE_PROVER_H
#define AI_GRID_SOLVE_PROVER_H

#include "ai/grid/solve/puzzle.h"
#include "base/task.h"

typedef struct Prover Prover;

/* Since prover_take_up(). */
typedef struct {
    uint64_t work, positions;
} ProverFigures;

/* Returns a prover with no puzzle. */
Prover *prover_create(void);

/* Does nothing with NULL. */
void prover_free(Prover *prover);

/* Starts on `puzzle`, with whatever still holds of earlier proofs, or else with
 * a new table of `bytes`. With `lists_all` it finds every quickest win. */
void prover_take_up(Prover *prover, Puzzle *puzzle, size_t bytes,
                    bool lists_all);

/* Narrows the bounds of the branches, until its work comes to `work` or there
 * is nothing more that it could prove. */
void prover_search(Prover *prover, uint64_t work, const atomic_bool *cancel);

/* Returns what it has done for the present puzzle. */
ProverFigures prover_figures(const Prover *prover);

#endif
