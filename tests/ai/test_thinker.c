#include "ai/grid/candidates.h"
#include "base/memory.h"
#include "bout.h"
#include "grid/file/load.h"
#include "grid/notation.h"
#include "support/testing.h"

static const Player EASY = {PLAYER_EASY}, RANDOM = {PLAYER_RANDOM};
static const Player FEEBLE = {PLAYER_NODES, 1}, MODEST = {PLAYER_NODES, 1000};

/* Ways to win and to move that no shipped game has. */
static const char *const INVENTIONS[] = {
    "[move]\ndistance = die\nonto = empty, enemy\n[turn]\ndie = 3",
    "[board]\nB.B.B.\n......\n..X...\n...X..\n......\n.R.R.R\n"
    "[move]\ndistance = 1-2\n[end]\ngoal = none\nline = 3",
    "[board]\nBBB...\nBB....\n......\n......\n....RR\n...RRR\n"
    "[move hop]\ndistance = 2\nover = own, enemy\n"
    "[end]\nblue-goal = D4:F6\nred-goal = A1:C3\ngoal-pieces = all",
    "extends = clobber\n[end]\nstuck = win",
    "[move]\ncaptures = behind-line, ahead-line\n[turn]\nchain = required\n"
    "[end]\ngoal = none\nmin-pieces = 6"};

enum { MOST_GAMES = 64, STUDY = 1000000 };

/* Each is studied once, for all the tests. */
static Bout bouts[MOST_GAMES];
static size_t bout_count;

static void add_bout(const char *rules_text) {
    assert_true(bout_count < MOST_GAMES);
    bouts[bout_count++] = bout_start_after(bout_rules(rules_text), STUDY);
}

static int study_games(void **state) {
    (void)state;
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++)
        add_bout(file->contents);
    for (size_t i = 0; i < COUNT_OF(INVENTIONS); i++)
        add_bout(INVENTIONS[i]);
    return 0;
}

static int free_games(void **state) {
    (void)state;
    while (bout_count > 0)
        bout_free(&bouts[--bout_count]);
    return 0;
}

static void for_each_game(void (*check)(Bout *bout)) {
    for (size_t i = 0; i < bout_count; i++) {
        bouts[i].random = (Random){1};
        bout_set_up(&bouts[i], NULL);
        check(&bouts[i]);
    }
}

/* Six games can go badly by luck, and then more decide. */
static void check_beats_random(Bout *bout) {
    int wins = bout_count_wins(bout, MODEST, RANDOM, 6);
    if (wins >= 5)
        return;
    wins += bout_count_wins(bout, MODEST, RANDOM, 54);
    if (wins < 50)
        fail_msg("%s: won %d of 60", rules_name(bout->rules), wins);
}

static void a_small_search_beats_random_at_every_game(void **state) {
    (void)state;
    for_each_game(check_beats_random);
}

/* A die, unlike sides, kinds of piece, and placing. */
static void learning_beats_not_learning(void **state) {
    (void)state;
    static const char *const GAMES[] = {
        "extends = breakthrough\n[board]\nBBBB\nBBBB\n....\n....\n....\nRRRR\n"
        "RRRR\n[turn]\nmoves = die\ndie = 2",
        "extends = "
        "breakthrough\n[board]\nBBBBB\nBBBBB\n.....\n.....\nRRRRR\nRRRRR\n"
        "[move aside]\nside = red\ndirections = sideways",
        "extends = checkers", "extends = four-in-a-row"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        Bout bout = bout_start_after(bout_rules(GAMES[i]), STUDY);
        const int wins = bout_count_wins_of_learning(&bout, 40);
        if (wins < 28)
            fail_msg("%s: won %d of 40", GAMES[i], wins);
        bout_free(&bout);
    }
}

static void check_tactics_here(Bout *bout, Player player) {
    static GridActionList list, scratch;
    static ActionTest *const TESTS[] = {wins_at_once, survives};
    const Position *position = grid_game_position(&bout->game);
    const GridAction action = bout_choose(bout, player).action;
    for (size_t i = 0; action.kind != GRID_ROLL && i < COUNT_OF(TESTS); i++) {
        rules_actions(bout->rules, position, &list);
        if (keep_actions(&list, TESTS[i], bout->rules, position, &scratch))
            assert_true(TESTS[i](bout->rules, position, action, &scratch));
    }
}

static void check_tactics(Bout *bout) {
    for (int i = 0; i < 4; i++) {
        bout_set_up(bout, NULL);
        bout_finish(bout, RANDOM, RANDOM, 1000);
        for (int back = 0; back < 8 && bout->game.length > 0; back++) {
            grid_game_undo(&bout->game);
            check_tactics_here(bout, FEEBLE);
            check_tactics_here(bout, EASY);
            check_tactics_here(bout, (Player){PLAYER_GUARD, 100});
        }
    }
}

static void no_level_misses_a_win_or_a_loss_in_one(void **state) {
    (void)state;
    for_each_game(check_tactics);
}

static void the_only_defence_is_found(void **state) {
    (void)state;
    Bout bout = bout_start("extends = breakthrough");
    bout_set_up(&bout, "B6B/1R6/8/4B3/8/8/8/RRR5 b");
    assert_string_equal(
        grid_action_name(bout_choose(&bout, FEEBLE).action).chars, "A1-B2");
    bout_free(&bout);
}

static void check_repeats(Bout *bout) {
    Bout used = bout_start_after(rules_share(bout->rules), STUDY);
    bout_choose(&used, (Player){PLAYER_NODES, 20000});
    used.random = bout->random;
    bout_finish(bout, MODEST, EASY, 20);
    bout_finish(&used, MODEST, EASY, 20);
    assert_true(position_equal(grid_game_position(&bout->game),
                               grid_game_position(&used.game)));
    bout_free(&used);
}

static void a_seed_repeats_whatever_the_thinker_did_before(void **state) {
    (void)state;
    for_each_game(check_repeats);
}

static void games_differ_between_seeds(void **state) {
    (void)state;
    enum { GAMES = 30 };
    Bout bout = bout_start_after(bout_rules("extends = breakthrough"), STUDY);
    Position reached[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        bout_set_up(&bout, NULL);
        bout_finish(&bout, MODEST, MODEST, 12);
        reached[i] = *grid_game_position(&bout.game);
        for (size_t j = 0; j < i; j++)
            assert_false(position_equal(&reached[i], &reached[j]));
    }
    bout_free(&bout);
}

static void thinking_longer_wins_more(void **state) {
    (void)state;
    Bout bout = bout_start("extends = breakthrough");
    assert_in_range(
        bout_count_wins(&bout, (Player){PLAYER_NODES, 3000}, EASY, 10), 8, 10);
    bout_free(&bout);
}

static void check_cancels(Bout *bout) {
    const atomic_bool cancel = true;
    Choice choice =
        thinker_choose(bout->thinker, &bout->game, (Player){PLAYER_HARD},
                       &bout->random, &cancel);
    assert_in_range(choice.nodes, 0, 100);
    assert_true(rules_allow(bout->rules, grid_game_position(&bout->game),
                            &choice.action, NULL));
}

static void a_cancelled_search_still_gives_a_legal_action(void **state) {
    (void)state;
    for_each_game(check_cancels);
}

static void a_budget_is_kept(void **state) {
    (void)state;
    Bout bout = bout_start("extends = lines-of-action");
    assert_in_range(bout_choose(&bout, MODEST).nodes, 1000, 1010);
    const Choice choice = thinker_search(
        bout.thinker, &bout.game, (Limits){.depth = 3}, &bout.random, NULL);
    assert_int_equal(choice.depth, 3);
    bout_free(&bout);
}

static void rolls_are_fair(void **state) {
    (void)state;
    Bout bout = bout_start("[turn]\nmoves = die\ndie = 3");
    int counts[4] = {0};
    for (int i = 0; i < 3000; i++)
        counts[bout_choose(&bout, (Player){PLAYER_HARD}).action.detail]++;
    for (int face = 1; face <= 3; face++)
        assert_in_range(counts[face], 900, 1100);
    bout_free(&bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_search_beats_random_at_every_game),
        cmocka_unit_test(learning_beats_not_learning),
        cmocka_unit_test(no_level_misses_a_win_or_a_loss_in_one),
        cmocka_unit_test(the_only_defence_is_found),
        cmocka_unit_test(a_seed_repeats_whatever_the_thinker_did_before),
        cmocka_unit_test(games_differ_between_seeds),
        cmocka_unit_test(thinking_longer_wins_more),
        cmocka_unit_test(a_cancelled_search_still_gives_a_legal_action),
        cmocka_unit_test(a_budget_is_kept),
        cmocka_unit_test(rolls_are_fair)};
    return cmocka_run_group_tests(tests, study_games, free_games);
}
