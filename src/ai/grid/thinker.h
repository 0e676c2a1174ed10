/* The computer's choice of action in any grid game. */
#ifndef AI_GRID_THINKER_H
#define AI_GRID_THINKER_H

#include "ai/grid/learn/evaluator.h"
#include "ai/grid/learn/study_lengths.h"
#include "ai/grid/score.h"
#include "ai/player.h"
#include "base/task.h"
#include "grid/grid_game.h"

/* An evaluator, and room to search. One thread uses it at a time. */
typedef struct Thinker Thinker;

/* When a search ends, if it is not cancelled or sure first. 0 is no limit. */
typedef struct {
    uint64_t nodes;
    double seconds;
    int depth; /* up to MOST_DEPTH */
    Listener listener;
} Limits;

/* Gives hints: `hard`, with the usual study and a quicker search. */
extern const Player GRID_ADVISER;

/* Returns how long `player` studies a game. `random` need not at all. */
StudyLength thinker_study_length(Player player);

/* Makes a thinker that judges by `evaluator`, which must outlive it, and may be
 * NULL for `random`. */
Thinker *thinker_create(const Evaluator *evaluator);

/* Does nothing with NULL. */
void thinker_free(Thinker *thinker);

/* Has `listener` hear of each later thinker_choose(), as it deepens. */
void thinker_listen(Thinker *thinker, Listener listener);

/* Chooses as `player` would in `game`, which is not over and is left as found.
 * A roll is drawn fairly. But for `time:MS`, the choice depends only on the
 * game, the player and `random`. Once `*cancel` is set it returns at once with
 * some legal action; `cancel` may be NULL. */
Choice thinker_choose(Thinker *thinker, GridGame *game, Player player,
                      Random *random, const atomic_bool *cancel);

/* Like thinker_choose(), for the strongest play within `limits`. A part of
 * any limit on time goes to the solver. */
Choice thinker_search(Thinker *thinker, GridGame *game, Limits limits,
                      Random *random, const atomic_bool *cancel);

#endif
