#include "ai/grid/solve/solution.h"

#include "base/memory.h"

#include <stdlib.h>

/* An action that keeps the value. The lowest `cost` is the best. */
typedef struct {
    int64_t cost;
    size_t branch;
} Keeper;

typedef enum { LOSES_VALUE, KEEPS_VALUE, MAY_KEEP_VALUE } Keeping;

static int compare_keepers(const void *first, const void *second) {
    const Keeper *left = first, *right = second;
    if (left->cost != right->cost)
        return left->cost < right->cost ? -1 : 1;
    return left->branch < right->branch ? -1 : 1;
}

static void read_value(Solution *solution, const Puzzle *puzzle) {
    const Bounds blue = puzzle_bounds(puzzle, BLUE);
    const Bounds red = puzzle_bounds(puzzle, RED);
    const uint32_t soonest = blue.least < red.least ? blue.least : red.least;
    solution->depends_on_dice = soonest == NEVER && rules_die(puzzle->rules);
    if (blue.most != NEVER || red.most != NEVER) {
        solution->value = win_for(blue.most != NEVER ? BLUE : RED);
        solution->length = blue.most != NEVER ? blue.most : red.most;
    } else if (soonest != NEVER) {
        solution->length = soonest - 1;
    } else if (!solution->depends_on_dice) {
        solution->value = RESULT_DRAW;
    }
}

static Keeping judge_branch(Result value, const Puzzle *puzzle,
                            const Branch *branch, int64_t *cost) {
    const Side side = value == RESULT_DRAW
                          ? other_side(position_mover(puzzle->root))
                          : winner_of(value);
    const Bounds wins = branch->wins[side];
    if (wins.least != NEVER && wins.most == NEVER)
        return MAY_KEEP_VALUE;
    if (value == RESULT_DRAW)
        return wins.least == NEVER ? KEEPS_VALUE : LOSES_VALUE;
    *cost = puzzle_lets_choose(puzzle, puzzle->root, side)
                ? (int64_t)wins.most
                : -(int64_t)wins.least;
    return wins.least == NEVER ? LOSES_VALUE : KEEPS_VALUE;
}

/* Returns how many of `keepers` it has filled, best first. */
static size_t find_keepers(Solution *solution, const Puzzle *puzzle,
                           Keeper *keepers) {
    size_t count = 0;
    for (size_t i = 0; i < puzzle->branch_count; i++) {
        keepers[count] = (Keeper){.branch = i};
        const Keeping keeping =
            judge_branch(solution->value, puzzle, &puzzle->branches[i],
                         &keepers[count].cost);
        count += keeping == KEEPS_VALUE;
        solution->is_complete &= keeping != MAY_KEEP_VALUE;
    }
    qsort(keepers, count, sizeof *keepers, compare_keepers);
    return count;
}

/* Returns, to be freed, whether each branch could be a winner's way round in a
 * circle, unless it is among the quickest. */
static bool *find_circles(const Solution *solution, const Puzzle *puzzle,
                          const Census *census) {
    bool *circles = allocate(puzzle->branch_count, sizeof *circles);
    if (solution->value == RESULT_DRAW || !puzzle_may_be_endless(puzzle) ||
        !puzzle_lets_choose(puzzle, puzzle->root, winner_of(solution->value)))
        return circles;
    if (census)
        census_find_returns(census, puzzle, circles);
    else
        memset(circles, true, puzzle->branch_count * sizeof *circles);
    return circles;
}

void solution_read(Solution *solution, const Puzzle *puzzle,
                   const Census *census) {
    read_value(solution, puzzle);
    solution->is_complete = solution->value != RESULT_NONE;
    if (solution->value == RESULT_NONE)
        return;
    Keeper *keepers = allocate(puzzle->branch_count, sizeof *keepers);
    const size_t count = find_keepers(solution, puzzle, keepers);
    bool *circles = find_circles(solution, puzzle, census);
    for (size_t i = 0; i < count; i++) {
        const bool is_foremost = keepers[i].cost == keepers[0].cost;
        solution->foremost += is_foremost;
        if (is_foremost || !circles[keepers[i].branch])
            solution->best.actions[solution->best.count++] =
                puzzle->branches[keepers[i].branch].action;
        else
            solution->is_complete = false;
    }
    free(circles);
    free(keepers);
}
