#include "ai/grid/search/alpha_beta.h"

#include "ai/grid/search/leaf.h"
#include "ai/grid/search/selection.h"

enum {
    MOST_CAPTURE_DEPTH = 6,
    /* The most that one capture by landing is taken to gain. */
    CAPTURE_MARGIN = 350,
    MERIT_SCALE = 32,
    MOST_MERIT = 2048
};

static int search_node(Search *search, const Node *node);

void search_prepare(Search *search, Question *question) {
    search->question = question;
    search->rules = question->game->rules;
    search->knowledge = question->knowledge;
    search->asker = position_mover(grid_game_position(question->game));
    search->salt = random_next(question->random);
    table_reset(&search->table, budget_expected_nodes(&question->budget));
    ordering_reset(&search->ordering, search->rules, search->knowledge);
}

void search_free(Search *search) {
    table_free(&search->table);
    ordering_free(&search->ordering);
}

static bool is_stopped(const Search *search) {
    return search->question->budget.is_spent;
}

/* Returns the score of `after` for the mover at `node`. The turn need not have
 * passed. */
static int search_after(Search *search, const Node *node, const Position *after,
                        int depth, int beta) {
    const int ply = node->ply + 1;
    if (after->mover == node->position->mover)
        return search_node(search,
                           &(Node){after, depth, ply, node->alpha, beta});
    return -search_node(search,
                        &(Node){after, depth, ply, -beta, -node->alpha});
}

int search_action(Search *search, const Node *node, GridAction action,
                  bool is_first, int reduction) {
    Position after = *node->position;
    rules_apply(search->rules, &after, action);
    const int depth = node->depth - 1;
    if (!is_first && depth > 0) {
        const int narrow = node->alpha + 1;
        int score =
            search_after(search, node, &after, depth - reduction, narrow);
        if (score >= narrow && reduction > 0)
            score = search_after(search, node, &after, depth, narrow);
        if (score < narrow || score >= node->beta)
            return score;
    }
    return search_after(search, node, &after, depth, node->beta);
}

static void learn_from_cut(Search *search, const Scan *scan) {
    const Node *node = &scan->node;
    const Side mover = position_mover(node->position);
    const int wanted = MERIT_SCALE * node->depth * node->depth;
    const int merit = wanted < MOST_MERIT ? wanted : MOST_MERIT;
    ordering_learn(&search->ordering, mover, node->ply, scan->best_action,
                   merit);
    for (size_t i = 0; i < scan->quiet_count; i++)
        ordering_learn(&search->ordering, mover, node->ply, scan->quiet[i],
                       -merit);
}

static void scan_actions(Search *search, Scan *scan) {
    Node *node = &scan->node;
    while (scan->picker->count > 0 && !is_stopped(search)) {
        const RankedAction next = pick_next(scan->picker);
        const bool quiet = is_quiet(search, scan, next);
        if (quiet && is_hopeless(search, scan))
            return;
        const int score = search_action(
            search, node, next.action, scan->tried == 0,
            quiet ? late_move_reduction(node->depth, scan->tried) : 0);
        scan->tried++;
        scan->best_score = score > scan->best_score ? score : scan->best_score;
        if (score > node->alpha)
            scan->best_action = next.action;
        if (score >= node->beta) {
            if (node->depth > 0 && !scan->is_forced)
                learn_from_cut(search, scan);
            return;
        }
        node->alpha = score > node->alpha ? score : node->alpha;
        if (quiet && scan->quiet_count < MOST_BLAMED)
            scan->quiet[scan->quiet_count++] = next.action;
    }
}

/* Rolls are averaged as chances, since a win on one face is not worth more for
 * being quick. */
int search_rolls(Search *search, const Node *node) {

    const Node open = {node->position, node->depth, node->ply, -SCORE_INFINITE,
                       SCORE_INFINITE};
    const unsigned faces = rules_die(search->rules);
    double chances = 0;
    int least = SCORE_INFINITE, most = -SCORE_INFINITE;
    for (unsigned face = 1; face <= faces; face++) {
        const GridAction roll = {.kind = GRID_ROLL, .detail = (uint8_t)face};
        const int score = search_action(search, &open, roll, true, 0);
        chances += score_chance(score);
        least = score < least ? score : least;
        most = score > most ? score : most;
    }
    return least > MOST_GUESS   ? least
           : most < -MOST_GUESS ? most
                                : chance_score(chances / faces);
}

/* Past the horizon the mover may stop, or capture if that is better. */
static int search_captures(Search *search, const Node *node) {
    const Knowledge *knowledge = search->knowledge;
    const Position *position = node->position;
    const int guess = guess_score(search, position);
    if (!knowledge->has_lulls || node->depth <= -MOST_CAPTURE_DEPTH ||
        roll_is_due(knowledge, position))
        return guess;
    const bool must_capture = knowledge->must_capture;
    if (!must_capture && !knowledge->captures.beside_enemy &&
        guess + CAPTURE_MARGIN < node->alpha &&
        moves_left(knowledge, position) == 1)
        return guess + CAPTURE_MARGIN;
    if ((guess >= node->beta && !must_capture) ||
        !capture_spots(knowledge, position))
        return guess;
    Scan scan = {.node = *node, .is_forced = true, .best_score = guess};
    scan.picker = pick_among_captures(&search->ordering, position, node->ply);
    if (scan.picker->count == search->ordering.listed.count)
        scan.best_score = -SCORE_INFINITE;
    else if (guess >= node->beta)
        return guess;
    else if (guess > node->alpha)
        scan.node.alpha = guess;
    scan_actions(search, &scan);
    return scan.best_score;
}

/* The table counts a win's length from its own position, not from the root. */
static int shift_win(int score, int plies) {
    return !is_decisive(score) ? score
           : score > 0         ? score + plies
                               : score - plies;
}

static bool is_answered(const Finding *finding, const Node *node, int *score) {
    *score = shift_win(finding->score, -node->ply);
    const bool at_least = finding->bound & BOUND_LOWER;
    const bool at_most = finding->bound & BOUND_UPPER;
    const bool is_proof =
        is_decisive(*score) && (*score > 0 ? at_least : at_most);
    return (finding->depth >= node->depth || is_proof) &&
           ((at_least && *score >= node->beta) ||
            (at_most && *score <= node->alpha) ||
            (at_least && at_most && finding->depth >= node->depth));
}

static void remember(Search *search, const Node *node, uint64_t key,
                     const Scan *scan) {
    const int score = scan->best_score;
    const Bound bound = score >= node->beta    ? BOUND_LOWER
                        : score <= node->alpha ? BOUND_UPPER
                                               : BOUND_EXACT;
    table_store(&search->table, key,
                (Finding){scan->best_action,
                          (int16_t)shift_win(score, node->ply),
                          (uint8_t)node->depth, (uint8_t)bound});
}

static void scan_in_history(Search *search, Scan *scan) {
    Past *past = &search->question->game->past;
    if (search->knowledge->can_repeat)
        past_push(past, scan->node.position);
    scan_actions(search, scan);
    if (search->knowledge->can_repeat)
        past_pop(past);
}

static int search_all(Search *search, const Node *node, bool threatened) {
    const Position *position = node->position;
    const uint64_t key = position_key(search, position);
    const Finding *finding = table_find(&search->table, key);
    int score = 0;
    if (finding && is_answered(finding, node, &score))
        return score;
    Scan scan = {
        .node = *node, .is_forced = threatened, .best_score = -SCORE_INFINITE};
    if (finding)
        scan.best_action = finding->action;
    if (!threatened && node->depth <= PRUNING_DEPTH)
        scan.guess = guess_score(search, position);
    if (is_far_ahead(search, &scan))
        return scan.guess;
    scan.picker = pick_among_all(&search->ordering, position, node->ply,
                                 scan.best_action);
    if (scan.picker->actions[0].action.kind == GRID_ROLL)
        return search_rolls(search, node);
    scan.node.depth += depth_change(search, &scan, finding != NULL);
    scan_in_history(search, &scan);
    if (!is_stopped(search))
        remember(search, node, key, &scan);
    return scan.best_score;
}

static int search_node(Search *search, const Node *node) {
    int score = 0;
    if (is_settled(search, node, &score))
        return score;
    if (!budget_spend(&search->question->budget,
                      search->knowledge->spec ? 1 : PLUG_IN_NODE_COST))
        return 0;
    if (node->ply >= MAX_PLY)
        return guess_score(search, node->position);
    const bool threatened = is_threatened(search, node->position);
    if (node->depth > 0)
        return search_all(search, node, threatened);
    if (!threatened)
        return search_captures(search, node);
    Node full = *node;
    full.depth = 1;
    return search_all(search, &full, true);
}
