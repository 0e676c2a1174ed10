#include "ai/player.h"
#include "base/memory.h"
#include "support/testing.h"

static void names_are_read_back(void **state) {
    (void)state;
    static const struct {
        const char *name;
        GameKind game;
    } CASES[] = {{"human", GAME_PIG},     {"random", GAME_GRID},
                 {"easy", GAME_GRID},     {"medium", GAME_GRID},
                 {"hard", GAME_GRID},     {"nodes:5000000000", GAME_GRID},
                 {"time:250", GAME_GRID}, {"guard", GAME_GRID},
                 {"mirror", GAME_GRID},   {"hold:20", GAME_PIG},
                 {"optimal", GAME_PIG}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Player player;
        assert_true(player_parse(CASES[i].name, CASES[i].game, &player, NULL));
        assert_string_equal(player_name(player).chars, CASES[i].name);
    }
}

static void labels_give_the_amount(void **state) {
    (void)state;
    assert_string_equal(player_label((Player){PLAYER_HOLD, 25}).chars,
                        "Holds at 25");
    assert_string_equal(player_label((Player){PLAYER_TIME, 50}).chars,
                        "Computer, 50 ms");
}

static void bad_names_get_the_cure(void **state) {
    (void)state;
    static const struct {
        const char *name;
        GameKind game;
        const char *cure;
    } CASES[] = {{"meduim", GAME_GRID, "Did you mean 'medium'?"},
                 {"", GAME_PIG, "human, random, hold:20 or optimal"},
                 {"hard", GAME_PIG, "does not play Pig"},
                 {"hold:20", GAME_GRID, "does not play grid games"},
                 {"nodes", GAME_GRID, "as in 'nodes:5000'"},
                 {"nodes:0", GAME_GRID, "from 1 to"},
                 {"time:-5", GAME_GRID, "as in 'time:500'"},
                 {"hold:1001", GAME_PIG, "from 1 to 1000"},
                 {"easy:3", GAME_GRID, "takes no number"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Player player = {PLAYER_GUARD, 7};
        Text error = {0};
        assert_false(
            player_parse(CASES[i].name, CASES[i].game, &player, &error));
        assert_contains(text_string(&error), CASES[i].cure);
        assert_int_equal(player.amount, 7);
        text_free(&error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_back),
        cmocka_unit_test(labels_give_the_amount),
        cmocka_unit_test(bad_names_get_the_cure)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
