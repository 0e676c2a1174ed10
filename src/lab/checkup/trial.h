/* A series of games between two players, which asks one question of the rules
 * and stops when it is answered or its work is used up. */
#ifndef LAB_CHECKUP_TRIAL_H
#define LAB_CHECKUP_TRIAL_H

#include "ai/player.h"
#include "lab/checkup/notes.h"
#include "lab/checkup/work_budget.h"
#include "lab/tally.h"

typedef struct Trial Trial;

typedef struct {
    Player subject, opponent;
    Side side;             /* the subject's */
    bool alternates;       /* the seats, from game to game */
    uint32_t max_moves;    /* 0 for that of the check-up */
    double portion;        /* of the check-up's work, at most... */
    uint64_t fewest_games; /* ...unless these take more */
    /* Tells whether more games would add nothing. May be NULL. */
    bool (*is_settled)(const Trial *trial);
} TrialPlan;

typedef struct {
    GameRecord record;
    Side side;       /* the subject's */
    bool kept_trick; /* a `guard` or `mirror` subject played as one */
} TrialGame;

struct Trial {
    TrialPlan plan;
    uint64_t seed;
    Tally tally;
    uint64_t won, lost; /* by the subject */
    uint64_t tricks_kept;
    uint64_t nodes; /* searched by both players */
    Notes notes;
    TrialGame *games; /* as many as the tally has; the owner's to free() */
    size_t capacity;
};

/* Says whether a game would do as an example. */
typedef bool GameFilter(const TrialGame *game);

/* Plays a trial, which starts zeroed. */
void trial_run(Trial *trial, TrialPlan plan, WorkBudget *budget);

/* Plays more games of a trial, for another `portion` of the work. */
void trial_extend(Trial *trial, double portion, WorkBudget *budget);

/* Returns the length that `fraction` of the games do not exceed. */
uint32_t trial_length_at(const Trial *trial, double fraction);

/* Plays again, into `example`, the game of the most usual length among those
 * that `filter` accepts, or among all if it accepts none or is NULL. */
void trial_replay(const Trial *trial, GameFilter *filter,
                  const WorkBudget *budget, GridGame *example);

#endif
