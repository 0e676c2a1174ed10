/* The two sides, and how a game between them can end. */
#ifndef BASE_OUTCOME_H
#define BASE_OUTCOME_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { BLUE, RED } Side;

enum { SIDE_COUNT = 2 };

typedef enum { RESULT_NONE, RESULT_BLUE, RESULT_RED, RESULT_DRAW } Result;

typedef enum {
    ENDING_NONE,
    ENDING_GOAL,
    ENDING_CONNECTED,
    ENDING_LINE,
    ENDING_MIN_PIECES,
    ENDING_STUCK,
    ENDING_MOST_PIECES, /* both sides are stuck, under `stuck = pass` */
    ENDING_REPETITIONS,
    ENDING_QUIET_TURNS,
    ENDING_ROYAL,
    ENDING_LINE_LOSES,
    ENDING_HAS_WON, /* rules written in C said so */
    ENDING_SCORE,
    ENDING_RESIGNED,
    ENDING_AGREED,
    ENDING_COUNT
} Ending;

typedef struct {
    Result result;
    Ending ending;
} Outcome;

/* How a game that was played to its end, or to a limit, turned out. */
typedef struct {
    Outcome outcome;
    uint32_t length; /* in actions */
} Playout;

/* Returns the opponent of `side`. */
static inline Side other_side(Side side) {
    return (Side)(side ^ 1U);
}

/* Returns the result in which `side` has won. */
static inline Result win_for(Side side) {
    return (Result)(RESULT_BLUE + side);
}

/* Returns who won. `result` must be a win. */
static inline Side winner_of(Result result) {
    return result == RESULT_RED ? RED : BLUE;
}

/* Tells whether the game has ended. */
static inline bool is_over(Outcome outcome) {
    return outcome.result != RESULT_NONE;
}

/* Returns "Blue" or "Red", for people. */
const char *side_name(Side side);

/* Returns "blue" or "red", for files and scripts. */
const char *side_word(Side side);

/* Returns "none", "blue", "red" or "draw". */
const char *result_word(Result result);

/* Returns one word for scripts; where a rules file has a key for the ending,
 * that key. */
const char *ending_word(Ending ending);

/* Returns a heading for a report: "Goal reached". */
const char *ending_title(Ending ending);

#endif
