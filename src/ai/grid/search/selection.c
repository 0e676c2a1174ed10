#include "ai/grid/search/selection.h"

enum {
    /* A guess this far outside the window, for each ply left, is believed. */
    PRUNING_MARGIN = 60,
    LEAST_TRIED = 8,
    UNKNOWN_DEPTH = 4
};

bool is_far_ahead(const Search *search, const Scan *scan) {
    const Node *node = &scan->node;
    return !scan->is_forced && node->depth <= PRUNING_DEPTH &&
           search->knowledge->has_lulls && node->beta - node->alpha == 1 &&
           !search->knowledge->must_capture && !is_decisive(node->beta) &&
           scan->guess - PRUNING_MARGIN * node->depth >= node->beta;
}

/* A forced reply costs no depth. A position that the last, shallower search
 * never met is unlikely to matter, and gets less. */
int depth_change(const Search *search, const Scan *scan, bool is_known) {
    if (scan->is_forced || scan->picker->count == 1)
        return scan->node.ply + 1 < search->root_depth;
    return -(!is_known && scan->node.depth >= UNKNOWN_DEPTH &&
             !search->knowledge->is_blind);
}

bool is_quiet(const Search *search, const Scan *scan, RankedAction ranked) {
    const Knowledge *knowledge = search->knowledge;
    return !scan->is_forced && !knowledge->is_blind &&
           (ranked.rank < RANK_SHARP || !knowledge->has_lulls);
}

/* While every move so far loses, none is hopeless: a loss must be proven. */
bool is_hopeless(const Search *search, const Scan *scan) {
    const int depth = scan->node.depth;
    return search->knowledge->has_lulls && depth <= PRUNING_DEPTH &&
           scan->best_score >= -MOST_GUESS &&
           ((int)scan->tried >= LEAST_TRIED + 4 * depth * depth ||
            scan->guess + PRUNING_MARGIN * (depth + 1) <= scan->node.alpha);
}

static int whole_log2(size_t number) {
    return 63 - __builtin_clzll(number | 1);
}

int late_move_reduction(int depth, size_t tried) {
    if (depth < 2 || tried < 2)
        return 0;
    const int reduction =
        (whole_log2((size_t)depth) * whole_log2(tried) + 2) / 3;
    return reduction < depth - 1 ? reduction : depth - 1;
}
