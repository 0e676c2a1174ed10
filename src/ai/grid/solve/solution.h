/* The solver's answer, and how it follows from what has been proved. */
#ifndef AI_GRID_SOLVE_SOLUTION_H
#define AI_GRID_SOLVE_SOLUTION_H

#include "ai/grid/solve/census.h"

typedef struct {
    Result value; /* RESULT_NONE if it is unknown */
    /* Of a win, its actions against the longest defence. If the value is
     * unknown, a number of actions within which nobody can force a win. */
    uint32_t length;
    /* Actions that keep the value: the quickest wins first, or the slowest
     * losses. A win is reached by following any of them. */
    GridActionList best;
    size_t foremost;      /* how many of `best` are as good as its first */
    bool is_complete;     /* no other action keeps the value */
    bool depends_on_dice; /* unknown, and more work would not help */
    bool is_counted;      /* every position that can follow was visited */
    uint64_t positions;   /* those, or else the ones that were looked at */
    uint64_t work;
} Solution;

/* Fills in the members up to `depends_on_dice`. Where play might be endless, a
 * slow win is listed only if `census`, which may be NULL, shows that it cannot
 * be taken back. */
void solution_read(Solution *solution, const Puzzle *puzzle,
                   const Census *census);

#endif
