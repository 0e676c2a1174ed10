#include "support/program.h"

#include "base/memory.h"

#include <jansson.h>
#include <stdlib.h>

/* Returns the value of one key of `show --json`, as compact JSON. */
static const char *shown(const char *arguments, const char *key) {
    static char value[4096];
    const Run run = run_parlour("", "show --json %s", arguments);
    assert_int_equal(run.status, 0);
    json_t *object = json_loads(run.out, 0, NULL);
    value[json_dumpb(json_object_get(object, key), value, sizeof value - 1,
                     JSON_ENCODE_ANY | JSON_COMPACT)] = '\0';
    json_decref(object);
    return value;
}

static void show_describes_a_grid_game(void **state) {
    const char *game = "basic --after 'a2a3, A7 - A6 b2 b3'";
    assert_string_equal(shown(game, "turn"), "\"red\"");
    assert_string_equal(shown(game, "result"), "\"none\"");
    assert_string_equal(shown(game, "history"),
                        "[\"A2-A3\",\"A7-A6\",\"B2-B3\"]");
    assert_string_equal(shown(game, "position"),
                        "\"BBBBBBBB/2BBBBBB/BB6/8/8/R7/1RRRRRRR/RRRRRRRR r\"");
    assert_contains(shown(game, "actions"), "\"A6-A5\"");
    assert_string_equal(shown("basic --after resign", "result"), "\"red\"");
    assert_string_equal(shown("basic --after draw", "actions"), "[]");
}

static void show_describes_pig(void **state) {
    const char *won = "pig --goal 10 --after 'roll:2,2 hold roll:5,6'";
    assert_string_equal(shown(won, "scores"), "[4,11]");
    assert_string_equal(shown(won, "result"), "\"red\"");
    assert_string_equal(shown("pig-one-die --after roll:5", "turn_total"), "5");
}

static void perft_prints_the_number_alone(void **state) {
    assert_string_equal(run_parlour("", "perft basic 3").out, "13376\n");
    assert_string_equal(run_parlour("", "perft pig 2").out, "1321\n");
    assert_string_equal(run_parlour("", "perft basic 0 --after draw").out,
                        "1\n");
    assert_string_equal(
        run_parlour("", "perft basic 1 --set move.directions=forward").out,
        "8\n");
}

static void mistakes_get_a_status_a_cause_and_a_cure(void **state) {
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } CASES[] = {
        {"", 1, "--text"},
        {"shwo basic", 2, "Did you mean 'show'?"},
        {"show basci", 1, "Did you mean 'basic'?"},
        {"show basic --jsno", 2, "Did you mean '--json'?"},
        {"show basic --text", 2, "does not go with"},
        {"show", 2, "Usage: parlour show GAME"},
        {"show basic pig", 2, "too many"},
        {"show missing.rules", 1, "missing.rules"},
        {"show basic --after 'A2-A3 A3-A4'", 1, "action 2, 'A3-A4'"},
        {"show basic --position '8/8 b'", 1, "row"},
        {"perft basic -1", 2, "-1"},
        {"perft basic 65", 2, "from 0 to 64"},
        {"pig --text --goal 1", 2, "from 2 to 1000"},
        {"pig --text --goal", 2, "needs a value"},
        {"pig --text --dice 2,7", 2, "from 1 to 6"},
        {"pig --text --dice 24", 2, "from 1 to 6"},
        {"pig --text --red easy", 2, "easy"},
        {"pig --text --red optimal --goal 201", 2, "at most 200"},
        {"pig --text --set move.push=yes", 2, "--goal"},
        {"basic --text --goal 50", 2, "for Pig"},
        {"basic --text --log no/folder", 1, "cannot write"},
        {"basic --text --save no/folder", 1, "cannot write"},
        {"list >/dev/full", 1, "standard output"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Run run = run_parlour("", "%s", CASES[i].arguments);
        assert_contains(run.err, CASES[i].message);
        assert_int_equal(run.status, CASES[i].status);
    }
}

static void every_command_has_help_with_examples(void **state) {
    static const char *const NAMES[] = {
        "",     "list",  "rules", "new",  "check", "show",  "perft",
        "odds", "match", "lab",   "mend", "share", "solve", "engine"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Run run = run_parlour("", "%s --help", NAMES[i]);
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "Examples:\n");
    }
    assert_lacks(run_parlour("", "solve --help").out, "--goal");
    assert_lacks(run_parlour("", "engine --help").out, "--goal");
    assert_contains(run_parlour("", "match --help").out, "Players: random;");
    assert_contains(run_parlour("", "share --help").out, "Players: human,");
    assert_contains(run_parlour("", "--version").out, PARLOUR_VERSION);
}

static void the_users_own_games_go_by_name(void **state) {
    write_file(".local/share/parlour/rules/mine.rules",
               "about = Mine \033[2J\n[move]\ndirections = forward\n");
    write_file(".local/share/parlour/rules/bad.rules", "nonsense\n");
    const Run run = run_parlour("", "list");
    assert_contains(run.out, "\npig-one-die ");
    assert_contains(run.out, "\nmine             (yours) Mine");
    assert_contains(run.out, "bad.rules:1:");
    assert_lacks(run.out, "\033");
    assert_string_equal(run_parlour("", "perft mine 1").out, "8\n");
}

static void other_programs_notation_is_read(void **state) {
    assert_string_equal(
        shown("ataxx --position 'x5o/7/7/7/7/7/o5x x 0 1'", "position"),
        "\"R5B/7/7/7/7/7/B5R b\"");
    assert_string_equal(
        shown("breakthrough --position "
              "'pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w 0 1'",
              "position"),
        "\"BBBBBBBB/BBBBBBBB/8/8/8/8/RRRRRRRR/RRRRRRRR b\"");
    assert_string_equal(
        shown("ataxx --position 'x5o/7/2-4/7/7/7/o5x x 0 1'", "position"),
        "\"R5B/7/7/7/2X4/7/B5R b\"");
    assert_string_equal(shown("ataxx --after 'f2 b2'", "history"),
                        "[\"G1-F2\",\"A1-B2\"]");
    assert_string_equal(shown("tic-tac-toe --after 'b2 a1,c3'", "history"),
                        "[\"B2\",\"A1\",\"C3\"]");
    assert_string_equal(
        shown("breakthrough --after '1. c2-c3 f7-f6 2. c3-d4! {a note} f6-e5 "
              "3. d4xe5 *'",
              "history"),
        "[\"C2-C3\",\"F7-F6\",\"C3-D4\",\"F6-E5\",\"D4-E5\"]");
    write_file("g.pgn", "[Variant \"squava\"]\n1. c3 c3\n");
    assert_contains(run_parlour("", "show g.pgn").err, "g.pgn:2: ");
    assert_string_equal(shown("g.pgn --salvage", "history"), "[\"C3\"]");
    write_file("g.pgn", "[Event \"?\"]\n1. c3\n");
    assert_contains(run_parlour("", "show g.pgn").err, "[Variant ");
}

static void a_users_game_keeps_a_name_that_is_now_shipped(void **state) {
    write_file(".local/share/parlour/rules/checkers.rules", "about = Mine\n");
    write_file(".local/share/parlour/rules/ataxx.rules", "");
    write_file("halma", "");
    write_file("reversi/notes", "");
    assert_string_equal(run_parlour("", "perft checkers 1").out, "22\n");
    assert_string_equal(run_parlour("", "perft halma 1").out, "22\n");
    assert_string_equal(run_parlour("", "perft shipped:checkers 1").out, "7\n");
    assert_string_equal(run_parlour("", "perft ataxx 1").out, "16\n");
    assert_string_equal(run_parlour("", "perft reversi 1").out, "4\n");
    const Run run = run_parlour("", "list");
    assert_contains(run.out, "\nshipped:checkers ");
    assert_contains(run.out, "\ncheckers         (yours) Mine");
    run_parlour("", "checkers --text --save own.parlour");
    run_parlour("", "shipped:checkers --text --save other.parlour");
    assert_string_equal(run_parlour("", "perft own.parlour 1").out, "22\n");
    assert_string_equal(run_parlour("", "perft other.parlour 1").out, "7\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(show_describes_a_grid_game),
        scratch_test(show_describes_pig),
        scratch_test(perft_prints_the_number_alone),
        scratch_test(mistakes_get_a_status_a_cause_and_a_cure),
        scratch_test(every_command_has_help_with_examples),
        scratch_test(the_users_own_games_go_by_name),
        scratch_test(other_programs_notation_is_read),
        scratch_test(a_users_game_keeps_a_name_that_is_now_shipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
