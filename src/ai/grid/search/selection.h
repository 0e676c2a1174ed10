/* Which lines search skips, shortens or extends. */
#ifndef AI_GRID_SEARCH_SELECTION_H
#define AI_GRID_SEARCH_SELECTION_H

#include "ai/grid/search/alpha_beta.h"

/* Only this near the leaves is anything skipped for the sake of a guess. */
enum { PRUNING_DEPTH = 4, MOST_BLAMED = 16 };

/* A search of one position's actions, under way. */
typedef struct {
    Node node;
    Picker *picker;
    bool is_forced; /* by a threat or the rules, so every reply counts */
    int guess;
    size_t tried;
    int best_score;
    GridAction best_action;
    size_t quiet_count;
    GridAction quiet[MOST_BLAMED]; /* moves that were tried in vain */
} Scan;

/* Tells whether the mover is so far ahead that no action need be tried. */
bool is_far_ahead(const Search *search, const Scan *scan);

/* Returns how much deeper than planned to search the actions, or if negative,
 * how much less. `is_known` tells whether the table had the position. */
int depth_change(const Search *search, const Scan *scan, bool is_known);

/* Tells whether an action is of the ordinary kind that may be shortened. */
bool is_quiet(const Search *search, const Scan *scan, RankedAction ranked);

/* Tells whether the quiet moves that are left may all be skipped. */
bool is_hopeless(const Search *search, const Scan *scan);

/* Returns by how much to shorten the search of a quiet move, after `tried`
 * others. */
int late_move_reduction(int depth, size_t tried);

#endif
