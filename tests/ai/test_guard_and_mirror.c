#include "bout.h"
#include "grid/notation.h"
#include "support/testing.h"

static const Player GUARD = {PLAYER_GUARD, 300}, MIRROR = {PLAYER_MIRROR, 300};

static void a_far_stronger_player_cannot_pass_the_guard(void **state) {
    (void)state;
    const Bitboard row_8 = (Bitboard)0xff << 56;
    Bout bout = bout_start_with(rules_basic());
    for (int i = 0; i < 3; i++) {
        bout_set_up(&bout, NULL);
        assert_int_not_equal(
            bout_finish(&bout, (Player){PLAYER_NODES, 3000}, GUARD, 200),
            RESULT_BLUE);
        assert_int_equal(grid_game_position(&bout.game)->pieces[RED] & row_8,
                         row_8);
    }
    bout_free(&bout);
}

static void easy_is_no_guard(void **state) {
    (void)state;
    Bout bout = bout_start_with(rules_basic());
    assert_in_range(bout_count_wins(&bout, (Player){PLAYER_NODES, 200},
                                    (Player){PLAYER_EASY}, 6),
                    5, 6);
    bout_free(&bout);
}

static void the_guard_moves_off_its_post_when_it_must(void **state) {
    (void)state;
    Bout bout = bout_start("extends = breakthrough");
    bout_set_up(&bout, "BB6/8/8/8/8/8/8/6RR b");
    assert_int_equal(row_of(bout_choose(&bout, GUARD).action.from), 0);
    bout_free(&bout);
}

static void assert_mirror_plays(Bout *bout, const char *expected) {
    const GridAction action = bout_choose(bout, MIRROR).action;
    assert_string_equal(grid_action_name(action).chars, expected);
    grid_game_play(&bout->game, action);
}

static void the_mirror_turns_the_board_half_a_turn(void **state) {
    (void)state;
    Bout bout = bout_start_with(rules_basic());
    bout_play(&bout, "A2-B3");
    assert_mirror_plays(&bout, "H7-G6");
    bout_free(&bout);
}

static void the_mirror_reflects_where_only_that_is_symmetric(void **state) {
    (void)state;
    Bout bout = bout_start("[board]\nBB...\n.....\n.....\n.....\n.....\nRR...");
    bout_play(&bout, "B1-C2");
    assert_mirror_plays(&bout, "B6-C5");
    bout_free(&bout);
}

static void the_mirror_copies_a_whole_turn(void **state) {
    (void)state;
    Bout bout = bout_start("[turn]\nmoves = 2");
    bout_play(&bout, "A2-A3 A3-B4");
    assert_mirror_plays(&bout, "H7-H6");
    assert_mirror_plays(&bout, "H6-G5");
    bout_free(&bout);
}

static void the_mirror_thinks_when_it_cannot_copy(void **state) {
    (void)state;
    Bout bout = bout_start("[board]\nBBB\n...\nRRR");
    assert_true(bout_choose(&bout, MIRROR).depth > 0);
    bout_play(&bout, "B1-B2");
    assert_true(bout_choose(&bout, MIRROR).depth > 0);
    bout_free(&bout);
}

/* On an even board the half-turn never maps a move onto its own squares. */
static void copying_wins_a_game_of_last_moves(void **state) {
    (void)state;
    Bout bout = bout_start("[board]\nB...\n....\n....\n...R\n"
                           "[move]\ncopy = yes\n[end]\ngoal = none");
    for (int i = 0; i < 10; i++) {
        bout_set_up(&bout, NULL);
        assert_int_equal(bout_finish(&bout, (Player){PLAYER_EASY}, MIRROR, 100),
                         RESULT_RED);
    }
    bout_free(&bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_far_stronger_player_cannot_pass_the_guard),
        cmocka_unit_test(easy_is_no_guard),
        cmocka_unit_test(the_guard_moves_off_its_post_when_it_must),
        cmocka_unit_test(the_mirror_turns_the_board_half_a_turn),
        cmocka_unit_test(the_mirror_reflects_where_only_that_is_symmetric),
        cmocka_unit_test(the_mirror_copies_a_whole_turn),
        cmocka_unit_test(the_mirror_thinks_when_it_cannot_copy),
        cmocka_unit_test(copying_wins_a_game_of_last_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
