/* The record of a game: its rules, seats and every action. Any number may
 * exist, for loading and replaying; the referee keeps the live one. */
#ifndef REFEREE_RECORD_H
#define REFEREE_RECORD_H

#include "grid/grid_game.h"
#include "referee/game.h"

enum { MAX_RECORD_LENGTH = 1000000 };

typedef struct {
    Game game;
    Player seats[SIDE_COUNT];
    uint64_t seed;
    /* steps[0] holds the start, and steps[i] the i-th action. */
    Step *steps;
    size_t length; /* actions played; steps[length] is how things stand */
    size_t stored; /* the same, with those that were undone */
    size_t capacity;
    Past past;
} Record;

/* Starts a record of a copy of `game`, with its usual seats, from `start` or
 * with NULL from the game's own start. */
Record record_start(const Game *game, const State *start, uint64_t seed);

/* Leaves the record zeroed, and may be given one that is. */
void record_free(Record *record);

/* Returns how things stand. The pointer lasts until the record changes. */
const Step *record_now(const Record *record);

/* Returns whose turn it is, or would be if the game were not over. */
Side record_mover(const Record *record);

/* Tells whether the game began from its rules' own start. */
bool record_starts_as_usual(const Record *record);

/* Tells whether `side` is played at this table, rather than by a Seat. */
bool record_is_person(const Record *record, Side side);

/* Returns how many of the two seats have people in them. */
int record_people(const Record *record);

/* Returns the random numbers for a computer's choice at this point, which
 * depend only on the seed and the length, and are apart from the dice. */
Random record_choice_stream(const Record *record);

/* Lists the legal actions, for the caller to free(), and sets `*count`. */
Action *record_actions(const Record *record, size_t *count);

/* Tells whether the game goes on and it is the turn of `side`. */
bool record_may_act(const Record *record, Side side, Text *why);

/* Asks the rules and adds the action, dropping any that were undone. On a
 * refusal nothing changes, and `why`, which may be NULL, gets the reason. */
bool record_play(Record *record, Action action, Text *why);

/* Like record_play(), but the action is judged and made on `state`, which
 * stands for the record's last. The record keeps a copy of what comes of it. */
bool record_play_on(Record *record, State *state, Action action, Text *why);

/* Reads one action or chain, as made by `side` unless it names another. */
bool record_parse(const Record *record, Side side, const char *text,
                  Actions *actions, Text *why);

/* Reads one action or chain of the mover's, and plays all of it or none. */
bool record_play_text(Record *record, const char *text, Text *why);

/* Starts again from the text of a position, keeping only the rules and the
 * seed. The board gains any other walls that a FEN has, since other programs
 * keep those in the position. On a refusal nothing changes. */
bool record_restart_from(Record *record, const char *position, Text *why);

/* Makes `copy` a record of the same actions under the rules of `game`. If they
 * forbid one, says which and leaves `copy` zeroed. */
bool record_replay(const Record *record, const Game *game, Record *copy,
                   Text *why);

/* Undoes or redoes until `length` actions, at most `stored`, are played. */
void record_seek(Record *record, size_t length);

/* Replays a grid game into `game`, leaving out a resignation or agreed draw.
 * Action i of `game` is steps[i + 1]. */
void record_to_grid_game(const Record *record, GridGame *game);

/* Counts the sequences of `depth` actions that can follow. */
uint64_t record_perft(const Record *record, unsigned depth);

#endif
