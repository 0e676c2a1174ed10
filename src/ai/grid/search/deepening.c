#include "ai/grid/search/deepening.h"

#include <string.h>

static void move_to_front(GridActionList *list, size_t index) {
    const GridAction action = list->actions[index];
    memmove(&list->actions[1], &list->actions[0], index * sizeof action);
    list->actions[0] = action;
}

/* The last choice is tried first, so a search that is cut short can still only
 * improve on it. */
static void search_root(Search *search, int depth, Choice *choice) {
    Question *question = search->question;
    GridActionList *candidates = question->candidates;
    Node root = {grid_game_position(question->game), depth, 0, -SCORE_INFINITE,
                 SCORE_INFINITE};
    search->root_depth = depth;
    if (candidates->actions[0].kind == GRID_ROLL) {
        const int score = search_rolls(search, &root);
        if (!question->budget.is_spent)
            *choice = (Choice){.score = score, .depth = depth};
        return;
    }
    for (size_t i = 0; i < candidates->count; i++) {
        const int reduction =
            depth > 2 && i > 3 && !search->knowledge->is_blind;
        const int score = search_action(search, &root, candidates->actions[i],
                                        i == 0, reduction);
        if (question->budget.is_spent)
            return;
        if (score <= root.alpha)
            continue;
        root.alpha = score;
        move_to_front(candidates, i);
        /* A loss is proven only when every candidate has been seen. */
        const bool is_partial = score < 0 && i + 1 < candidates->count;
        choice->score = is_partial ? as_guess(score) : score;
        choice->depth = depth;
        if (score > MOST_GUESS && !search->knowledge->can_repeat)
            return;
    }
    choice->score = root.alpha;
}

/* Where play can go round in circles, only the shortest win makes progress. */
static bool is_solved(const Search *search, const Choice *choice) {
    return is_decisive(choice->score) &&
           (!search->knowledge->can_repeat ||
            SCORE_WIN - abs(choice->score) <= choice->depth);
}

Choice search_deepening(Search *search) {
    Question *question = search->question;
    const int most_depth =
        question->most_depth ? question->most_depth : MOST_DEPTH;
    Choice choice = {0};
    for (int depth = 1; depth <= most_depth; depth++) {
        search_root(search, depth, &choice);
        choice.action = question->candidates->actions[0];
        choice.chance = score_chance(choice.score);
        choice.nodes = question->budget.nodes;
        if (is_decisive(choice.score))
            choice.proven = win_for(
                choice.score > 0 ? search->asker : other_side(search->asker));
        else
            choice.proven = RESULT_NONE;
        if (question->budget.is_spent || is_solved(search, &choice))
            break;
        if (question->listener.hear)
            question->listener.hear(question->listener.context, &choice);
    }
    return choice;
}
