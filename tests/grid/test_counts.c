/* Move counts and random games, against figures found by other programs. */
#include "base/memory.h"
#include "base/words.h"
#include "games.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "support/testing.h"

#include <inttypes.h>
#include <stdlib.h>

static const char ENDS_IN_TREE[] =
    "1B1B2BB/B1R2B2/1B2R1B1/3R1B1R/B1R1B3/1R1B2R1/2B2R2/RR1R2RR b";

/* A row is a file, a position or else the actions to play first, and counts. */
static void check_row(char *row, bool has_position) {
    const char *file = next_piece(&row, '\t');
    const char *where = next_piece(&row, '\t');
    Rules *rules = reference_rules(file);
    const Position start = position_from(rules, has_position ? where : "start");
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    play_typed(&game, has_position ? "" : where);
    unsigned depth = 1;
    for (char *word = next_word(&row); word; word = next_word(&row), depth++) {
        const uint64_t count = grid_game_perft(&game, depth);
        if (count != strtoull(word, NULL, 10))
            fail_msg("%s from '%s' at depth %u: %" PRIu64 ", not %s", file,
                     where, depth, count, word);
    }
    assert_true(depth > 1);
    grid_game_free(&game);
    rules_release(rules);
}

/* Returns the number of rows. */
static int check_table(const char *path, bool has_positions) {
    char *table = copy_string(read_file(path));
    char *rest = table;
    next_piece(&rest, '\n');
    int rows = 0;
    for (; rest && *rest; rows++)
        check_row(next_piece(&rest, '\n'), has_positions);
    free(table);
    return rows;
}

static void every_row_of_the_tables_matches(void **state) {
    (void)state;
    assert_int_equal(check_table(COUNTS_FOLDER "counts.tsv", true), 63);
    assert_int_equal(check_table(COUNTS_FOLDER "counts-2.tsv", false), 159);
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
                 {"rules/lines-of-action.rules", "start", 4, 1563208},
                 {"rules-2/checkers.rules", "start", 7, 179255},
                 {"rules-2/reversi.rules", "start", 6, 8200},
                 {"rules-2/reversi.rules", "start", 9, 3005288},
                 {"rules-2/four-in-a-row.rules", "start", 4, 2401},
                 {"rules-2/four-in-a-row.rules", "start", 8, 5673234},
                 {"rules-2/tic-tac-toe.rules", "start", 7, 148176},
                 {"rules-2/minichess.rules", "start", 4, 5000},
                 {"rules-2/joust.rules", "start", 5, 8094},
                 {"rules-2/isolation.rules", "start", 4, 49500}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rules *rules = reference_rules(CASES[i].file);
        assert_int_equal(perft_from(rules, CASES[i].position, CASES[i].depth),
                         CASES[i].count);
        rules_release(rules);
    }
}

/* Writes the rules without the words that describe them, and releases them. */
static void write_bare(Rules *rules, Text *out) {
    RuleSpec spec = *rules_spec(rules);
    spec.name[0] = spec.about[0] = spec.credit[0] = '\0';
    text_truncate(out, 0);
    spec_write(&spec, out);
    rules_release(rules);
}

/* So the counts hold for them too, and their rules cannot change unnoticed. */
static void shipped_games_have_the_counted_rules(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "amazons",        "brandubh", "checkers",   "four-in-a-row",
        "fox-and-hounds", "halma",    "minichess",  "neutreeko",
        "reversi",        "squava",   "tic-tac-toe"};
    Text file = {0}, shipped = {0}, counted = {0};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        text_truncate(&file, 0);
        text_addf(&file, "rules-2/%s.rules", NAMES[i]);
        write_bare(reference_rules(text_string(&file)), &counted);
        write_bare(rules_saying(embedded_find(SHIPPED_RULES, NAMES[i])),
                   &shipped);
        assert_string_equal(text_string(&shipped), text_string(&counted));
    }
    text_free(&file);
    text_free(&shipped);
    text_free(&counted);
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
        cmocka_unit_test(every_row_of_the_tables_matches),
        cmocka_unit_test(deeper_counts_match),
        cmocka_unit_test(shipped_games_have_the_counted_rules),
        cmocka_unit_test(random_games_have_the_known_lengths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
