#include "ai/grid/search/deepening.h"

#include <string.h>

/* Candidates after the first few get a shorter first look. */
enum { FAVOURITES = 4 };

static void move_to_front(GridActionList *list, size_t index) {
    const GridAction action = list->actions[index];
    memmove(&list->actions[1], &list->actions[0], index * sizeof action);
    list->actions[0] = action;
}

/* The last choice is tried first, so a search that is cut short can still only
 * improve on it. */
static void search_candidates(Search *search, Node root, Choice *choice) {
    SearchRequest *request = search->request;
    GridActionList *candidates = request->candidates;
    for (size_t i = 0; i < candidates->count; i++) {
        const int reduction = root.depth > 2 && i >= FAVOURITES;
        const int score = search_action(
            search, &root,
            (RankedAction){candidates->actions[i], .guess = UNGUESSED}, i == 0,
            reduction);
        if (request->budget.is_spent) {
            /* Anything is better than the moves that were just seen to lose. */
            if (root.alpha < -MOST_GUESS)
                move_to_front(candidates, i);
            return;
        }
        if (score <= root.alpha)
            continue;
        root.alpha = score;
        move_to_front(candidates, i);
        /* A loss is proven only when every candidate has been seen. */
        const bool is_partial = score < 0 && i + 1 < candidates->count;
        choice->score = is_partial ? as_guess(score) : score;
        choice->depth = root.depth;
        if (score > MOST_GUESS && !search->can_repeat)
            return;
    }
    choice->score = root.alpha;
}

static void search_to_depth(Search *search, int depth, Choice *choice) {
    const SearchRequest *request = search->request;
    const Node root = {grid_game_position(request->game),
                       depth,
                       0,
                       -SCORE_INFINITE,
                       SCORE_INFINITE,
                       .guess = UNGUESSED};
    search->root_depth = depth;
    if (request->candidates->actions[0].kind == GRID_ROLL) {
        const int score = search_rolls(search, &root);
        if (!request->budget.is_spent)
            *choice = (Choice){.score = score, .depth = depth};
    } else {
        search_candidates(search, root, choice);
    }
    const Side leader =
        choice->score > 0 ? search->asker : other_side(search->asker);
    choice->action = request->candidates->actions[0];
    choice->chance = score_chance(choice->score);
    choice->proven = is_decisive(choice->score) ? win_for(leader) : RESULT_NONE;
    choice->nodes = request->budget.nodes;
}

/* Where play can go round in circles, only a short win makes progress, so a
 * deeper search has to agree on its length. */
static bool is_solved(const Search *search, int score, int earlier_score) {
    return is_decisive(score) &&
           (!search->can_repeat || score == earlier_score);
}

Choice search_deepening(Search *search) {
    const SearchRequest *request = search->request;
    const int most_depth =
        request->most_depth ? request->most_depth : MOST_DEPTH;
    Choice choice = {0};
    for (int depth = 1;; depth++) {
        const int earlier_score = choice.score;
        search_to_depth(search, depth, &choice);
        if (depth == most_depth || request->budget.is_spent ||
            is_solved(search, choice.score, earlier_score))
            return choice;
        if (request->listener.hear)
            request->listener.hear(request->listener.context, &choice);
    }
}
