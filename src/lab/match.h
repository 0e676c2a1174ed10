/* Many games between two computer players, on the grid or at Pig. */
#ifndef LAB_MATCH_H
#define LAB_MATCH_H

#include "ai/pig/solver.h"
#include "ai/player.h"
#include "base/progress.h"
#include "grid/rules.h"
#include "lab/tally.h"

enum { USUAL_MAX_MOVES = 1000, MOST_MAX_MOVES = 1000000 };

typedef struct {
    const Rules *rules; /* NULL for Pig */
    Position start;
    PigRules pig;
    PigState pig_start;
    const PigSolution *solution; /* only `optimal` needs it */
    Player players[SIDE_COUNT];
    uint64_t seed;
    uint64_t first_game, games;
    uint32_t max_moves;
    unsigned threads; /* 0 for every core */

    /* If not NULL, is given each game, in order, on one thread at a time. It
     * returns false to end the match. */
    bool (*on_game)(uint64_t number, const GameRecord *game);
} MatchPlan;

/* Tells whether the games need search, and so take more than microseconds. */
bool match_has_thought(const MatchPlan *plan);

/* Plays the games and adds them to `tally`, which starts empty. A game depends
 * on the seed and its number, never on the threads or the other games. After a
 * cancel the tally holds the first few. `progress` and `cancel` may be NULL. */
void match_run(const MatchPlan *plan, Tally *tally, Progress *progress,
               const atomic_bool *cancel);

#endif
