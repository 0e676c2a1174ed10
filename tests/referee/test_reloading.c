#include "sitting.h"

#include "referee/watch.h"

#include <stdio.h>

static void look_twice(void) {
    static double now = 1e9;
    for (int look = 0; look < 2; look++)
        now += watch_poll(now) + 0.001;
}

/* Saves as many editors do, by renaming. */
static void edit(const char *path, const char *contents) {

    write_file("draft", contents);
    move_file("draft", path);
    look_twice();
}

static void the_game_goes_on_under_saved_changes(void **state) {
    write_file("mine.rules", "");
    sit_down("mine.rules");
    type(BLUE, "A2-A3");
    edit("mine.rules", "[move]\ndistance = 1-2\n");
    assert_contains(shown(RED), "Reloaded mine.rules");
    type(RED, "A7-A5");
    assert_string_equal(history(), "A2-A3 A7-A5");
}

static void an_error_leaves_the_last_good_rules(void **state) {
    write_file("mine.rules", "[move]\ndistance = 2\n");
    sit_down("mine.rules");
    edit("mine.rules", "[move]\ndistnace = 1\n");
    assert_contains(shown(BLUE), "stay in play.\n");
    assert_contains(shown(BLUE), "mine.rules:2:");
    assert_contains(type(BLUE, "new"), "mine.rules:2:");
    type(BLUE, "A2-A4");
    assert_string_equal(history(), "A2-A4");
}

static void a_forbidden_move_is_named_and_a_restart_offered(void **state) {
    write_file("mine.rules", "");
    sit_down("mine.rules");
    type(BLUE, "A2-A3");
    type(RED, "A7-B6");
    edit("mine.rules", "[move]\ndirections = forward\n");
    assert_contains(shown(BLUE), "Action 2, A7-B6, is no longer legal");
    assert_string_equal(history(), "A2-A3 A7-B6");
    type(BLUE, "new");
    type(RED, "accept");
    type(BLUE, "A2-B3");
    assert_string_equal(history(), "");
}

static void a_parent_is_watched_even_before_it_exists(void **state) {
    write_file("mine.rules", "");
    sit_down("mine.rules");
    edit("mine.rules", "extends = parent.rules\n");
    assert_contains(shown(BLUE), "parent.rules");
    edit("parent.rules", "[turn]\nfirst = red\n");
    assert_int_equal(record_mover(referee_record()), RED);
    edit("parent.rules", "");
    assert_int_equal(record_mover(referee_record()), BLUE);
}

static void undoing_the_forbidden_move_takes_up_the_new_rules(void **state) {
    write_file("mine.rules", "");
    sit_down("mine.rules");
    type(BLUE, "A2-A3");
    type(RED, "A7-B6");
    edit("mine.rules", "[move]\ndirections = forward\n");
    type(RED, "undo");
    type(BLUE, "accept");
    look_twice();
    assert_contains(shown(RED), "Reloaded mine.rules");
    type(RED, "A7-B6");
    assert_string_equal(history(), "A2-A3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(the_game_goes_on_under_saved_changes),
        sitting_test(an_error_leaves_the_last_good_rules),
        sitting_test(a_forbidden_move_is_named_and_a_restart_offered),
        sitting_test(a_parent_is_watched_even_before_it_exists),
        sitting_test(undoing_the_forbidden_move_takes_up_the_new_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
