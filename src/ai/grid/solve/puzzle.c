#include "ai/grid/solve/puzzle.h"

#include "base/memory.h"
#include "grid/traits.h"

#include <stdlib.h>

/* A rough fit to measured times, which errs toward giving up early. */
enum {
    WORK_PER_LISTING_COST = 2,
    JUDGINGS_PER_LISTING = 8,
    PIECE_WORK = 2 /* where a section tries each piece on its own */
};

/* Judging a position looks for one move, which is quick unless all moves repeat
 * or have needs. In a long turn, so does making one. */
Costs puzzle_costs(const Rules *rules, const Position *root) {
    const RuleSpec *spec = rules_spec(rules);
    const unsigned pieces =
        (unsigned)count_squares(root->pieces[BLUE] | root->pieces[RED]);
    Costs costs = {.listing =
                       WORK_PER_LISTING_COST * rules_listing_cost(rules)};
    bool is_slow_to_judge = spec != NULL;
    for (size_t i = 0; spec && i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (!move_is_used(move))
            continue;
        is_slow_to_judge &= move->repeat || move->needs;
        if (move->repeat || (move->needs && !move->from_hand))
            costs.listing += PIECE_WORK * pieces;
    }
    costs.judging = is_slow_to_judge ? costs.listing
                                     : 1 + costs.listing / JUDGINGS_PER_LISTING;
    if (spec && (any_turn_is_long(&spec->turn) || spec_uses_die(spec) ||
                 spec->turn.chain != CHAIN_NO || following_sections(spec)))
        costs.applying = costs.judging;
    return costs;
}

static bool counts_can_return(const RuleSpec *spec) {
    bool can_rise = false;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        can_rise |= move_is_used(move) &&
                    (move->copy || move->from_hand || move->converts);
    }
    return can_rise && spec_has_captures(spec);
}

static Branch open_branch(const Puzzle *puzzle, GridAction action) {
    Branch branch = {.action = action, .after = *puzzle->root};
    rules_apply(puzzle->rules, &branch.after, action);
    const Result result =
        puzzle_judge(puzzle, &puzzle->game->past, &branch.after);
    for (Side side = BLUE; side <= RED; side++)
        branch.wins[side] = result == win_for(side)
                                ? (Bounds){0, 0}
                                : (Bounds){result ? NEVER : 1, NEVER};
    return branch;
}

Puzzle puzzle_open(const GridGame *game) {
    const RuleSpec *spec = rules_spec(game->rules);
    Puzzle puzzle = {
        .game = game, .rules = game->rules, .root = grid_game_position(game)};
    puzzle.costs = puzzle_costs(puzzle.rules, puzzle.root);
    if (spec) {
        puzzle.repetitions = spec->end.repetitions;
        puzzle.quiet_turns = spec->end.quiet_turns;
        puzzle.last_turn = last_turn_of(&spec->turn);
        puzzle.counts_can_return = counts_can_return(spec);
    }
    for (size_t i = 0; i <= game->length; i++)
        puzzle.has_bars |= is_barred(&puzzle, &game->past, &game->positions[i]);
    GridActionList list;
    rules_actions(puzzle.rules, puzzle.root, &list);
    puzzle.branches = allocate(list.count, sizeof *puzzle.branches);
    puzzle.branch_count = list.count;
    for (size_t i = 0; i < list.count; i++)
        puzzle.branches[i] = open_branch(&puzzle, list.actions[i]);
    return puzzle;
}

void puzzle_close(Puzzle *puzzle) {
    free(puzzle->branches);
}

bool puzzle_may_run_quiet(const Puzzle *puzzle, const Position *position,
                          uint32_t length) {
    return puzzle->quiet_turns &&
           position->quiet_turns + length >= puzzle->quiet_turns;
}

bool puzzle_may_revisit(const Puzzle *puzzle, const Position *position,
                        uint32_t length) {
    return puzzle->repetitions &&
           (position->turn_number + 1 < puzzle->last_turn ||
            (puzzle->counts_can_return &&
             puzzle_may_run_quiet(puzzle, position, length)));
}

bool puzzle_may_be_endless(const Puzzle *puzzle) {
    return !puzzle->repetitions &&
           (!puzzle->quiet_turns || puzzle->counts_can_return);
}

static uint32_t pick(bool wants_less, uint32_t first, uint32_t second) {
    return (first < second) == wants_less ? first : second;
}

Bounds puzzle_bounds(const Puzzle *puzzle, Side side) {
    const bool chooses = puzzle_lets_choose(puzzle, puzzle->root, side);
    Bounds root = puzzle->branches[0].wins[side];
    for (size_t i = 1; i < puzzle->branch_count; i++) {
        const Bounds branch = puzzle->branches[i].wins[side];
        root = (Bounds){pick(chooses, root.least, branch.least),
                        pick(chooses, root.most, branch.most)};
    }
    return (Bounds){root.least + (root.least != NEVER),
                    root.most + (root.most != NEVER)};
}

void bounds_narrow(Bounds *bounds, Bounds proved) {
    *bounds = (Bounds){pick(false, bounds->least, proved.least),
                       pick(true, bounds->most, proved.most)};
}
