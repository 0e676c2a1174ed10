#include "ai/grid/search/alpha_beta.h"

#include "ai/grid/knowledge/evaluate.h"

enum {
    MOST_CAPTURE_DEPTH = 6,
    /* The most that one capture by landing is taken to gain. */
    CAPTURE_MARGIN = 350,
    MERIT_SCALE = 32,
    MOST_MERIT = 2048,
    MOST_BLAMED = 16,
    /* The asker would rather play on than draw from a level position. */
    CONTEMPT = 30,
    GUARD_BONUS = 250,
    /* Only this near the leaves is anything skipped for the sake of a guess. */
    PRUNING_DEPTH = 4,
    /* A guess this far outside the window, for each ply left, is believed. */
    PRUNING_MARGIN = 60,
    LEAST_TRIED = 8,
    UNKNOWN_DEPTH = 4
};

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

static int search_node(Search *search, const Node *node);

void search_prepare(Search *search, SearchRequest *request) {
    search->request = request;
    search->rules = request->game->rules;
    search->knowledge = request->knowledge;
    search->asker = position_mover(grid_game_position(request->game));
    search->salt = random_next(request->random);
    transpositions_reset(&search->table,
                         budget_expected_nodes(&request->budget));
    ordering_reset(&search->ordering, search->rules, search->knowledge);
}

void search_free(Search *search) {
    transpositions_free(&search->table);
    ordering_free(&search->ordering);
}

static int draw_score(const Search *search, const Position *position) {
    if (search->request->guards)
        return 0;
    return position_mover(position) == search->asker ? -CONTEMPT : CONTEMPT;
}

/* Tells whether the game is over, as good as won, or back at an earlier
 * position, and if so sets `*score`. */
static bool is_settled(const Search *search, const Node *node, int *score) {
    const Position *position = node->position;
    const Side mover = position_mover(position);
    const Result result = rules_judge(search->rules, position, NULL).result;
    /* Whoever could bring a position back once can do so again, so that counts
     * as a draw, with or without a rule that says so. */
    if (result == RESULT_DRAW ||
        (result == RESULT_NONE && search->knowledge->can_repeat &&
         position_starts_turn(position) &&
         past_occurrences(&search->request->game->past, position) > 0))
        *score = draw_score(search, position);
    else if (result != RESULT_NONE)
        *score = (result == win_for(mover) ? 1 : -1) * (SCORE_WIN - node->ply);
    else if (position->chain == NO_SQUARE &&
             can_score(search->knowledge, position, mover))
        *score = SCORE_WIN - node->ply - 1;
    else
        return false;
    return true;
}

static int guard_bonus(const Search *search, const Position *position) {
    const Side guard = search->asker;
    const Bitboard posts = search->knowledge->sides[other_side(guard)].goal;
    const Position *root = grid_game_position(search->request->game);
    const int gained = count_squares(position->pieces[guard] & posts) -
                       count_squares(root->pieces[guard] & posts);
    return GUARD_BONUS * (position_mover(position) == guard ? gained : -gained);
}

/* Returns the evaluation, with the asker's noise and tastes. */
static int guess_score(const Search *search, const Position *position) {
    if (search->knowledge->is_blind)
        return 0;
    int score = evaluate(search->knowledge, position);
    if (search->request->guards)
        score += guard_bonus(search, position);
    /* The noise belongs to the board, so a second look sees the same. */
    const int noise = search->request->noise;
    const uint64_t bits = scramble(position->pieces[BLUE] * (search->salt | 1) +
                                   position->pieces[RED] + search->salt);
    return as_guess(score - noise +
                    (int)((bits >> 32) * (uint64_t)(2 * noise + 1) >> 32));
}

/* Tells whether the opponent is about to win unless the next move stops it. */
static bool is_threatened(const Search *search, const Position *position) {
    const Knowledge *knowledge = search->knowledge;
    return can_score(knowledge, position,
                     other_side(position_mover(position))) &&
           !roll_is_due(knowledge, position) &&
           moves_left(knowledge, position) == 1;
}

/* Tells whether the mover is so far ahead that no action need be tried. */
static bool is_far_ahead(const Search *search, const Scan *scan) {
    const Node *node = &scan->node;
    return !scan->is_forced && node->depth <= PRUNING_DEPTH &&
           search->knowledge->has_lulls && node->beta - node->alpha == 1 &&
           !search->knowledge->must_capture && !is_decisive(node->beta) &&
           scan->guess - PRUNING_MARGIN * node->depth >= node->beta;
}

/* A forced reply costs no depth. A position that the last, shallower search
 * never met is unlikely to matter, and gets less. */
static int depth_change(const Search *search, const Scan *scan, bool is_known) {
    if (scan->is_forced || scan->picker->count == 1)
        return scan->node.ply + 1 < search->root_depth;
    return -(!is_known && scan->node.depth >= UNKNOWN_DEPTH &&
             !search->knowledge->is_blind);
}

/* Tells whether an action is of the ordinary kind that may be shortened. */
static bool is_quiet(const Search *search, const Scan *scan,
                     RankedAction ranked) {
    const Knowledge *knowledge = search->knowledge;
    return !scan->is_forced && !knowledge->is_blind &&
           (ranked.rank < RANK_SHARP || !knowledge->has_lulls);
}

/* While every move so far loses, none is hopeless: a loss must be proven. */
static bool is_hopeless(const Search *search, const Scan *scan) {
    const int depth = scan->node.depth;
    return search->knowledge->has_lulls && depth <= PRUNING_DEPTH &&
           scan->best_score >= -MOST_GUESS &&
           ((int)scan->tried >= LEAST_TRIED + 4 * depth * depth ||
            scan->guess + PRUNING_MARGIN * (depth + 1) <= scan->node.alpha);
}

static int whole_log2(size_t number) {
    return 63 - __builtin_clzll(number | 1);
}

/* Returns by how much to shorten the search of a quiet move, after `tried`
 * others. */
static int late_move_reduction(int depth, size_t tried) {
    if (depth < 2 || tried < 2)
        return 0;
    const int reduction =
        (whole_log2((size_t)depth) * whole_log2(tried) + 2) / 3;
    return reduction < depth - 1 ? reduction : depth - 1;
}

static bool is_stopped(const Search *search) {
    return search->request->budget.is_spent;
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

static bool is_answered(const StoredScore *stored, const Node *node,
                        int *score) {
    *score = shift_win(stored->score, -node->ply);
    const bool at_least = stored->bound & BOUND_LOWER;
    const bool at_most = stored->bound & BOUND_UPPER;
    const bool is_proof =
        is_decisive(*score) && (*score > 0 ? at_least : at_most);
    return (stored->depth >= node->depth || is_proof) &&
           ((at_least && *score >= node->beta) ||
            (at_most && *score <= node->alpha) ||
            (at_least && at_most && stored->depth >= node->depth));
}

static void remember(Search *search, const Node *node, uint64_t key,
                     const Scan *scan) {
    const int score = scan->best_score;
    const Bound bound = score >= node->beta    ? BOUND_LOWER
                        : score <= node->alpha ? BOUND_UPPER
                                               : BOUND_EXACT;
    transpositions_store(&search->table, key,
                         (StoredScore){scan->best_action,
                                       (int16_t)shift_win(score, node->ply),
                                       (uint8_t)node->depth, (uint8_t)bound});
}

static void scan_in_history(Search *search, Scan *scan) {
    Past *past = &search->request->game->past;
    if (search->knowledge->can_repeat)
        past_push(past, scan->node.position);
    scan_actions(search, scan);
    if (search->knowledge->can_repeat)
        past_pop(past);
}

static int search_all(Search *search, const Node *node, bool threatened) {
    const Position *position = node->position;
    const uint64_t key = position_hash(position);
    const StoredScore *stored = transpositions_find(&search->table, key);
    int score = 0;
    if (stored && is_answered(stored, node, &score))
        return score;
    Scan scan = {
        .node = *node, .is_forced = threatened, .best_score = -SCORE_INFINITE};
    if (stored)
        scan.best_action = stored->action;
    if (!threatened && node->depth <= PRUNING_DEPTH)
        scan.guess = guess_score(search, position);
    if (is_far_ahead(search, &scan))
        return scan.guess;
    scan.picker = pick_among_all(&search->ordering, position, node->ply,
                                 scan.best_action);
    if (scan.picker->actions[0].action.kind == GRID_ROLL)
        return search_rolls(search, node);
    scan.node.depth += depth_change(search, &scan, stored != NULL);
    scan_in_history(search, &scan);
    if (!is_stopped(search))
        remember(search, node, key, &scan);
    return scan.best_score;
}

static int search_node(Search *search, const Node *node) {
    int score = 0;
    if (is_settled(search, node, &score))
        return score;
    if (!budget_spend(&search->request->budget,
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
