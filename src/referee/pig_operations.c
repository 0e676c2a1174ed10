#include "referee/operations.h"

#include "base/memory.h"
#include "pig/english.h"

enum { USUAL_HOLD = 20 };

static Action from_pig(PigAction action) {
    return (Action){.kind = ACTION_PIG, .pig = action};
}

static State start(const Game *game) {
    (void)game;
    return (State){.pig = {.mover = BLUE}};
}

static bool same_state(const State *first, const State *second) {
    const PigState *one = &first->pig, *other = &second->pig;
    return one->scores[BLUE] == other->scores[BLUE] &&
           one->scores[RED] == other->scores[RED] &&
           one->turn_total == other->turn_total && one->mover == other->mover;
}

static Side mover(const State *state) {
    return state->pig.mover;
}

static Action *list_actions(const Game *game, const State *state,
                            size_t *count) {
    PigAction legal[PIG_MAX_ACTIONS];
    *count = pig_actions(game->pig, &state->pig, legal);
    Action *actions = allocate(*count, sizeof *actions);
    for (size_t i = 0; i < *count; i++)
        actions[i] = from_pig(legal[i]);
    return actions;
}

static bool parse(const char *text, Actions *actions, Text *why) {
    actions->count = 1;
    actions->actions[0] = (Action){.kind = ACTION_PIG};
    return pig_action_parse(text, &actions->actions[0].pig, why);
}

static bool play(const Game *game, State *state, Action *action, Text *why) {
    if (action->kind != ACTION_PIG)
        return refuse(why, "That is not a move in Pig: roll or hold.");
    if (!pig_allow(game->pig, &state->pig, action->pig, why))
        return false;
    pig_apply(game->pig, &state->pig, action->pig);
    return true;
}

static Outcome judge(const Game *game, const State *state, const Past *past) {
    (void)past;
    return pig_judge(game->pig, &state->pig);
}

static Forced forced(const Game *game, const State *state) {
    (void)game;
    return pig_may_hold(&state->pig) ? FORCED_NOTHING : FORCED_ROLL;
}

static size_t dice(const Game *game, unsigned *highest) {
    *highest = PIG_FACES;
    return (size_t)game->pig.dice;
}

static Action roll(const uint8_t faces[PIG_MAX_DICE]) {
    return from_pig((PigAction){{faces[0], faces[1]}});
}

const Operations PIG_OPERATIONS = {
    .usual_seats = {{PLAYER_HUMAN, 0}, {PLAYER_HOLD, USUAL_HOLD}},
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
