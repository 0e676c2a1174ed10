/* The count of every position that can follow a puzzle's root, and their
 * values, which are worked out backwards from the ends of the game. */
#ifndef AI_GRID_SOLVE_CENSUS_H
#define AI_GRID_SOLVE_CENSUS_H

#include "ai/grid/solve/puzzle.h"
#include "base/task.h"

typedef struct Census Census;

/* A timeless census leaves out quiet turns and barred positions. It is smaller
 * and lasts a whole game, but cannot vouch for a win that they might spoil. */
typedef enum { CENSUS_TIMELESS, CENSUS_EXACT, CENSUS_KIND_COUNT } CensusKind;

typedef enum { CENSUS_GROWING, CENSUS_DONE, CENSUS_TOO_LARGE } CensusState;

/* What a census may take in all. */
typedef struct {
    uint64_t work;
    size_t bytes;
} CensusLimits;

/* How far a census has come. */
typedef struct {
    CensusState state;
    uint64_t work;
    size_t bytes;
    uint64_t positions; /* with their mirror images */
} CensusFigures;

/* Returns a census that has only the root and its branches. */
Census *census_create(const Puzzle *puzzle, CensusKind kind,
                      CensusLimits limits);

/* Does nothing with NULL. */
void census_free(Census *census);

/* Goes on, for the puzzle that it was made for, until its work comes to `work`
 * or its state changes. */
void census_grow(Census *census, const Puzzle *puzzle, uint64_t work,
                 const atomic_bool *cancel);

/* Counts its work from 0 again, as a census that is used again costs none. */
void census_restart_work(Census *census);

/* Returns its state and size. */
CensusFigures census_figures(const Census *census);

/* Tells whether it is done, and holds good for `puzzle`. */
bool census_covers(const Census *census, const Puzzle *puzzle);

/* Gives the branches all that it can vouch for. It must be done, and either
 * cover `puzzle` or have been made for it; likewise below. */
void census_tell(const Census *census, Puzzle *puzzle);

/* Sets, for each branch, whether play can lead from it back to the root. */
void census_find_returns(const Census *census, const Puzzle *puzzle,
                         bool *returns);

#endif
