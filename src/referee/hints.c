#include "referee/hints.h"

#include "referee/flow.h"
#include "referee/live.h"
#include "referee/thought.h"

static const Player ADVISER = {PLAYER_MEDIUM, 0};

static struct {
    Task *task;
    PigRules rules;
    PigSolution *solution;
} solver;

static struct {
    bool is_wanted;
    uint64_t revision;
    Thought *thought; /* in a grid game */
} hint;

static void solve(void *context, const atomic_bool *cancel) {
    (void)context;
    solver.solution = pig_solve(solver.rules, cancel);
}

static void drop_solution(void) {
    task_end(solver.task);
    pig_solution_free(solver.solution);
    solver.task = NULL;
    solver.solution = NULL;
}

static bool solver_fits(const Game *game) {
    return game->kind == GAME_PIG && game->pig.dice == solver.rules.dice &&
           game->pig.goal == solver.rules.goal;
}

const PigSolution *advice_pig_solution(void) {
    const Game *game = &live.record.game;
    if (!solver_fits(game))
        drop_solution();
    if (game->kind != GAME_PIG || game->pig.goal > PIG_MOST_SOLVED_GOAL)
        return NULL;
    if (!solver.task) {
        solver.rules = game->pig;
        solver.task = task_start(solve, NULL);
    }
    return task_is_done(solver.task) ? solver.solution : NULL;
}

void advice_await_solution(void) {
    if (!advice_pig_solution() && solver.task)
        task_wait(solver.task);
}

static void drop_hint(void) {
    thought_drop(&hint.thought);
    hint.is_wanted = false;
}

bool advice_ask_hint(Text *why) {
    const Game *game = &live.record.game;
    if (referee_due() == DUE_NOTHING)
        return refuse(why, "The game is over.");
    if (referee_due() != DUE_PERSON)
        return refuse(why, "There is nothing for you to decide just now.");
    if (game->kind == GAME_PIG && game->pig.goal > PIG_MOST_SOLVED_GOAL)
        return refuse(why, "Hints need a goal of at most %d.",
                      PIG_MOST_SOLVED_GOAL);
    if (advice_hint_is_pending())
        return true;
    drop_hint();
    hint.is_wanted = true;
    hint.revision = live.revision;
    if (game->kind == GAME_GRID)
        hint.thought = thought_start(ADVISER);
    task_wake_main_loop();
    return true;
}

bool advice_hint_is_pending(void) {
    return hint.is_wanted && hint.revision == live.revision;
}

static bool find_grid_hint(bool wait, Action *action, Text *words) {
    if (!thought_action(hint.thought, wait, action))
        return false;
    text_addf(words, "Hint: try %s.", action_name(*action).chars);
    return true;
}

/* The faces of an advised roll mean nothing; they only mark it as no hold. */
static bool find_pig_hint(bool wait, Action *action, Text *words) {
    if (wait)
        advice_await_solution();
    const PigSolution *solution = advice_pig_solution();
    if (!solution)
        return false;
    const PigState *state = &record_now(&live.record)->state.pig;
    const PigOdds odds = pig_odds(solution, state);
    const bool holds = odds.hold > odds.roll;
    *action = (Action){.kind = ACTION_PIG,
                       .side = state->mover,
                       .pig.faces[0] = holds ? 0 : PIG_FACES};
    text_addf(words,
              "Hint: %s. With best play on both sides, rolling wins %.1f%% "
              "and holding %.1f%%.",
              holds ? "hold" : "roll", 100 * odds.roll, 100 * odds.hold);
    return true;
}

void advice_poll(bool wait) {
    if (!solver_fits(&live.record.game))
        drop_solution();
    if (!advice_hint_is_pending()) {
        drop_hint();
        return;
    }
    Action action;
    Text words = {0};
    if (hint.thought ? find_grid_hint(wait, &action, &words)
                     : find_pig_hint(wait, &action, &words)) {
        drop_hint();
        live_announce((Event){.kind = EVENT_HINT,
                              .side = action.side,
                              .hint = action,
                              .text = text_string(&words)});
    }
    text_free(&words);
}

void advice_close(void) {
    drop_hint();
    drop_solution();
}
