/* Move counts and random games, against figures found by other programs. */
#include "base/memory.h"
#include "base/words.h"
#include "games.h"
#include "support/testing.h"

#include <inttypes.h>
#include <stdlib.h>

static const char ENDS_IN_TREE[] =
    "1B1B2BB/B1R2B2/1B2R1B1/3R1B1R/B1R1B3/1R1B2R1/2B2R2/RR1R2RR b";

static void check_row(char *row) {
    const char *file = next_piece(&row, '\t');
    const char *position = next_piece(&row, '\t');
    Rules *rules = reference_rules(file);
    unsigned depth = 1;
    for (char *word = next_word(&row); word; word = next_word(&row), depth++) {
        const uint64_t count = perft_from(rules, position, depth);
        if (count != strtoull(word, NULL, 10))
            fail_msg("%s from %s at depth %u: %" PRIu64 ", not %s", file,
                     position, depth, count, word);
    }
    assert_true(depth > 1);
    rules_release(rules);
}

static void every_row_of_the_table_matches(void **state) {
    (void)state;
    char *table = copy_string(read_file(COUNTS_FOLDER "counts.tsv"));
    char *rest = table;
    next_piece(&rest, '\n');
    int rows = 0;
    for (; rest && *rest; rows++)
        check_row(next_piece(&rest, '\n'));
    assert_int_equal(rows, 63);
    free(table);
}

static void deeper_counts_match(void **state) {
    (void)state;
    static const struct {
        const char *file, *position;
        unsigned depth;
        uint64_t count;
    } CASES[] = {{"rules/basic.rules", "start", 0, 1},
                 {"rules/basic.rules", "start", 5, 11555428},
                 {"rules/basic.rules", ENDS_IN_TREE, 4, 8734361},
                 {"rules/breakthrough.rules", "start", 5, 6182818},
                 {"rules/breakthrough.rules", ENDS_IN_TREE, 4, 500982},
                 {"rules/clobber.rules", "start", 4, 2630382},
                 {"rules/ataxx.rules", "start", 5, 4752668},
                 {"rules/lines-of-action.rules", "start", 4, 1563208}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rules *rules = reference_rules(CASES[i].file);
        assert_int_equal(perft_from(rules, CASES[i].position, CASES[i].depth),
                         CASES[i].count);
        rules_release(rules);
    }
}

/* The margins are about four standard errors. */
static void check_random_games(Rules *rules, int games, double length,
                               double margin, double blue_share) {
    Random random = {1};
    double actions = 0;
    double blue_wins = 0;
    for (int i = 0; i < games; i++) {
        Position position = rules_start(rules);
        const Playout playout = rules_playout(
            rules_for_search(rules), &position, NULL, &random, UINT32_MAX);
        actions += playout.length;
        blue_wins += playout.outcome.result == RESULT_BLUE;
    }
    assert_float_equal((actions / games), length, margin);
    assert_float_equal((blue_wins / games), blue_share, 0.02);
    rules_release(rules);
}

static void random_games_have_the_known_lengths(void **state) {
    (void)state;
    check_random_games(rules_basic(), 10000, 249.7, 4, 0.501);
    check_random_games(reference_rules("rules/breakthrough.rules"), 20000,
                       64.09, 0.5, 0.509);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_of_the_table_matches),
        cmocka_unit_test(deeper_counts_match),
        cmocka_unit_test(random_games_have_the_known_lengths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
