/* What consoles say and draw in games that place, crown and make walls. */
#include "sitting.h"

#include "referee/narration.h"

static void sit_down_to(const char *rules) {
    write_file("mine.rules", rules);
    sit_down("mine.rules");
}

static void placements_are_typed_and_told(void **state) {
    (void)state;
    sit_down("reversi");
    assert_contains(shown(BLUE), "Type a square, such as D3, or help.");
    assert_contains(type(BLUE, "help"), "C4: place a piece on C4\n");
    assert_contains(type(BLUE, "plonk"), "Type a square, such as C4, or help.");
    type(BLUE, "d3");
    assert_contains(shown(RED), "Blue placed a piece on D3, converting D4.");
}

static void kinds_and_hands_are_drawn(void **state) {
    (void)state;
    sit_down_to("[board]\nBK B .\nX R RS\n[piece king]\nhand = 2\n[piece spy]\n"
                "[move put]\nfrom = hand\nfor = king\n[end]\ngoal = none");
    assert_contains(type(BLUE, "help"), "K@C1: place a king on C1\n");
    assert_contains(type(RED, "board"), "   A  B  C\n"
                                        "1  ●K ●  ·\n"
                                        "2  ■  ◆  ◆S\n"
                                        "K king  S spy\n"
                                        "In hand: ●K 2\n"
                                        "In hand: ◆K 2\n");
}

static void pieces_fall_downward_for_both_players(void **state) {
    (void)state;
    sit_down("four-in-a-row");
    assert_contains(type(BLUE, "board"), "   A B C D E F G\n1 ");
}

static void a_follower_is_asked_for(void **state) {
    (void)state;
    sit_down("amazons");
    assert_contains(type(BLUE, "help"), " send a wall to ");
    assert_contains(type(BLUE, "c1-c4"), "Your move: now send a wall from C4.");
    type(BLUE, "c6");
    assert_contains(shown(RED), "Blue sent a wall from C4 to C6.");
}

static void crowning_and_walls_are_told(void **state) {
    (void)state;
    sit_down_to("[board]\nB . .\n. RK R\n[piece man]\nbecomes = king\n"
                "[piece king]\n[move]\nonto = empty, enemy\nleaves = wall\n"
                "[end]\ngoal = none");
    assert_contains(type(BLUE, "a1-b2"),
                    "You played A1-B2, leaving a wall on A1, taking the king "
                    "on B2. The man became a king.");
}

static void a_repeated_hop_names_its_stops(void **state) {
    (void)state;
    sit_down_to("extends = halma\n[board]\nBB.B..\n.....R\n[end]\ngoal = none");
    assert_contains(type(BLUE, "a1-e1"), "You played A1-E1 by way of C1.");
}

static void a_legend_has_only_the_kinds_on_show(void **state) {
    (void)state;
    sit_down_to("[board]\nB . .\n. . R\n[piece man]\nbecomes = king\n"
                "[piece king]\n[end]\ngoal = none");
    assert_lacks(type(BLUE, "board"), "K king");
    assert_contains(type(BLUE, "a1-a2"), "K king");
}

static void a_long_turn_is_counted_down(void **state) {
    (void)state;
    sit_down_to("[turn]\nmoves = 3");
    assert_contains(type(BLUE, "a2-a3"),
                    "Your move again: 2 left in this turn.");
    assert_contains(type(BLUE, "undo"), "You asked Red to undo A2-A3.");
    type(RED, "accept");
    assert_contains(shown(BLUE), "Took back A2-A3.");
    assert_contains(type(BLUE, "redo"), "Put back A2-A3.");
}

static void the_example_is_ones_own_move_before_a_roll(void **state) {
    (void)state;
    sit_down_to("[board]\nB .\n. .\n. .\n. R\n[move put]\nfrom = hand\n"
                "to = row 2\n[turn]\nfirst = red\nmoves = die");
    assert_contains(shown(BLUE), "Type a square, such as A2,");
}

static void a_console_calls_its_player_you(void **state) {
    (void)state;
    sit_down_to("[board]\nB .\n. R");
    assert_contains(type(BLUE, "a1-a2"), "You win. You reached row 2.");
    assert_contains(shown(RED), "Blue wins. Blue reached row 2.");
    Text words = {0};
    const Names names = names_for(referee_record(), AUDIENCE_BLUE);
    text_add(
        &words,
        "Blue wins, whatever Red does. Blue has Blue's way, as Blue is first.");
    rename_sides(&names, &words);
    assert_string_equal(
        text_string(&words),
        "You win, whatever Red does. You have your way, as you are first.");
    text_free(&words);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(a_console_calls_its_player_you),
        sitting_test(the_example_is_ones_own_move_before_a_roll),
        sitting_test(a_long_turn_is_counted_down),
        sitting_test(a_legend_has_only_the_kinds_on_show),
        sitting_test(placements_are_typed_and_told),
        sitting_test(kinds_and_hands_are_drawn),
        sitting_test(pieces_fall_downward_for_both_players),
        sitting_test(a_follower_is_asked_for),
        sitting_test(crowning_and_walls_are_told),
        sitting_test(a_repeated_hop_names_its_stops)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
