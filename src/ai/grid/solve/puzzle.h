/* A position to be solved, and what has been proved of each of its actions.
 *
 * The count and the search treat positions as if they had no history but the
 * game's so far: one that has come too often already is *barred*, and a draw.
 * That is exact, because the quickest win never comes back to a position,
 * except where puzzle_may_revisit() says so. Further repetitions could only
 * make more draws, so a failure to win is exact in any case. */
#ifndef AI_GRID_SOLVE_PUZZLE_H
#define AI_GRID_SOLVE_PUZZLE_H

#include "grid/grid_game.h"

enum { NEVER = INT32_MAX };

/* What is proved of the number of actions that a side needs to force a win. */
typedef struct {
    uint32_t least; /* NEVER if it cannot */
    uint32_t most;  /* NEVER until a win is proved */
} Bounds;

typedef struct {
    GridAction action;
    Position after;
    Bounds wins[SIDE_COUNT]; /* from `after` on */
} Branch;

/* The work of rules_actions(), rules_judge() and rules_apply(). */
typedef struct {
    unsigned listing, judging, applying;
} Costs;

typedef struct {
    const GridGame *game;
    const Rules *rules;
    const Position *root;
    uint32_t repetitions, quiet_turns; /* the rules' limits, or 0 */
    uint8_t last_turn;
    bool counts_can_return; /* the numbers of pieces can rise as well as fall */
    bool has_bars;
    Costs costs;
    Branch *branches;
    size_t branch_count;
} Puzzle;

/* Returns the costs in a game from `root`. */
Costs puzzle_costs(const Rules *rules, const Position *root);

/* Sets out the end of `game`, which is not over and must outlive the puzzle. */
Puzzle puzzle_open(const GridGame *game);

/* Releases the branches. */
void puzzle_close(Puzzle *puzzle);

/* Tells whether it would be a draw to come to `position` after `past`. */
static inline bool is_barred(const Puzzle *puzzle, const Past *past,
                             const Position *position) {
    return puzzle->repetitions && position_starts_turn(position) &&
           past_occurrences(past, position) + 1 >= puzzle->repetitions;
}

/* Returns how the game would stand on coming to `position` after `past`, which
 * is NULL to bar nothing. */
static inline Result puzzle_judge(const Puzzle *puzzle, const Past *past,
                                  const Position *position) {
    const Result result = rules_judge(puzzle->rules, position, NULL).result;
    return !result && past && is_barred(puzzle, past, position) ? RESULT_DRAW
                                                                : result;
}

/* Tells whether `side` picks the next action. Nobody picks a roll. */
static inline bool puzzle_lets_choose(const Puzzle *puzzle,
                                      const Position *position, Side side) {
    return position->mover == side &&
           (position->die || !rules_die(puzzle->rules));
}

/* Tells whether `length` more actions could make too many quiet turns. */
bool puzzle_may_run_quiet(const Puzzle *puzzle, const Position *position,
                          uint32_t length);

/* Tells whether a quickest win of up to `length` actions could count toward
 * `repetitions` twice with one board: in a turn of another length, or with
 * fewer quiet turns behind it. */
bool puzzle_may_revisit(const Puzzle *puzzle, const Position *position,
                        uint32_t length);

/* Tells whether the rules let a game go round in a circle for ever. */
bool puzzle_may_be_endless(const Puzzle *puzzle);

/* Returns what the branches prove of the root. */
Bounds puzzle_bounds(const Puzzle *puzzle, Side side);

/* Adds newly proved bounds to what is known. */
void bounds_narrow(Bounds *bounds, Bounds proved);

#endif
