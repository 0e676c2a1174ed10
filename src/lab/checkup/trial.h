/* A series of games between two players, which asks one question of the rules
 * and stops when it is answered or its work is used up. */
#ifndef LAB_CHECKUP_TRIAL_H
#define LAB_CHECKUP_TRIAL_H

#include "ai/player.h"
#include "lab/checkup/copycat.h"
#include "lab/checkup/notes.h"
#include "lab/tally.h"

typedef struct Trial Trial;

typedef struct {
    Player subject, opponent;
    Skill subject_skill, opponent_skill; /* which studies they play by */
    Side side;                           /* the subject's */
    bool alternates;                     /* the seats, from game to game */
    bool plays_to_win;     /* the subject does not vary its opening */
    bool is_unseeded;      /* the games are the same under every seed */
    Copycat copycat;       /* for a `mirror` subject */
    uint32_t max_moves;    /* 0 for that of the budget */
    double portion;        /* of the check-up's work, at most */
    uint64_t wanted_games; /* even if fewer would answer the question */
    /* Tells whether more games would add nothing. If NULL, they never do. */
    bool (*is_settled)(const Trial *trial);
    unsigned concerns; /* a bit for each FindingKind that it bears on */
} TrialPlan;

typedef struct {
    GameRecord record;
    Side side;           /* the subject's */
    bool kept_trick;     /* a `guard` or `mirror` subject played as one */
    uint32_t turns;      /* of both sides */
    uint32_t decided_at; /* actions until a side took the lead for good */
} TrialGame;

struct Trial {
    TrialPlan plan;
    uint64_t seed;
    Tally tally;
    uint64_t won, lost; /* by the subject */
    uint64_t tricks_kept;
    uint64_t tricks_held; /* kept, and not lost */
    uint64_t turns;
    uint64_t long_games; /* by most_turns_each() */
    uint64_t nodes;      /* searched by both players */
    Notes notes;
    TrialGame *games; /* as many as the tally has; the owner's to free() */
    size_t capacity;
};

/* Says whether a game would do as an example. */
typedef bool GameFilter(const TrialGame *game);

/* Returns the turns for each side beyond which a game from `start` is long. */
uint32_t most_turns_each(const Position *start);

/* Plays a trial, in place of any games that it had. */
void trial_run(Trial *trial, TrialPlan plan, WorkBudget *budget);

/* Plays more games of a trial, for another `portion` of the work. */
void trial_extend(Trial *trial, double portion, WorkBudget *budget);

/* Returns the length that `fraction` of the games do not exceed. */
uint32_t trial_length_at(const Trial *trial, double fraction);

/* Returns the share of the games that were still going after `length`. */
Share trial_outlasting(const Trial *trial, uint32_t length);

/* Returns the subject's share of the games that had a winner. */
static inline Share trial_wins(const Trial *trial) {
    return tally_of_decided(&trial->tally, trial->won);
}

/* Returns a mean, or 0 if there were no occasions. */
static inline double per(uint64_t count, uint64_t occasions) {
    return occasions ? (double)count / (double)occasions : 0;
}

/* Returns the mean number of turns that each side had in a game: at least 1, if
 * there were any. */
double trial_turns_each(const Trial *trial);

/* Plays again, into `example`, the game of the most usual length among those
 * that `filter` accepts, or among all if it accepts none or is NULL. */
const TrialGame *trial_replay(const Trial *trial, GameFilter *filter,
                              const WorkBudget *budget, GridGame *example);

#endif
