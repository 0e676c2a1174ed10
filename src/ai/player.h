/* Who can sit in a seat: a person, or a way for the computer to choose. */
#ifndef AI_PLAYER_H
#define AI_PLAYER_H

#include "base/text.h"

#include <stdint.h>

#define MOST_PLAYER_NODES UINT64_C(1000000000000)
#define MOST_PLAYER_MILLISECONDS UINT64_C(86400000) /* a day */

typedef enum { GAME_GRID, GAME_PIG, GAME_KIND_COUNT } GameKind;

typedef enum {
    PLAYER_HUMAN,
    PLAYER_RANDOM,
    PLAYER_EASY,
    PLAYER_MEDIUM,
    PLAYER_HARD,
    PLAYER_NODES,
    PLAYER_TIME,
    PLAYER_GUARD,
    PLAYER_MIRROR,
    PLAYER_HOLD,
    PLAYER_OPTIMAL
} PlayerKind;

typedef struct {
    PlayerKind kind;
    /* Nodes, milliseconds, or the total to hold at. For `guard` and `mirror`,
     * nodes when they must think, and for `hard`, about so many microseconds
     * of search; 0 is their usual budget. */
    uint64_t amount;
} Player;

typedef struct {
    char chars[48];
} PlayerName;

/* Reads a name such as "easy" or "hold:20" of a player of this kind of game. */
bool player_parse(const char *text, GameKind game, Player *player, Text *error);

/* Returns the name that player_parse() reads. */
PlayerName player_name(Player player);

/* Returns a label for people: "Person", "Computer, medium", "Holds at 20". */
PlayerName player_label(Player player);

/* Tells whether `player` knows how to play this kind of game. */
bool player_plays(Player player, GameKind game);

#endif
