#include "referee/operations.h"

#include "base/memory.h"
#include "grid/notation.h"

_Static_assert(COUNT_OF((Actions){0}.actions) >= MAX_TYPED_STEPS,
               "a typed chain must fit");

static Action from_grid(GridAction action) {
    return (Action){.kind = ACTION_GRID, .grid = action};
}

static State start(const Game *game) {
    return (State){.grid = rules_start(game->grid)};
}

static bool same_state(const State *first, const State *second) {
    return position_equal(&first->grid, &second->grid);
}

static Side mover(const State *state) {
    return position_mover(&state->grid);
}

static Action *list_actions(const Game *game, const State *state,
                            size_t *count) {
    GridActionList list;
    rules_actions(game->grid, &state->grid, &list);
    Action *actions = allocate(list.count, sizeof *actions);
    for (size_t i = 0; i < list.count; i++)
        actions[i] = from_grid(list.actions[i]);
    *count = list.count;
    return actions;
}

static bool parse(const char *text, Actions *actions, Text *why) {
    TypedActions typed;
    if (!grid_actions_parse(text, &typed, why))
        return false;
    actions->count = typed.count;
    for (size_t i = 0; i < typed.count; i++)
        actions->actions[i] = from_grid(typed.actions[i]);
    return true;
}

static bool play(const Game *game, State *state, Action *action, Text *why) {
    if (action->kind != ACTION_GRID)
        return refuse(why, "That is not a move in a grid game.");
    if (!rules_allow(game->grid, &state->grid, &action->grid, why))
        return false;
    rules_apply(game->grid, &state->grid, action->grid);
    return true;
}

static Outcome judge(const Game *game, const State *state, const Past *past) {
    return rules_judge(game->grid, &state->grid, past);
}

static Forced forced(const Game *game, const State *state) {
    GridActionList list;
    rules_actions(game->grid, &state->grid, &list);
    if (list.count > 0 && list.actions[0].kind == GRID_ROLL)
        return FORCED_ROLL;
    const bool must_pass = list.count == 1 && list.actions[0].kind == GRID_PASS;
    return must_pass ? FORCED_PASS : FORCED_NOTHING;
}

static size_t dice(const Game *game, unsigned *highest) {
    *highest = rules_die(game->grid);
    return *highest > 0;
}

static Action roll(const uint8_t faces[PIG_MAX_DICE]) {
    return from_grid((GridAction){.kind = GRID_ROLL, .detail = faces[0]});
}

const Operations GRID_OPERATIONS = {
    .usual_seats = {{PLAYER_HUMAN, 0}, {PLAYER_HUMAN, 0}},
    .start = start,
    .same_state = same_state,
    .mover = mover,
    .actions = list_actions,
    .parse = parse,
    .play = play,
    .judge = judge,
    .forced = forced,
    .dice = dice,
    .roll = roll,
};
