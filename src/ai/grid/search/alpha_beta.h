/* The score of a position by alpha-beta search to a given depth. It skips and
 * shortens unlikely lines, but never in a way that makes a proof false. */
#ifndef AI_GRID_SEARCH_ALPHA_BETA_H
#define AI_GRID_SEARCH_ALPHA_BETA_H

#include "ai/grid/search/ordering.h"
#include "ai/grid/search/search_request.h"
#include "ai/grid/search/transpositions.h"

/* Zeroed, it is ready for search_prepare(). */
typedef struct {
    SearchRequest *request;
    const Rules *rules;
    Appraiser appraiser;
    unsigned listing_cost;
    unsigned trials_a_node; /* actions that can be made in the time of one */
    bool can_repeat;        /* a player can bring an earlier position back */
    bool
        has_trades; /* captures come now and then, so search waits for a lull */
    bool only_lands; /* on what it captures */
    Side asker;
    uint64_t salt;  /* makes this search's noise its own */
    int root_depth; /* of the current iteration */
    Transpositions table;
    Ordering ordering;
} Search;

typedef struct {
    const Position *position;
    int depth; /* actions still to look ahead; below 0, only captures */
    int ply;   /* actions since the root */
    /* A score outside these is only a bound on the true one. */
    int alpha, beta;
    int guess; /* the evaluation, or UNGUESSED */
} Node;

/* Returns the score for an evaluator's value: odds of e to 1 are 73%. */
static inline int odds_score(int value) {
    return (int)((int64_t)value * 230 / VALUE_UNIT);
}

/* Forgets earlier searches, and gets ready to answer `request`. */
void search_prepare(Search *search, SearchRequest *request);

/* Returns the score of an action for the mover at `node`, which is meaningless
 * once the budget is spent. Unless the action is the first to be tried, a quick
 * look, shortened by `reduction`, may dismiss it. */
int search_action(Search *search, const Node *node, RankedAction ranked,
                  bool is_first, int reduction);

/* Returns the score at a node where a roll is due. */
int search_rolls(Search *search, const Node *node);

/* Frees what it points to; the struct itself is the caller's. */
void search_free(Search *search);

#endif
