#include "referee/game.h"

#include "base/files.h"
#include "base/memory.h"
#include "grid/notation.h"

#include <stdio.h>
#include <stdlib.h>

ActionName action_name(Action action) {
    ActionName name = {"hold"};
    char *const chars = name.chars;
    const uint8_t *faces = action.pig.faces;
    if (action.kind == ACTION_GRID)
        snprintf(chars, sizeof name, "%s", grid_action_name(action.grid).chars);
    else if (action.kind == ACTION_RESIGN)
        snprintf(chars, sizeof name, "resign:%s", side_word(action.side));
    else if (action.kind == ACTION_DRAW)
        snprintf(chars, sizeof name, "draw");
    else if (faces[1])
        snprintf(chars, sizeof name, "roll:%d,%d", faces[0], faces[1]);
    else if (faces[0])
        snprintf(chars, sizeof name, "roll:%d", faces[0]);
    return name;
}

size_t action_faces(Action action, uint8_t faces[PIG_MAX_DICE]) {
    if (action.kind == ACTION_GRID && action.grid.kind == GRID_ROLL) {
        faces[0] = action.grid.detail;
        return 1;
    }
    size_t count = 0;
    if (action.kind == ACTION_PIG)
        for (; count < PIG_MAX_DICE && action.pig.faces[count]; count++)
            faces[count] = action.pig.faces[count];
    return count;
}

bool action_is_roll(Action action) {
    uint8_t faces[PIG_MAX_DICE];
    return action_faces(action, faces) > 0;
}

bool action_is_move(Action action) {
    return action.kind == ACTION_GRID && changes_board(action.grid);
}

bool action_concedes(Action action) {
    return action.kind == ACTION_RESIGN || action.kind == ACTION_DRAW;
}

Naming naming_by_colour(Side side) {
    return (Naming){side_name(side), side_name(side), "s", "the", "has"};
}

uint64_t sources_stamp(const RuleSources *files) {
    uint64_t stamp = 0;
    for (size_t i = 0; i < files->count; i++)
        stamp = scramble(stamp + path_facts(files->paths[i]).stamp);
    return stamp;
}

Game game_copy(const Game *game) {
    Game copy = *game;
    copy.grid = game->grid ? rules_share(game->grid) : NULL;
    copy.source = game->source ? copy_string(game->source) : NULL;
    copy.overrides = allocate(game->override_count, sizeof(char *));
    for (size_t i = 0; i < game->override_count; i++)
        copy.overrides[i] = copy_string(game->overrides[i]);
    for (size_t i = 0; i < game->files.count; i++)
        copy.files.paths[i] = copy_string(game->files.paths[i]);
    return copy;
}

void game_free(Game *game) {
    rules_release(game->grid);
    free(game->source);
    for (size_t i = 0; i < game->override_count; i++)
        free(game->overrides[i]);
    free(game->overrides);
    rule_sources_free(&game->files);
    *game = (Game){0};
}

const char *game_title(const Game *game) {
    return game->title;
}

const char *game_word(const Game *game) {
    return game->source ? game->source : game_title(game);
}

const char *game_rules_file(const Game *game) {
    return game->files.count > 0 ? game->source : NULL;
}

bool game_is_plugin(const Game *game) {
    return game->grid && !rules_spec(game->grid);
}

bool game_has_board(const Game *game) {
    return game->type->has_board;
}

const RuleSpec *game_spec(const Game *game, Text *why) {
    const RuleSpec *spec = game->grid ? rules_spec(game->grid) : NULL;
    if (!spec)
        refuse(why,
               "%s is %s, so it has no rules file. Name a game such as basic; "
               "'parlour rules' without --file explains any game.",
               game_title(game), game->grid ? "written in C" : "a dice game");
    return spec;
}

bool game_suits_player(const Game *game, Player player, Text *why) {
    if (!player_plays(player, game->kind))
        return refuse(why, "The player '%s' does not play %s.",
                      player_name(player).chars, game_title(game));
    return !game->type->admits || game->type->admits(game, player, why);
}

Side game_mover(const Game *game, const State *state) {
    return game->type->mover(state);
}

bool game_forces(const Game *game, const State *state, Action *action) {
    size_t count = 0;
    Action *legal = game->type->actions(game, state, &count);
    *action = count > 0 ? legal[0] : (Action){0};
    const bool is_forced =
        count > 0 && (action_is_roll(legal[count - 1]) ||
                      (count == 1 && action->kind == ACTION_GRID &&
                       action->grid.kind == GRID_PASS));
    free(legal);
    return is_forced;
}

bool game_rehearse(const Game *game, State *state, const Actions *chain,
                   Text *why) {
    for (size_t i = 0; i < chain->count; i++) {
        Action action = chain->actions[i];
        if (game_mover(game, state) != action.side)
            return refuse(why, "Your turn ends with %s, so %s cannot follow.",
                          action_name(chain->actions[i ? i - 1 : 0]).chars,
                          action_name(action).chars);
        if (!game->type->play(game, state, &action, why))
            return false;
    }
    return true;
}

void game_describe(const Game *game, Text *out) {
    game->type->dialogue->rules(game, out);
}

void game_aim(const Game *game, Side side, Text *out) {
    game->type->dialogue->aim(game, side, out);
}

void game_picture(const Game *game, const State *state, bool turned,
                  Text *out) {
    game->type->dialogue->picture(game, state, turned, out);
}

void game_ending(const Game *game, const Step *step, const Naming *names,
                 Text *out) {
    if (step->action.kind == ACTION_DRAW)
        text_add(out, "Both players agreed to it.");
    else if (step->action.kind == ACTION_RESIGN)
        text_addf(out, "%s resigned.", names[step->action.side].subject);
    else
        game->type->dialogue->ending(game, step, names, out);
}
