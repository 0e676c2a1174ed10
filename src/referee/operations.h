/* What the referee needs of a kind of game. History, saving and the flow of
 * turns are written once, against this table. */
#ifndef REFEREE_OPERATIONS_H
#define REFEREE_OPERATIONS_H

#include "referee/record.h"

typedef enum { FORCED_NOTHING, FORCED_ROLL, FORCED_PASS } Forced;

typedef struct {
    Player usual_seats[SIDE_COUNT];
    State (*start)(const Game *game);
    bool (*same_state)(const State *first, const State *second);
    Side (*mover)(const State *state);
    /* Returns the legal actions, less their side, for the caller to free(). */
    Action *(*actions)(const Game *game, const State *state, size_t *count);
    /* Reads actions, less their side. */
    bool (*parse)(const char *text, Actions *actions, Text *why);
    /* Completes and makes `*action`, or leaves `*state` alone and says why. */
    bool (*play)(const Game *game, State *state, Action *action, Text *why);
    Outcome (*judge)(const Game *game, const State *state, const Past *past);
    /* Tells what the mover must do, where there is no choice. */
    Forced (*forced)(const Game *game, const State *state);
    /* Returns how many dice a roll has, and sets their `*highest` face. */
    size_t (*dice)(const Game *game, unsigned *highest);
    /* Returns the roll of those faces, less its side. */
    Action (*roll)(const uint8_t faces[PIG_MAX_DICE]);
} Operations;

extern const Operations GRID_OPERATIONS, PIG_OPERATIONS;

/* Returns the table for the kind of `game`. */
static inline const Operations *operations_of(const Game *game) {
    return game->kind == GAME_PIG ? &PIG_OPERATIONS : &GRID_OPERATIONS;
}

#endif
