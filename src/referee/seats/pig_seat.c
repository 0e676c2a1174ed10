#include "referee/seats/pig_seat.h"

#include "ai/pig/computer.h"
#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Player player;
    PigRules rules;
    PigState state;
    Random random;
    bool is_hint;
} RollOrHold;

static struct {
    Task *task;
    PigRules rules;
    PigSolution *solution;
} solver;

static void solve(void *context, const atomic_bool *cancel) {
    pig_solution_find(context, cancel);
}

static void drop_solution(void) {
    task_end(solver.task);
    pig_solution_free(solver.solution);
    solver.task = NULL;
    solver.solution = NULL;
}

static void drop_unless_of(PigRules rules) {
    if (rules.dice != solver.rules.dice || rules.goal != solver.rules.goal)
        drop_solution();
}

const PigSolution *pig_solution_for(PigRules rules) {
    drop_unless_of(rules);
    if (rules.goal > PIG_MOST_SOLVED_GOAL)
        return NULL;
    if (!solver.task) {
        solver.rules = rules;
        solver.solution = pig_solution_create(rules);
        solver.task = task_start(solve, solver.solution);
    }
    return task_is_done(solver.task) ? solver.solution : NULL;
}

const PigSolution *pig_solution_await(PigRules rules) {
    if (!pig_solution_for(rules) && solver.task)
        task_wait(solver.task);
    return pig_solution_for(rules);
}

static void *start(const Record *record, Player player) {
    RollOrHold *choice = allocate(1, sizeof *choice);
    *choice =
        (RollOrHold){player, record->game.pig, record_now(record)->state.pig,
                     record_choice_stream(record),
                     record_is_person(record, record_mover(record))};
    task_wake_main_loop(); /* the answer may need no work at all */
    return choice;
}

static SeatAnswer poll(void *work, bool wait, Action *action, Text *words) {
    const RollOrHold *choice = work;
    const PigSolution *solution = NULL;
    if (choice->player.kind == PLAYER_OPTIMAL) {
        solution = wait ? pig_solution_await(choice->rules)
                        : pig_solution_for(choice->rules);
        if (!solution)
            return SEAT_THINKS;
    }
    Random random = choice->random; /* so that each poll agrees */
    const bool holds = pig_computer_holds(choice->player, choice->rules,
                                          &choice->state, solution, &random);
    *action = (Action){ACTION_PIG, .pig.faces[0] = holds ? 0 : PIG_FACES};
    if (!choice->is_hint)
        text_addf(words, "With %d at stake, I ", choice->state.turn_total);
    text_add(words, holds ? "hold." : "roll.");
    if (solution) {
        const PigOdds odds = pig_odds(solution, &choice->state);
        text_addf(words,
                  " With best play on both sides, rolling wins %.1f%% and "
                  "holding %.1f%%.",
                  100 * odds.roll, 100 * odds.hold);
    }
    return SEAT_DECIDED;
}

static void follow(const Record *record) {
    drop_unless_of(record ? record->game.pig : (PigRules){0});
}

const Seat PIG_SEAT = {
    .game = GAME_PIG,
    .players = 1 << PLAYER_RANDOM | 1 << PLAYER_HOLD | 1 << PLAYER_OPTIMAL,
    .start = start,
    .poll = poll,
    .cancel = free,
    .follow = follow,
};
