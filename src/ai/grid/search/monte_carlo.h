/* Choosing an action by Monte Carlo tree search: random games from a tree that
 * grows toward what has gone well, and that proves results where it can. It
 * needs to know nothing about the game. */
#ifndef AI_GRID_SEARCH_MONTE_CARLO_H
#define AI_GRID_SEARCH_MONTE_CARLO_H

#include "ai/grid/search/search_request.h"

typedef struct Branch Branch;

/* Zeroed, it is ready for use. It keeps only its memory between searches. */
typedef struct {
    Branch *branches;
    size_t count, capacity;
    GridActionList listed;
} Tree;

/* Searches until the budget is spent or the result is proven. */
Choice search_tree(Tree *tree, SearchRequest *request);

/* Frees what it points to; the struct itself is the caller's. */
void tree_free(Tree *tree);

#endif
