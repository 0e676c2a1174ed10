#include "ai/grid/search/monte_carlo.h"

#include "ai/grid/candidates.h"
#include "ai/grid/score.h"
#include "base/memory.h"

enum {
    MOST_BRANCHES = 300000, /* 7 MB, after which the tree stops growing */
    VISITS_BEFORE_GROWING = 2,
    LONGEST_PLAYOUT = 400,
    QUICK_ACTIONS_A_NODE = 8,
    /* Slow playouts are cut short, so that there can be at least so many. */
    LEAST_PLAYOUTS = 800
};

static const float EXPLORATION = 0.25F;
/* Means that put a branch first, and last, in the choice of what to try. */
static const float UNTRIED = 1000, REFUTED = -1;

struct Branch {
    GridAction action;
    uint32_t first_child, visits;
    uint16_t child_count;
    uint8_t proven; /* a Result */
    float mean;     /* of the points of whoever made the action */
    float doubt;    /* 1 / sqrt(visits) */
};

typedef struct {
    Tree *tree;
    SearchRequest *request;
    const Rules *rules;
    uint32_t playout_limit;
    int deepest;
} Walk;

static float blue_points(Result result) {
    return result == RESULT_BLUE ? 1 : result == RESULT_RED ? 0 : 0.5F;
}

static float points_for(Side side, float blue) {
    return side == BLUE ? blue : 1 - blue;
}

static void spend_actions(Walk *walk, uint32_t actions) {
    budget_spend(&walk->request->budget,
                 walk->request->knowledge->spec
                     ? 1 + actions / QUICK_ACTIONS_A_NODE
                     : (uint64_t)PLUG_IN_NODE_COST * actions + 1);
}

/* All that is known of a plug-in's game is that a player with no move loses.
 * Pieces tend to bring moves, so they count too. */
static float guess_blue_points(Walk *walk, const Position *position) {
    if (walk->request->knowledge->spec)
        return blue_points(RESULT_DRAW);
    float assets[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++) {
        Position turned = *position;
        turned.mover = (uint8_t)side;
        rules_actions(walk->rules, &turned, &walk->tree->listed);
        assets[side] = (float)(walk->tree->listed.count + 1) *
                       (float)(count_squares(position->pieces[side]) + 1);
    }
    spend_actions(walk, SIDE_COUNT);
    return assets[BLUE] / (assets[BLUE] + assets[RED]);
}

static float play_out(Walk *walk, Position *position) {
    const Playout playout =
        rules_playout(walk->rules, position, NULL, walk->request->random,
                      walk->playout_limit);
    spend_actions(walk, playout.length);
    return is_over(playout.outcome) ? blue_points(playout.outcome.result)
                                    : guess_blue_points(walk, position);
}

static void grow(Tree *tree, size_t index, const GridActionList *actions) {
    tree->branches = reserve(tree->branches, &tree->capacity,
                             tree->count + actions->count, sizeof(Branch));
    tree->branches[index].first_child = (uint32_t)tree->count;
    tree->branches[index].child_count = (uint16_t)actions->count;
    for (size_t i = 0; i < actions->count; i++)
        tree->branches[tree->count++] =
            (Branch){.action = actions->actions[i], .mean = UNTRIED};
}

static void grow_if_due(Walk *walk, size_t index, const Position *position) {
    Tree *tree = walk->tree;
    const Branch *branch = &tree->branches[index];
    if (branch->child_count > 0 || branch->visits < VISITS_BEFORE_GROWING ||
        tree->count >= MOST_BRANCHES)
        return;
    rules_actions(walk->rules, position, &tree->listed);
    shuffle_actions(&tree->listed, walk->request->random);
    spend_actions(walk, 1);
    grow(tree, index, &tree->listed);
}

static size_t select_child(const Walk *walk, const Branch *parent) {
    const Branch *children = &walk->tree->branches[parent->first_child];
    if (children->action.kind == GRID_ROLL)
        return parent->first_child +
               random_below(walk->request->random, parent->child_count);
    const float urge = EXPLORATION * sqrtf(sqrtf((float)parent->visits));
    size_t best = 0;
    float best_promise = -UNTRIED;
    for (size_t i = 0; i < parent->child_count; i++) {
        const float promise = children[i].mean + urge * children[i].doubt;
        best = promise > best_promise ? i : best;
        best_promise = promise > best_promise ? promise : best_promise;
    }
    return parent->first_child + best;
}

/* Returns what the children prove of their parent, where `mover` chooses. */
static Result proof_from(const Tree *tree, const Branch *parent, Side mover) {
    const Branch *children = &tree->branches[parent->first_child];
    size_t counts[RESULT_DRAW + 1] = {0};
    for (size_t i = 0; i < parent->child_count; i++)
        counts[children[i].proven]++;
    if (counts[children->proven] == parent->child_count)
        return (Result)children->proven;
    if (children->action.kind == GRID_ROLL)
        return RESULT_NONE;
    return counts[win_for(mover)] ? win_for(mover)
           : counts[RESULT_NONE]  ? RESULT_NONE
                                  : RESULT_DRAW;
}

static void record(Branch *branch, Side mover, float blue) {
    const float visits = (float)++branch->visits;
    const float before = branch->visits > 1 ? branch->mean : 0;
    branch->mean = before + (points_for(mover, blue) - before) / visits;
    branch->doubt = 1 / sqrtf(visits);
    if (branch->proven != RESULT_NONE) {
        branch->mean = points_for(mover, blue_points((Result)branch->proven));
        branch->doubt = 0;
        if (branch->mean == 0)
            branch->mean = REFUTED;
    }
}

/* Plays one game through the branch at `index`, and returns Blue's points.
 * Branches go by index, since growing moves them. */
static float visit(Walk *walk, size_t index, Position *position, int ply) {
    Tree *tree = walk->tree;
    if (tree->branches[index].visits == 0)
        tree->branches[index].proven =
            (uint8_t)rules_judge(walk->rules, position, NULL).result;
    if (tree->branches[index].proven != RESULT_NONE) {
        spend_actions(walk, 0);
        return blue_points((Result)tree->branches[index].proven);
    }
    if (ply < MAX_PLY)
        grow_if_due(walk, index, position);
    if (tree->branches[index].child_count == 0)
        return play_out(walk, position);
    walk->deepest = ply + 1 > walk->deepest ? ply + 1 : walk->deepest;
    const Side mover = position_mover(position);
    const size_t child = select_child(walk, &tree->branches[index]);
    rules_apply(walk->rules, position, tree->branches[child].action);
    const float blue = visit(walk, child, position, ply + 1);
    record(&tree->branches[child], mover, blue);
    if (tree->branches[child].proven != RESULT_NONE)
        tree->branches[index].proven =
            (uint8_t)proof_from(tree, &tree->branches[index], mover);
    return blue;
}

/* A proof outweighs any number of visits. Among lost moves, the one that took
 * longest to refute is the hardest for the opponent too. */
static double merit_of(const Branch *branch, Side mover, Result expected) {
    const double experience =
        branch->visits ? branch->visits * (1.0 + fmax(branch->mean, 0)) : 0;
    if (branch->proven == RESULT_NONE)
        return experience;
    if (branch->proven == expected)
        return 2.0 * UINT32_MAX + experience;
    return branch->proven == win_for(other_side(mover)) ? -1 : experience;
}

static Choice best_choice(const Walk *walk, Side mover) {
    const Branch *root = walk->tree->branches;
    const Result proven = (Result)root->proven;
    const Branch *best = &root[1];
    for (size_t i = 2; i <= root->child_count; i++)
        if (merit_of(&root[i], mover, proven) > merit_of(best, mover, proven))
            best = &root[i];
    const double chance = best->visits ? fmax(best->mean, 0) : 0.5;
    return (Choice){.action = best->action,
                    .chance = chance,
                    .proven = proven,
                    .nodes = walk->request->budget.nodes,
                    .depth = walk->deepest,
                    .score = chance_score(chance)};
}

static uint32_t playout_limit(const SearchRequest *request) {
    const uint64_t affordable = budget_expected_nodes(&request->budget) /
                                PLUG_IN_NODE_COST / LEAST_PLAYOUTS;
    return request->knowledge->spec || affordable > LONGEST_PLAYOUT
               ? LONGEST_PLAYOUT
               : (uint32_t)affordable;
}

Choice search_tree(Tree *tree, SearchRequest *request) {
    const Position *start = grid_game_position(request->game);
    Walk walk = {tree, request, request->game->rules, playout_limit(request),
                 0};
    tree->branches =
        reserve(tree->branches, &tree->capacity, 1, sizeof(Branch));
    tree->branches[0] = (Branch){.visits = 1};
    tree->count = 1;
    grow(tree, 0, request->candidates);
    while (!request->budget.is_spent && tree->branches->proven == RESULT_NONE &&
           tree->branches->visits < UINT32_MAX) {
        Position position = *start;
        visit(&walk, 0, &position, 0);
        tree->branches->visits++;
    }
    return best_choice(&walk, position_mover(start));
}

void tree_free(Tree *tree) {
    free(tree->branches);
}
