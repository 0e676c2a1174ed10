#include "bout.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/file/load.h"
#include "grid/notation.h"
#include "support/testing.h"

#include <stdlib.h>

enum { MOST_ACTIONS = 600 };

Rules *bout_rules(const char *rules_text) {
    RuleSpec spec;
    Text error = {0};
    if (!spec_parse(rules_text, "test", 1, (Overrides){0}, &spec, &error))
        fail_msg("%s", text_string(&error));
    return rules_from_spec(&spec);
}

Bout bout_start(const char *rules_text) {
    return bout_start_with(bout_rules(rules_text));
}

Bout bout_start_with(Rules *rules) {
    return bout_start_after(rules, study_work(rules, STUDY_USUAL));
}

Bout bout_start_after(Rules *rules, uint64_t work) {
    const Evaluator *evaluator =
        study((StudyRequest){rules, work, .threads = 1});
    Bout bout = {rules, evaluator, thinker_create(evaluator), .random = {1}};
    bout_set_up(&bout, NULL);
    return bout;
}

void bout_set_up(Bout *bout, const char *position) {
    Position start = rules_start(bout->rules);
    Text error = {0};
    if (position && !position_parse(bout->rules, position, &start, &error))
        fail_msg("%s", text_string(&error));
    grid_game_start(&bout->game, bout->rules, &start);
}

void bout_play(Bout *bout, const char *actions) {
    char *copy = copy_string(actions), *rest = copy;
    for (const char *word; (word = next_word(&rest));) {
        TypedActions typed;
        assert_true(grid_actions_parse(word, &typed, NULL));
        assert_true(rules_allow(bout->rules, grid_game_position(&bout->game),
                                typed.actions, NULL));
        grid_game_play(&bout->game, typed.actions[0]);
    }
    free(copy);
}

Choice bout_choose(Bout *bout, Player player) {
    const size_t length = bout->game.length, past = bout->game.past.count;
    const Choice choice =
        thinker_choose(bout->thinker, &bout->game, player, &bout->random, NULL);
    assert_int_equal(bout->game.length, length);
    assert_int_equal(bout->game.past.count, past);
    assert_true(choice.chance >= 0 && choice.chance <= 1);
    GridAction listed = choice.action;
    assert_true(rules_allow(bout->rules, grid_game_position(&bout->game),
                            &listed, NULL));
    return choice;
}

Result bout_finish(Bout *bout, Player blue, Player red, size_t most_actions) {
    GridGame *game = &bout->game;
    while (!is_over(game->outcome) && game->length < most_actions) {
        const bool is_blue = grid_game_position(game)->mover == BLUE;
        grid_game_play(game, bout_choose(bout, is_blue ? blue : red).action);
    }
    return game->outcome.result;
}

int bout_count_wins(Bout *bout, Player player, Player opponent, int games) {
    int wins = 0;
    for (int i = 0; i < games; i++) {
        bout_set_up(bout, NULL);
        wins += i % 2 ? bout_finish(bout, opponent, player, MOST_ACTIONS) ==
                            RESULT_RED
                      : bout_finish(bout, player, opponent, MOST_ACTIONS) ==
                            RESULT_BLUE;
    }
    return wins;
}

int bout_count_wins_of_learning(Bout *bout, int games) {
    Evaluator *blank = evaluator_create(bout->rules);
    Thinker *novice = thinker_create(blank);
    GridGame *game = &bout->game;
    int wins = 0;
    for (int i = 0; i < games; i++) {
        const Side learner = i % 2 ? RED : BLUE;
        bout_set_up(bout, NULL);
        while (!is_over(game->outcome) && game->length < MOST_ACTIONS) {
            const bool is_due = grid_game_position(game)->mover == learner;
            const Choice choice =
                thinker_search(is_due ? bout->thinker : novice, game,
                               (Limits){.depth = 1}, &bout->random, NULL);
            grid_game_play(game, choice.action);
        }
        wins += game->outcome.result == win_for(learner);
    }
    thinker_free(novice);
    evaluator_free(blank);
    return wins;
}

void bout_free(Bout *bout) {
    grid_game_free(&bout->game);
    thinker_free(bout->thinker);
    study_release(bout->evaluator);
    rules_release(bout->rules);
}
