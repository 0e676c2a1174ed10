/* The score against each level of each game, kept from one run to the next.
 * docs/saved-games.md says which games count, and gives the format. */
#ifndef UI_SCORES_STANDINGS_H
#define UI_SCORES_STANDINGS_H

#include "referee/game.h"

/* A level is PLAYER_EASY, PLAYER_MEDIUM or PLAYER_HARD, in any kind of game. */
enum { LEVEL_COUNT = PLAYER_HARD - PLAYER_EASY + 1 };

/* Returns "Easy", "Medium" or "Hard". */
const char *level_name(PlayerKind level);

/* Returns who plays a kind of game at that level. */
Player level_player(GameKind kind, PlayerKind level);

#define NO_LEVEL PLAYER_HUMAN

/* Returns the level that `player` is in this kind of game, or NO_LEVEL. */
PlayerKind level_of(GameKind kind, Player player);

typedef struct {
    unsigned won, lost, drawn;
} Standing;

/* Reads the score so far. */
Standing standing_read(const Game *game, PlayerKind level);

/* Appends a sentence such as "You lead Easy 3 to 1." */
void standing_words(Standing standing, PlayerKind level, Text *out);

/* Starts scoring the games that begin from now on, as an observer. */
void standings_start(void);

/* Stops, and forgets the live game. */
void standings_stop(void);

/* Returns what to say of the score now that the live game is over, or "". It
 * reads no file, and lasts until the game next changes. */
const char *standings_news(void);

/* Tells whether a person has just beaten a level, and gives the one above. */
bool standings_next_level(PlayerKind *level);

/* Starts the same game again, against the level above if there is one. */
void standings_play_next_level(void);

#endif
