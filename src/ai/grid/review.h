/* The coach's eye for grid games: how a position stands, what to play in it,
 * and whether an action was a mistake. A false accusation is worse than a miss,
 * so a mistake needs a proof, or searches that agree on a large fall. */
#ifndef AI_GRID_REVIEW_H
#define AI_GRID_REVIEW_H

#include "ai/grid/learn/evaluator.h"
#include "ai/grid/reason.h"
#include "base/task.h"
#include "grid/grid_game.h"

/* It keeps its proofs, so every game given to it must have the same rules. One
 * thread uses it at a time. */
typedef struct Reviewer Reviewer;

/* About 0.03, 0.12 and 0.25 seconds of work. */
typedef enum { LOOK_NONE, LOOK_QUICK, LOOK_HINT, LOOK_THOROUGH } Look;

typedef struct {
    Look look;
    Side mover;
    Advice best; /* has no action once the game is over */
} Outlook;

typedef enum {
    MISTAKE_NONE,
    MISTAKE_SLIP,       /* the chances fell a long way */
    MISTAKE_MISSED_WIN, /* a win was proved before it */
    MISTAKE_LOSES       /* a loss is proved after it */
} MistakeKind;

typedef struct {
    MistakeKind kind;
    GridAction played;
    Reason better;
    Reason reply; /* if `has_reply`: the opponent's best answer */
    bool has_reply;
    double chance; /* that the action left its maker */
} Mistake;

/* Makes a reviewer that judges by `evaluator`, which must outlive it. */
Reviewer *reviewer_create(const Evaluator *evaluator);

/* Does nothing with NULL. */
void reviewer_free(Reviewer *reviewer);

/* These three leave `game` as found. After `*cancel` is set they return soon,
 * with an answer that is of no use; `cancel` may be NULL. */

/* Returns how the last position of `game` stands. */
Outlook review_position(Reviewer *reviewer, GridGame *game, Look look,
                        const atomic_bool *cancel);

/* Returns a good action, with its reason, where the mover has one to choose. */
Reason review_hint(Reviewer *reviewer, GridGame *game,
                   const atomic_bool *cancel);

/* Judges the last action of `game`, given thorough outlooks on each side of it.
 */
Mistake review_action(Reviewer *reviewer, GridGame *game, const Outlook *before,
                      const Outlook *after, const atomic_bool *cancel);

/* Returns the share of the points that `side` may expect. */
double outlook_chance(const Outlook *outlook, Side side);

/* Tells whether `played` may be a mistake, and so is worth a thorough look. */
bool review_suspects(GridAction played, const Outlook *before,
                     const Outlook *after);

#endif
