/* What consoles say and draw in games that place, crown and make walls. */
#include "sitting.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(placements_are_typed_and_told),
        sitting_test(kinds_and_hands_are_drawn),
        sitting_test(pieces_fall_downward_for_both_players),
        sitting_test(a_follower_is_asked_for),
        sitting_test(crowning_and_walls_are_told),
        sitting_test(a_repeated_hop_names_its_stops)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
