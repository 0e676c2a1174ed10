/* A grid game on paper: positions for search and the lab, never the board. */
#ifndef GRID_GRID_GAME_H
#define GRID_GRID_GAME_H

#include "grid/rules.h"

typedef struct {
    const Rules *rules; /* borrowed, in the form for search */
    size_t length;
    GridAction *actions; /* actions[i] leads from positions[i] */
    Position *positions; /* length + 1 of them */
    size_t action_capacity, position_capacity;
    Past past;
    Outcome outcome;
} GridGame;

/* Starts `game`, which is zeroed or holds an earlier game, from `start`. */
void grid_game_start(GridGame *game, const Rules *rules, const Position *start);

/* Returns the newest position, which lasts until the game next changes. */
const Position *grid_game_position(const GridGame *game);

/* Adds a legal action, in its listed form, and judges the game. */
void grid_game_play(GridGame *game, GridAction action);

/* Takes back the last action, which must exist. */
void grid_game_undo(GridGame *game);

/* Each level of a count holds a list of actions on the stack. */
enum { MAX_PERFT_DEPTH = 64 };

/* Counts the sequences of `depth` actions from here, leaving `game` as found.
 * `depth` is at most MAX_PERFT_DEPTH. */
uint64_t grid_game_perft(GridGame *game, unsigned depth);

/* Releases the memory and leaves the game zeroed. */
void grid_game_free(GridGame *game);

#endif
