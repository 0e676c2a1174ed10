#include "lab/checkup/bout.h"

#include "ai/grid/candidates.h"
#include "lab/checkup/notes.h"

/* The opening lasts until about this many others were possible... */
static const double ENOUGH_OPENINGS = 1e5;
/* ...and none of its moves gives up more than this of a side's chance. */
static const double OPENING_TOLERANCE = 0.08;

enum { LONGEST_OPENING = 12, OPENING_TRIES = 3 };

static Choice think(Bout *bout, Player player, Random *random) {
    const Choice choice = thinker_choose(bout->thinker, &bout->game, player,
                                         random, bout->cancel);
    bout->nodes += choice.nodes;
    return choice;
}

static double chance_for(Side side, Side mover, double movers_chance) {
    return side == mover ? movers_chance : 1 - movers_chance;
}

static Side mover_in(const GridGame *game) {
    return position_mover(grid_game_position(game));
}

/* Returns the mover's chance after `action`; 0 if that would end the game. */
static double chance_after(Bout *bout, Player player, GridAction action,
                           Random *random) {
    GridGame *game = &bout->game;
    const Side side = mover_in(game);
    const size_t length = game->length;
    double chance = 0;
    grid_game_play(game, action);
    while (!is_over(game->outcome)) {
        const Choice reply = think(bout, player, random);
        if (reply.action.kind != GRID_ROLL) {
            chance = chance_for(side, mover_in(game), reply.chance);
            break;
        }
        grid_game_play(game, reply.action);
    }
    while (game->length > length)
        grid_game_undo(game);
    return chance;
}

/* Swaps the best action for another as good, and counts the possibilities. */
static size_t vary_opening(Bout *bout, Player player, Choice *best,
                           Random *random) {
    if (best->proven == win_for(mover_in(&bout->game)))
        return 1;
    GridActionList legal;
    rules_actions(bout->game.rules, grid_game_position(&bout->game), &legal);
    for (int i = 0; i < OPENING_TRIES && legal.count > 1; i++) {
        const GridAction other =
            legal.actions[random_below(random, (uint32_t)legal.count)];
        if (chance_after(bout, player, other, random) >=
            best->chance - OPENING_TOLERANCE) {
            best->action = other;
            return legal.count;
        }
    }
    return 1;
}

static void take_any_win(const GridGame *game, GridAction *action) {
    const Position *position = grid_game_position(game);
    GridActionList legal;
    rules_actions(game->rules, position, &legal);
    if (keep_actions(&legal, wins_at_once, game->rules, position, NULL))
        *action = legal.actions[0];
}

void bout_play(Bout *bout, const Player players[SIDE_COUNT], uint32_t max_moves,
               Random *random) {
    GridGame *game = &bout->game;
    Lead lead = {.chance = 0.5};
    double openings = 1;
    bout->nodes = 0;
    bout->lead_changes = 0;
    while (!is_over(game->outcome) && game->length < max_moves &&
           !is_cancelled(bout->cancel)) {
        const Side mover = mover_in(game);
        const Player player = players[mover];
        Choice choice = think(bout, player, random);
        if (player.kind == PLAYER_NODES && choice.action.kind == GRID_MOVE) {
            if (choice.nodes > 0)
                bout->lead_changes += lead_changes_hands(
                    &lead, chance_for(BLUE, mover, choice.chance));
            if (openings < ENOUGH_OPENINGS && game->length < LONGEST_OPENING)
                openings *= (double)vary_opening(bout, player, &choice, random);
        } else if (player.kind == PLAYER_RANDOM &&
                   choice.action.kind == GRID_MOVE &&
                   players[other_side(mover)].kind == PLAYER_MIRROR) {
            take_any_win(game, &choice.action);
        }
        grid_game_play(game, choice.action);
    }
}
