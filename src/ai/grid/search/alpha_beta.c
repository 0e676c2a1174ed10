#include "ai/grid/search/alpha_beta.h"

#include "ai/grid/solve/puzzle.h"
#include "grid/traits.h"

enum {
    MOST_CAPTURE_DEPTH = 6,
    QUICK_APPLYING = 8, /* as the solver counts it */
    QUICK_TRIALS_A_NODE = 4,
    MERIT_SCALE = 32,
    MOST_MERIT = 2048,
    MOST_BLAMED = 16,
    /* The asker would rather play on than draw from a level position. */
    CONTEMPT = 30,
    POST_BONUS = 250,
    /* Only this near the leaves is anything skipped for the sake of a guess. */
    PRUNING_DEPTH = 4,
    /* A guess this far outside the window, for each ply left, is believed. */
    PRUNING_MARGIN = 80,
    /* The most that one action is taken to add to the guess before it. */
    ACTION_MARGIN = 200,
    LEAST_TRIED = 3,
    /* An action loses a ply for looking this much worse than the best. */
    REDUCING_GAP = 80,
    MOST_GAP_PLIES = 2,
    HISTORY_A_POINT = 128
};

/* A search of one position's actions, under way. */
typedef struct {
    Node node;
    Picker *picker;
    size_t tried;
    int best_score, best_guess;
    GridAction best_action;
    size_t blamed_count;
    GridAction blamed[MOST_BLAMED]; /* actions that were tried in vain */
} Scan;

static int search_node(Search *search, Node *node);

static void note_captures(Search *search, const RuleSpec *spec) {
    const unsigned sorts = spec_sorts(spec);
    bool has_quiet_moves = false;
    search->only_lands = true;
    for (size_t i = 0; spec && i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        has_quiet_moves |= move_is_used(move) && move_may_be_quiet(move);
        search->only_lands &= !move_is_used(move) || !move->captures;
    }
    search->has_trades =
        has_quiet_moves && sorts & SORT_CAPTURE && !(sorts & SORT_CONVERT);
}

void search_prepare(Search *search, SearchRequest *request) {
    const Rules *rules = request->game->rules;
    const RuleSpec *spec = rules_spec(rules);
    search->request = request;
    search->rules = rules;
    search->listing_cost = rules_listing_cost(rules);
    const Costs costs = puzzle_costs(rules, grid_game_position(request->game));
    search->trials_a_node =
        costs.applying > QUICK_APPLYING ? 1 : QUICK_TRIALS_A_NODE;
    search->can_repeat = !rules_die(rules) || spec->end.repetitions;
    search->asker = position_mover(grid_game_position(request->game));
    search->salt = random_next(request->random);
    note_captures(search, spec);
    appraiser_start(&search->appraiser, request->evaluator);
    transpositions_reset(&search->table,
                         budget_expected_nodes(&request->budget));
    ordering_reset(&search->ordering);
}

void search_free(Search *search) {
    transpositions_free(&search->table);
    ordering_free(&search->ordering);
}

static bool is_stopped(const Search *search) {
    return search->request->budget.is_spent;
}

static int result_score(const Search *search, const Position *position,
                        Result result, int ply) {
    const Side mover = position_mover(position);
    if (result != RESULT_DRAW)
        return (result == win_for(mover) ? 1 : -1) * (SCORE_WIN - ply);
    if (search->request->posts)
        return 0;
    return mover == search->asker ? -CONTEMPT : CONTEMPT;
}

/* Whoever could bring a position back once can do so again, so that counts as a
 * draw, with or without a rule that says so. */
static bool is_repeated(const Search *search, const Position *position) {
    return search->can_repeat && position_starts_turn(position) &&
           past_occurrences(&search->request->game->past, position) > 0;
}

static int post_bonus(const Search *search, const Position *position) {
    const Side guard = search->asker;
    const Bitboard posts = search->request->posts;
    const Position *root = grid_game_position(search->request->game);
    const int gained = count_squares(position->pieces[guard] & posts) -
                       count_squares(root->pieces[guard] & posts);
    return POST_BONUS * (position_mover(position) == guard ? gained : -gained);
}

/* Returns the evaluation, with the asker's noise and tastes. */
static int guess_score(Search *search, const Position *position) {
    budget_spend(&search->request->budget, 1);
    int score = odds_score(appraise(&search->appraiser, position));
    if (search->request->posts)
        score += post_bonus(search, position);
    /* The noise belongs to the board, so a second look sees the same. */
    const int noise = search->request->noise;
    const uint64_t bits = scramble(position->pieces[BLUE] * (search->salt | 1) +
                                   position->pieces[RED] + search->salt);
    return as_guess(score - noise +
                    (int)((bits >> 32) * (uint64_t)(2 * noise + 1) >> 32));
}

static int guess_at(Search *search, Node *node) {
    if (node->guess == UNGUESSED)
        node->guess = guess_score(search, node->position);
    return node->guess;
}

static Picker *list_actions(Search *search, const Node *node) {
    budget_spend(&search->request->budget, search->listing_cost);
    return ordering_list(&search->ordering, search->rules, node->position,
                         node->ply);
}

static bool has_captured(const Position *before, const Position *after) {
    const Side enemy = other_side(position_mover(before));
    return after->pieces[enemy] != before->pieces[enemy] &&
           count_squares(after->pieces[enemy]) <
               count_squares(before->pieces[enemy]);
}

/* Returns the score of `next` for the mover at `node`, within the window from
 * the node's alpha to `beta`. The turn need not have passed. */
static int search_next(Search *search, const Node *node, Node *next, int depth,
                       int beta) {
    const bool moves_again = next->position->mover == node->position->mover;
    next->depth = depth;
    next->alpha = moves_again ? node->alpha : -beta;
    next->beta = moves_again ? beta : -node->alpha;
    return moves_again ? search_node(search, next) : -search_node(search, next);
}

int search_action(Search *search, const Node *node, RankedAction ranked,
                  bool is_first, int reduction) {
    Position after = *node->position;
    rules_apply(search->rules, &after, ranked.action);
    const bool keeps_sign =
        ranked.guess == UNGUESSED || after.mover == node->position->mover;
    Node next = {.position = &after,
                 .ply = node->ply + 1,
                 .guess = keeps_sign ? ranked.guess : -ranked.guess};
    const int depth = node->depth - 1;
    if (!is_first && depth > 0) {
        const int narrow = node->alpha + 1;
        int score = search_next(search, node, &next, depth - reduction, narrow);
        if (score >= narrow && reduction > 0)
            score = search_next(search, node, &next, depth, narrow);
        if (score < narrow || score >= node->beta)
            return score;
    }
    return search_next(search, node, &next, depth, node->beta);
}

/* Ranks the actions that are left by what the evaluation thinks of each. */
static void rank_by_guesses(Search *search, Scan *scan) {
    const Node *node = &scan->node;
    for (size_t i = 0; i < scan->picker->count; i++) {
        RankedAction *ranked = &scan->picker->actions[i];
        Position after = *node->position;
        rules_apply(search->rules, &after, ranked->action);
        int guess =
            after.result
                ? as_guess(result_score(search, &after, after.result, 0))
                : guess_score(search, &after);
        guess = after.mover == node->position->mover ? guess : -guess;
        ranked->guess = (int16_t)guess;
        ranked->rank = (int16_t)(guess + ranked->rank / HISTORY_A_POINT);
        scan->best_guess = guess > scan->best_guess ? guess : scan->best_guess;
    }
}

static int whole_log2(size_t number) {
    return 63 - __builtin_clzll(number | 1);
}

/* The later an action comes, and the worse it looks, the less it is searched.
 */
static int reduction_for(const Scan *scan, RankedAction ranked) {
    const int depth = scan->node.depth;
    if (depth < 2 || scan->tried == 0)
        return 0;
    const int lateness =
        whole_log2((size_t)depth) * whole_log2(scan->tried + 1);
    const int gaps = ranked.guess == UNGUESSED
                         ? 0
                         : (scan->best_guess - ranked.guess) / REDUCING_GAP;
    const int reduction =
        (lateness + 1) / 3 + (gaps < MOST_GAP_PLIES ? gaps : MOST_GAP_PLIES);
    return reduction < depth - 1 ? reduction : depth - 1;
}

/* While every action so far loses, none is hopeless: a loss must be proven. */
static bool is_hopeless(const Scan *scan, RankedAction ranked) {
    const Node *node = &scan->node;
    if (node->depth <= 0 || node->depth > PRUNING_DEPTH ||
        scan->best_score < -MOST_GUESS)
        return false;
    if (ranked.guess != UNGUESSED)
        return ranked.guess + PRUNING_MARGIN * (node->depth - 1) <= node->alpha;
    return ranked.rank < RANK_SHARP && scan->tried >= LEAST_TRIED &&
           node->guess != UNGUESSED &&
           node->guess + ACTION_MARGIN <= node->alpha;
}

static void learn_from_cut(Search *search, const Scan *scan) {
    const Node *node = &scan->node;
    const Side mover = position_mover(node->position);
    const int wanted = MERIT_SCALE * node->depth * node->depth;
    const int merit = wanted < MOST_MERIT ? wanted : MOST_MERIT;
    ordering_learn(&search->ordering, mover, node->ply, scan->best_action,
                   merit);
    for (size_t i = 0; i < scan->blamed_count; i++)
        ordering_learn(&search->ordering, mover, node->ply, scan->blamed[i],
                       -merit);
}

/* Searches one action, and tells whether any more need be. */
static bool try_action(Search *search, Scan *scan, RankedAction ranked) {
    Node *node = &scan->node;
    const int score = search_action(search, node, ranked, scan->tried == 0,
                                    reduction_for(scan, ranked));
    scan->tried++;
    scan->best_score = score > scan->best_score ? score : scan->best_score;
    if (score > node->alpha) {
        scan->best_action = ranked.action;
        node->alpha = score;
    }
    if (score >= node->beta && node->depth > 0)
        learn_from_cut(search, scan);
    if (scan->blamed_count < MOST_BLAMED)
        scan->blamed[scan->blamed_count++] = ranked.action;
    return score < node->beta && !is_stopped(search);
}

/* The action that was best before often settles the matter by itself. At the
 * last ply, to guess at an action costs as much as to search it. */
static void scan_actions(Search *search, Scan *scan) {
    RankedAction ranked;
    if (pick_out(scan->picker, scan->best_action, &ranked) &&
        !try_action(search, scan, ranked))
        return;
    if (scan->node.depth != 1 && scan->picker->count > 1)
        rank_by_guesses(search, scan);
    while (scan->picker->count > 0) {
        ranked = pick_next(scan->picker);
        if (is_hopeless(scan, ranked) || !try_action(search, scan, ranked))
            return;
    }
}

/* Rolls are averaged as chances, since a win on one face is not worth more for
 * being quick. */
int search_rolls(Search *search, const Node *node) {
    Node open = *node;
    open.alpha = -SCORE_INFINITE;
    open.beta = SCORE_INFINITE;
    const unsigned faces = rules_die(search->rules);
    double chances = 0;
    int least = SCORE_INFINITE, most = -SCORE_INFINITE;
    for (unsigned face = 1; face <= faces; face++) {
        const RankedAction roll = {{.kind = GRID_ROLL, .detail = (uint8_t)face},
                                   .guess = UNGUESSED};
        const int score = search_action(search, &open, roll, true, 0);
        chances += score_chance(score);
        least = score < least ? score : least;
        most = score > most ? score : most;
    }
    return least > MOST_GUESS   ? least
           : most < -MOST_GUESS ? most
                                : chance_score(chances / faces);
}

static void keep_captures_only(Search *search, const Position *position,
                               Picker *picker) {
    size_t kept = 0;
    for (size_t i = 0; i < picker->count; i++) {
        const GridAction action = picker->actions[i].action;
        if (!changes_board(action) ||
            (search->only_lands &&
             !has_square(position->pieces[!position->mover], action.to)))
            continue;
        Position after = *position;
        rules_apply(search->rules, &after, action);
        if (has_captured(position, &after))
            picker->actions[kept++] = picker->actions[i];
    }
    budget_spend(&search->request->budget,
                 search->only_lands ? 0
                                    : picker->count / search->trials_a_node);
    picker->count = kept;
}

/* Past the horizon the mover may stop, or capture if that is better. */
static int search_captures(Search *search, Node *node) {
    const int guess = guess_at(search, node);
    if (!search->has_trades || guess >= node->beta ||
        node->depth <= -MOST_CAPTURE_DEPTH ||
        guess + ACTION_MARGIN < node->alpha)
        return guess;
    Scan scan = {.node = *node,
                 .picker = list_actions(search, node),
                 .best_score = guess};
    keep_captures_only(search, node->position, scan.picker);
    scan.node.alpha = guess > node->alpha ? guess : node->alpha;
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
    if (search->can_repeat)
        past_push(past, scan->node.position);
    scan_actions(search, scan);
    if (search->can_repeat)
        past_pop(past);
}

/* Tells whether the mover is so far ahead that no action need be tried. */
static bool is_far_ahead(Search *search, Node *node) {
    return node->depth <= PRUNING_DEPTH && node->beta - node->alpha == 1 &&
           !is_decisive(node->beta) &&
           guess_at(search, node) - PRUNING_MARGIN * node->depth >= node->beta;
}

static int search_all(Search *search, Node *node) {
    const Position *position = node->position;
    const uint64_t key = position_hash(position);
    const StoredScore *stored = transpositions_find(&search->table, key);
    int score = 0;
    if (stored && is_answered(stored, node, &score))
        return score;
    const GridAction favourite = stored ? stored->action : (GridAction){0};
    if (is_far_ahead(search, node))
        return node->guess;
    Scan scan = {.node = *node,
                 .picker = list_actions(search, node),
                 .best_score = -SCORE_INFINITE,
                 .best_guess = -SCORE_INFINITE,
                 .best_action = favourite};
    if (scan.picker->count == 0)
        return result_score(search, position,
                            rules_judge(search->rules, position, NULL).result,
                            node->ply);
    if (scan.picker->actions[0].action.kind == GRID_ROLL)
        return search_rolls(search, node);
    /* A forced action costs no depth. */
    scan.node.depth +=
        scan.picker->count == 1 && node->ply < 2 * search->root_depth;
    scan_in_history(search, &scan);
    if (!is_stopped(search))
        remember(search, node, key, &scan);
    return scan.best_score;
}

static int search_node(Search *search, Node *node) {
    const Position *position = node->position;
    if (position->result)
        return result_score(search, position, position->result, node->ply);
    if (is_repeated(search, position))
        return result_score(search, position, RESULT_DRAW, node->ply);
    if (is_stopped(search))
        return 0;
    if (node->ply >= MAX_PLY)
        return guess_at(search, node);
    return node->depth > 0 ? search_all(search, node)
                           : search_captures(search, node);
}
