/* Short ways for the engine's tests to make rules and play by them. Each fails
 * the test if it cannot. */
#ifndef GRID_GAMES_H
#define GRID_GAMES_H

#include "grid/grid_game.h"
#include "grid/notation.h"

#define COUNTS_FOLDER SOURCE_FOLDER "/tests/data/counts/"

/* Compiles the text of a rules file. */
Rules *rules_saying(const char *text);

/* Compiles a file of COUNTS_FOLDER, such as "rules/flank.rules". */
Rules *reference_rules(const char *file);

/* Reads a position, where "start" is the starting one. */
Position position_from(const Rules *rules, const char *text);

/* Returns the position's text, which lasts until the next call. */
const char *text_of(const Rules *rules, const Position *position);

/* Reads one action, which need not be legal. */
GridAction action_from(const char *text);

/* Plays actions that are separated by spaces, as a person's would be. */
void play_typed(GridGame *game, const char *actions);

/* Counts the sequences of `depth` actions from a position. */
uint64_t perft_from(const Rules *rules, const char *position, unsigned depth);

#endif
