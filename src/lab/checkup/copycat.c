#include "lab/checkup/copycat.h"

#include "ai/grid/tricks.h"

enum { SCREENING_GAMES = 24, MOST_FAILURES = 2, LONGEST_SCREENING_GAME = 120 };

typedef struct {
    Side side;
    WorkBudget *budget;
    double work_left;
    GridGame game;
    Random random;
    Copycat *found;
    int merits[MOST_COPYCATS];
    size_t count;
} CopycatSearch;

/* Lists the actions, and tells whether they were cut down to those that win. */
static bool list_wins_first(const GridGame *game, GridActionList *list) {
    const Position *position = grid_game_position(game);
    rules_actions(game->rules, position, list);
    return list->actions[0].kind != GRID_ROLL &&
           keep_actions(list, wins_at_once, game->rules, position, NULL);
}

bool copycat_action(const Copycat *copycat, const GridGame *game,
                    GridAction *action) {
    GridActionList wins;
    if (game->length < copycat->opening_length)
        *action = copycat->opening[game->length];
    else if (list_wins_first(game, &wins))
        *action = wins.actions[0];
    else
        return copy_action(game, copycat->symmetry, action);
    return true;
}

/* The opponent takes a win when it has one, or the copy would get there first.
 * Returns false if the copycat has no action. */
static bool play_one(CopycatSearch *search, const Copycat *copycat) {
    GridGame *game = &search->game;
    GridActionList legal;
    const double choices =
        (double)rules_count_actions(game->rules, grid_game_position(game));
    const double work =
        search->budget->action_cost + choices * search->budget->choice_cost;
    search->work_left -= work;
    work_budget_spend(search->budget, work);
    GridAction action;
    const Position *position = grid_game_position(game);
    if (position_mover(position) != search->side ||
        (rules_die(game->rules) && !position->die)) {
        list_wins_first(game, &legal);
        action =
            legal.actions[random_below(&search->random, (uint32_t)legal.count)];
    } else if (!copycat_action(copycat, game, &action)) {
        return false;
    }
    grid_game_play(game, action);
    return true;
}

/* A copycat that is left without a copy counts as beaten. */
static Result play_game(CopycatSearch *search, const Copycat *copycat) {
    const CheckupPlan *plan = search->budget->plan;
    GridGame *game = &search->game;
    grid_game_start(game, plan->rules, &plan->start);
    while (!is_over(game->outcome) && game->length < LONGEST_SCREENING_GAME)
        if (!play_one(search, copycat))
            return win_for(other_side(search->side));
    return game->outcome.result;
}

static void rank(CopycatSearch *search, const Copycat *copycat, int merit) {
    size_t place = search->count;
    search->count += search->count < MOST_COPYCATS;
    for (; place > 0 && search->merits[place - 1] < merit; place--) {
        if (place < MOST_COPYCATS) {
            search->found[place] = search->found[place - 1];
            search->merits[place] = search->merits[place - 1];
        }
    }
    if (place < MOST_COPYCATS) {
        search->found[place] = *copycat;
        search->merits[place] = merit;
    }
}

static bool may_go_on(const CopycatSearch *search) {
    return search->work_left > 0 && !is_cancelled(search->budget->cancel);
}

static void screen(CopycatSearch *search, const Copycat *copycat) {
    int wins = 0, failures = 0;
    for (int i = 0; i < SCREENING_GAMES && may_go_on(search); i++) {
        const Result result = play_game(search, copycat);
        wins += result == win_for(search->side);
        failures += result == win_for(other_side(search->side));
        /* Most fail at once, and need no second chance. */
        if (failures > MOST_FAILURES || (failures > 1 && failures > i))
            return;
    }
    rank(search, copycat, wins - SCREENING_GAMES * failures);
}

/* Tries every way to finish the opening, which has led to `position`. */
static void try_openings(CopycatSearch *search, Copycat copycat,
                         const Position *position) {
    const Rules *rules = rules_for_search(search->budget->plan->rules);
    if (position_mover(position) != search->side) {
        const unsigned symmetries =
            position->columns == position->rows ? SYMMETRY_COUNT : TRANSPOSE;
        for (copycat.symmetry = 1;
             copycat.symmetry < symmetries && may_go_on(search);
             copycat.symmetry++)
            screen(search, &copycat);
        return;
    }
    if (copycat.opening_length == LONGEST_COPYCAT_OPENING || rules_die(rules))
        return;
    GridActionList legal;
    rules_actions(rules, position, &legal);
    shuffle_actions(&legal, &search->random);
    copycat.opening_length++;
    for (size_t i = 0; i < legal.count && may_go_on(search); i++) {
        Position after = *position;
        rules_apply(rules, &after, legal.actions[i]);
        copycat.opening[copycat.opening_length - 1] = legal.actions[i];
        search->work_left -= search->budget->choice_cost;
        if (!is_over(rules_judge(rules, &after, NULL)))
            try_openings(search, copycat, &after);
    }
}

size_t copycats_find(Side side, double portion, WorkBudget *budget,
                     Copycat found[MOST_COPYCATS]) {
    CopycatSearch search = {side, budget, portion * budget->total,
                            .found = found};
    try_openings(&search, (Copycat){0}, &budget->plan->start);
    grid_game_free(&search.game);
    return search.count;
}
