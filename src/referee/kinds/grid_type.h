/* Games on a grid, as the referee loads, plays and saves them. */
#ifndef REFEREE_KINDS_GRID_TYPE_H
#define REFEREE_KINDS_GRID_TYPE_H

#include "grid/grid_game.h"
#include "referee/game.h"

extern const GameType GRID_TYPE;

/* Returns a game that takes over `rules`, and has no source yet. */
Game grid_type_game(Rules *rules);

/* Loads shipped rules by name, or a rules file. Even on failure, `game` lists
 * the files that were tried, and must be freed. */
bool grid_type_load(const char *name, bool is_file, Changes changes, Game *game,
                    Text *error);

/* Makes a game of rules that were defined in C. Free it even on failure. */
bool grid_type_load_defined(const Rules *rules, Changes changes, Game *game,
                            Text *error);

/* Returns a copy of `game`, whose board gains any other walls that `position`
 * has, if that is FEN. Other programs count them as part of the position. */
Game grid_type_with_walls_of(const Game *game, const char *position);

/* Replays steps[1] to steps[length] into `replay`, leaving out a resignation
 * or agreed draw. */
void grid_type_replay(const Game *game, const Step *steps, size_t length,
                      GridGame *replay);

#endif
