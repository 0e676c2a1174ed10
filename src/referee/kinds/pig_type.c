#include "referee/kinds/pig_type.h"

#include "ai/pig/solver.h"
#include "base/memory.h"
#include "pig/english.h"

enum { USUAL_HOLD = 20 };

const PigForm PIG_FORMS[PIG_FORM_COUNT] = {
    {"pig", "Roll two dice as often as you dare. A 1 loses the turn.", 2},
    {"pig-one-die", "The classic form of Pig, with a single die.", 1},
};

static bool takes_changes(const Game *game, Changes changes, Text *why) {
    (void)game;
    return changes.overrides.count == 0 ||
           refuse(why, "--set is for grid games. In Pig, change the winning "
                       "score with --goal.");
}

static bool admits(const Game *game, Player player, Text *why) {
    return player.kind != PLAYER_OPTIMAL ||
           game->pig.goal <= PIG_MOST_SOLVED_GOAL ||
           refuse(why,
                  "The player 'optimal' needs a goal of at most %d. Lower the "
                  "goal, or choose hold:N.",
                  PIG_MOST_SOLVED_GOAL);
}

static bool adviser(const Game *game, Player *player, Text *why) {
    *player = (Player){PLAYER_OPTIMAL, 0};
    return admits(game, *player, NULL) ||
           refuse(why, "Hints need a goal of at most %d.",
                  PIG_MOST_SOLVED_GOAL);
}

static Action from_pig(PigAction action) {
    return (Action){.kind = ACTION_PIG, .pig = action};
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

static uint64_t perft(const Game *game, const Step *steps, size_t length,
                      unsigned depth) {
    return pig_perft(game->pig, &steps[length].state.pig, depth);
}

bool pig_type_load(const PigForm *form, Changes changes, Game *game,
                   Text *error) {
    const int goal = changes.goal ? changes.goal : PIG_USUAL_GOAL;
    const PigRules rules = {.dice = form->dice, .goal = goal};
    *game = (Game){.type = &PIG_TYPE,
                   .kind = GAME_PIG,
                   .pig = rules,
                   .title = pig_title(rules),
                   .dice = (size_t)form->dice,
                   .highest_face = PIG_FACES,
                   .source = copy_string(form->name)};
    return takes_changes(game, changes, error);
}

static void write_header(const Game *game, const State *first, Text *out) {
    (void)first;
    field_write_number(FIELD_DICE, (uint64_t)game->pig.dice, out);
    field_write_number(FIELD_GOAL, (uint64_t)game->pig.goal, out);
}

static bool read_header(const Preamble *preamble, Changes changes, Game *game) {
    uint64_t count = 0, goal = 0;
    if (!field_number(preamble, FIELD_DICE, 1, PIG_MAX_DICE, &count) ||
        !field_number(preamble, FIELD_GOAL, PIG_LEAST_GOAL, PIG_MOST_GOAL,
                      &goal))
        return false;
    changes.goal = changes.goal ? changes.goal : (int)goal;
    return pig_type_load(&PIG_FORMS[PIG_FORMS[0].dice == (int)count ? 0 : 1],
                         changes, game, NULL);
}

const GameType PIG_TYPE = {
    .usual_seats = {{PLAYER_HUMAN, 0}, {PLAYER_HOLD, USUAL_HOLD}},
    .dialogue = &PIG_DIALOGUE,
    .takes_changes = takes_changes,
    .admits = admits,
    .adviser = adviser,
    .mover = mover,
    .actions = list_actions,
    .parse = parse,
    .play = play,
    .judge = judge,
    .perft = perft,
    .saved_as = {"pig"},
    .write_header = write_header,
    .read_header = read_header,
};
