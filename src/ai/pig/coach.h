/* What a game of Pig owed to the dice, and what to its players' decisions. */
#ifndef AI_PIG_COACH_H
#define AI_PIG_COACH_H

#include "ai/pig/solver.h"

enum { MAX_COSTLY_DECISIONS = 3 };

typedef struct {
    size_t index; /* of the action in the game */
    PigState state;
    bool held;   /* what was done; the other choice was better */
    double cost; /* the chance of winning that it gave away */
} CostlyDecision;

typedef struct {
    double lost_to_decisions;
    size_t costly_count;
    CostlyDecision costliest[MAX_COSTLY_DECISIONS]; /* the worst first */
} SideReview;

/* start_chance + luck + skill is Blue's chance after the last action. */
typedef struct {
    double start_chance, luck, skill;
    SideReview sides[SIDE_COUNT];
} PigReview;

/* Reviews the `count` actions that were played from `start`. */
PigReview review_pig_game(const PigSolution *solution, const PigState *start,
                          const PigAction *actions, size_t count);

#endif
