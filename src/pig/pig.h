/* The rules of Pig: scoring, and whose turn it is. */
#ifndef PIG_PIG_H
#define PIG_PIG_H

#include "base/outcome.h"

#include <stddef.h>
#include <stdint.h>

enum {
    PIG_FACES = 6,
    PIG_MAX_DICE = 2,
    PIG_MAX_ACTIONS = PIG_FACES * PIG_FACES + 1,
    PIG_LEAST_GOAL = 2,
    PIG_USUAL_GOAL = 100,
    PIG_MOST_GOAL = 1000
};

typedef struct {
    int dice; /* 1 or 2 */
    int goal;
} PigRules;

/* Zeroed, this is the start of a game. */
typedef struct {
    int scores[SIDE_COUNT]; /* banked; a winning turn is banked at once */
    int turn_total;         /* 0 until the turn's opening roll */
    Side mover;
} PigState;

/* A roll, or with no faces, a hold. An unused die shows 0. */
typedef struct {
    uint8_t faces[PIG_MAX_DICE];
} PigAction;

typedef enum { PIG_HELD, PIG_SCORED, PIG_LOST_TURN, PIG_LOST_ALL } PigEffect;

/* Returns what `action` does to whoever makes it. */
PigEffect pig_effect(PigAction action);

/* Tells whether the mover has a choice; a turn must open with a roll. */
bool pig_may_hold(const PigState *state);

/* Makes a legal action. */
void pig_apply(PigRules rules, PigState *state, PigAction action);

/* Returns how the game stands. */
Outcome pig_judge(PigRules rules, const PigState *state);

/* Lists every roll, then the hold if there is one, and returns how many. */
size_t pig_actions(PigRules rules, const PigState *state,
                   PigAction actions[PIG_MAX_ACTIONS]);

/* Counts the sequences of `depth` actions from `state`. */
uint64_t pig_perft(PigRules rules, const PigState *state, unsigned depth);

#endif
