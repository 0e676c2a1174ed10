#include "referee/game.h"

#include "ai/pig/solver.h"
#include "base/files.h"
#include "base/memory.h"
#include "grid/english/describe.h"
#include "pig/english.h"

#include <stdlib.h>

uint64_t sources_stamp(const RuleSources *files) {
    uint64_t stamp = 0;
    for (size_t i = 0; i < files->count; i++)
        stamp = scramble(stamp + file_stamp(files->paths[i]));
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
    return game->kind == GAME_PIG ? pig_title(game->pig)
                                  : rules_name(game->grid);
}

const char *game_word(const Game *game) {
    return game->source ? game->source : game_title(game);
}

const char *game_rules_file(const Game *game) {
    return game->files.count > 0 ? game->source : NULL;
}

bool game_is_plugin(const Game *game) {
    return game->kind == GAME_GRID && !rules_spec(game->grid);
}

bool game_suits_player(const Game *game, Player player, Text *why) {
    if (!player_plays(player, game->kind))
        return refuse(why, "The player '%s' does not play %s.",
                      player_name(player).chars, game_title(game));
    if (player.kind == PLAYER_OPTIMAL && game->pig.goal > PIG_MOST_SOLVED_GOAL)
        return refuse(why,
                      "The player 'optimal' needs a goal of at most %d. Lower "
                      "the goal, or choose hold:N.",
                      PIG_MOST_SOLVED_GOAL);
    return true;
}

void game_describe(const Game *game, Text *out) {
    if (game->kind == GAME_PIG)
        pig_describe(game->pig, out);
    else
        describe_rules(game->grid, out);
}

void game_aim(const Game *game, Side side, Text *out) {
    if (game->kind == GAME_PIG)
        text_addf(out, "First to %d wins.", game->pig.goal);
    else
        describe_aim(game->grid, side, out);
}
