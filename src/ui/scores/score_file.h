/* The user's file of scores, with a line for each game. Lines are only ever
 * added, each in one write, so copies of the program need no lock, and damage
 * costs no more than the lines that it touches. */
#ifndef UI_SCORES_SCORE_FILE_H
#define UI_SCORES_SCORE_FILE_H

#include "referee/game.h"

typedef enum {
    SCORE_WON,
    SCORE_LOST,
    SCORE_DRAWN,
    SCORE_PRACTICE,
    SCORE_KINDS
} ScoreKind;

/* Counts the lines of each kind for `game` at `level`. */
void score_file_count(const Game *game, PlayerKind level,
                      unsigned counts[SCORE_KINDS]);

/* Tells whether the game that was played with `seed` has a line. */
bool score_file_has(const Game *game, uint64_t seed);

/* Adds the line of a game. */
bool score_file_add(const Game *game, uint64_t seed, PlayerKind level,
                    ScoreKind kind, Text *error);

#endif
