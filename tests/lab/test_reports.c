/* Comparisons, and the forms that a check-up is written in. */
#include "base/memory.h"
#include "lab/checkup/wording.h"
#include "lab/report/lab_report.h"
#include "lab/report/match_report.h"
#include "patients.h"

#include <math.h>

static Comparison comparison;
static Rules *compared[MAX_COMPARED];
static Text text;

static int clear_comparison(void **state) {
    (void)state;
    while (comparison.count > 0) {
        checkup_free(comparison.checkups[--comparison.count]);
        rules_release(compared[comparison.count]);
        compared[comparison.count] = NULL;
    }
    text_free(&text);
    return 0;
}

static void add(const char *game, const char *name, uint64_t seed,
                unsigned threads) {
    Rules *rules = compared[comparison.count] = load_rules(game, NULL);
    CheckupPlan plan = small_plan(rules, seed);
    plan.name = name;
    plan.threads = threads;
    plan.effort = 0.01;
    comparison.checkups[comparison.count++] = checkup_run(&plan, NULL, NULL);
}

static const char *written(void (*write)(const Comparison *, Text *)) {
    text_truncate(&text, 0);
    write(&comparison, &text);
    return text_string(&text);
}

static void threads_change_nothing(void **state) {
    (void)state;
    add(PLANTED("unused-rule"), NULL, 3, 1);
    add(PLANTED("unused-rule"), NULL, 3, 4);
    Text first = {0};
    checkup_html(comparison.checkups[0], &first);
    checkup_html(comparison.checkups[1], &text);
    assert_string_equal(first.chars, text.chars);
    text_free(&first);
    assert_contains(written(comparison_verdict), "too close to call");
}

static void a_game_that_nobody_wins_ranks_last(void **state) {
    (void)state;
    add(PLANTED("drawish"), NULL, 1, 1);
    add("clobber", NULL, 1, 1);
    assert_int_equal(comparison_rank(&comparison, 0), 2);
    assert_string_equal(
        written(comparison_verdict),
        "The best of these is Clobber, with no serious finding.");
    assert_contains(written(lab_write), "2. Hasty draw");
}

static void names_stay_text(void **state) {
    (void)state;
    add(PLANTED("forced-win"), "=1+\"x\",</script><b>\033[2J\n\xff", 1, 1);
    add(PLANTED("forced-win"), "@SUM(A1)", 2, 1);
    assert_lacks(written(lab_html), "<b>");
    assert_contains(text.chars, "&quot;x&quot;,&lt;/script&gt;&lt;b&gt;");
    assert_contains(written(lab_csv), "\n\"'=1+\"\"x\"\",</script>");
    assert_contains(text.chars, "\n'@SUM(A1),");
    assert_lacks(written(lab_write), "\033");
    json_t *report = lab_json(&comparison);
    const char *name = NULL;
    json_unpack(report, "{s[{ss}]}", "variants", "name", &name);
    assert_contains(name, "=1+\"x\",</script>");
    json_decref(report);
}

static const char *string_in(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    assert_non_null(string);
    return string;
}

static void a_seed_is_also_given_as_text(void **state) {
    (void)state;
    static const Tally no_games;
    const uint64_t beyond_doubles = 9007199254740993;
    add(PLANTED("forced-win"), NULL, beyond_doubles, 1);
    json_t *reports[] = {
        lab_json(&comparison),
        match_json(&(MatchPlan){.seed = beyond_doubles}, &no_games)};
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(
            json_integer_value(json_object_get(reports[i], "seed")),
            beyond_doubles);
        assert_string_equal(string_in(reports[i], "seed_text"),
                            "9007199254740993");
        json_decref(reports[i]);
    }
    json_t *largest = match_json(&(MatchPlan){.seed = UINT64_MAX}, &no_games);
    assert_string_equal(string_in(largest, "seed"), "18446744073709551615");
    assert_string_equal(string_in(largest, "seed_text"),
                        "18446744073709551615");
    json_decref(largest);
}

static void the_page_is_whole_and_needs_no_network(void **state) {
    (void)state;
    add(PLANTED("forced-win"), NULL, 1, 1);
    assert_lacks(written(lab_html), "http:");
    assert_lacks(text.chars, "https:");
    assert_contains(text.chars, "Blue can force a win");
    assert_contains(text.chars, "Heat map");
    assert_contains(text.chars, "data-steps=\"BBB......RRR\n");
    assert_contains(text.chars, "class Stepper");
}

static void the_page_shows_kinds_and_new_walls(void **state) {
    (void)state;
    Rules *rules = compared[0] =
        parse_rules("[board]\nBK . B\n. . .\n. . RK\n[piece king]\n"
                    "[move]\nleaves = wall\n[end]\ngoal = none");
    const CheckupPlan plan = small_plan(rules, 1);
    comparison.checkups[comparison.count++] = checkup_run(&plan, NULL, NULL);
    assert_contains(written(lab_html), "data-steps=\"Bk.B.....Rk\n");
    assert_contains(text.chars, "Walls rise");
}

static void an_example_opens_at_its_moment_with_the_hands(void **state) {
    (void)state;
    Rules *rules = compared[0] =
        parse_rules("[board]\n...\n...\n...\n[piece man]\nhand = 3\n"
                    "[move]\nfrom = hand\n[end]\ngoal = none\nline = 2");
    const CheckupPlan plan = small_plan(rules, 1);
    comparison.checkups[comparison.count++] = checkup_run(&plan, NULL, NULL);
    assert_contains(written(lab_html),
                    "data-moment=\"1\" data-hands=\" B3 R3\n B2 R3\n B2 R2\n");
}

static void the_verdict_comes_before_any_method(void **state) {
    (void)state;
    add(PLANTED("forced-win"), NULL, 1, 1);
    const char *chart = strstr(written(lab_write), "  Blue won    ####");
    assert_non_null(chart);
    assert_true(strstr(text.chars, "The lab solved it and played") < chart);
    assert_true(strstr(text.chars, "nodes:") >
                strstr(chart, "# Games between"));
    json_t *report = lab_json(&comparison), *variant = NULL;
    json_unpack(report, "{s[o]}", "variants", &variant);
    assert_string_equal(string_in(report, "grade"), "flawed");
    assert_string_equal(string_in(variant, "grade"), "flawed");
    assert_string_equal(string_in(variant, "solved"), "blue");
    json_decref(report);
}

static void
mend_is_offered_once_and_endless_games_have_no_length(void **state) {
    (void)state;
    add(PLANTED("stalls"), NULL, 1, 1);
    const char *offer = strstr(written(lab_write), "'parlour mend'");
    assert_non_null(offer);
    assert_lacks(offer + 1, "'parlour mend'");
    assert_lacks(offer, "--set");
    assert_contains(text.chars, "of over 100 turns each");
}

/* Gives each side's wins and the draws of a trial, with no games played. */
static void suppose(Trial *trial, uint64_t blue, uint64_t red, uint64_t draws) {
    const uint64_t counts[RESULT_COUNT] = {
        [RESULT_BLUE] = blue, [RESULT_RED] = red, [RESULT_DRAW] = draws};
    trial->games = allocate(blue + red + draws, sizeof *trial->games);
    for (Result result = 0; result < RESULT_COUNT; result++)
        for (uint64_t i = 0; i < counts[result]; i++) {
            GameRecord *game = &trial->games[trial->tally.games].record;
            game->outcome.result = result;
            tally_add(&trial->tally, game);
        }
}

/* Returns the remarks on `evidence`, and empties it. */
static const char *remarks_on(Evidence *evidence) {
    const Diagnosis diagnosis = diagnose(evidence);
    text_truncate(&text, 0);
    write_remarks(evidence, &diagnosis, &text);
    evidence_free(evidence);
    memset(evidence, 0, sizeof *evidence);
    return text_string(&text);
}

static void remarks_explain_figures_that_seem_at_odds(void **state) {
    (void)state;
    static Evidence evidence;
    evidence.proven = RESULT_DRAW;
    suppose(&evidence.competent, 180, 10, 10);
    assert_string_equal(
        remarks_on(&evidence),
        " With best play it is a draw, but Red is the harder side to play.");
    suppose(&evidence.beginners, 0, 0, 100);
    suppose(&evidence.competent, 20, 20, 160);
    suppose(&evidence.strong, 9, 9, 12);
    assert_contains(remarks_on(&evidence),
                    "Draws fall with skill: 100% between beginners, 80% "
                    "between careful players and 40% between strong ones.");
    suppose(&evidence.competent, 3, 1, 0);
    assert_contains(remarks_on(&evidence), "there were too few games to tell");
    suppose(&evidence.span, 1, 2, 61);
    assert_int_equal(evidence_skill(&evidence).total, 0);
    evidence_free(&evidence);
}

static void a_win_that_strong_players_collect_is_a_flaw(void **state) {
    (void)state;
    static Evidence evidence = {.proven = RESULT_RED, .proof_length = 14};
    evidence.strong.plan =
        (TrialPlan){{PLAYER_NODES}, .subject_skill = SKILL_STRONG};
    suppose(&evidence.competent, 135, 121, 0);
    suppose(&evidence.strong, 0, 24, 0);
    Diagnosis diagnosis = diagnose(&evidence);
    assert_int_equal(flaws_answered(&diagnosis, ANSWER_YES),
                     1U << FINDING_UNBALANCED);
    write_flaw(&evidence, &diagnosis, FINDING_UNBALANCED, &text);
    assert_string_equal(text.chars,
                        "Between strong players, Red wins every game");
    suppose(&evidence.beginners, 90, 10, 0); /* so Red is hard to play */
    diagnosis = diagnose(&evidence);
    assert_int_equal(flaws_answered(&diagnosis, ANSWER_YES), 0);
    evidence_free(&evidence);
}

static double exact_chance(json_t *pairings, const char *blue,
                           const char *red) {
    for (size_t i = 0; i < json_array_size(pairings); i++) {
        const char *first, *second;
        double chance;
        json_unpack(json_array_get(pairings, i), "{ss ss sf}", "blue", &first,
                    "red", &second, "blue_wins", &chance);
        if (!strcmp(first, blue) && !strcmp(second, red))
            return chance;
    }
    return -1;
}

static void pigs_table_is_exact_in_every_form(void **state) {
    (void)state;
    const CheckupPlan plan = {.pig = {2, 100}, .effort = 0.01};
    comparison.checkups[comparison.count++] = checkup_run(&plan, NULL, NULL);
    json_t *report = lab_json(&comparison), *pairings = NULL;
    json_unpack(report, "{s[{so}]}", "variants", "thresholds", &pairings);
    assert_true(fabs(exact_chance(pairings, "optimal", "hold:20") - 0.553243) <
                1e-6);
    assert_true(fabs(exact_chance(pairings, "hold:20", "hold:20") - 0.520151) <
                1e-6);
    json_decref(report);
    assert_contains(written(lab_write), "hold at 23");
    assert_contains(text.chars, "47.47%");
    assert_contains(written(lab_html), "47.47%");
    assert_contains(written(lab_csv), ",optimal v optimal,grade\n");
    assert_contains(text.chars, ",0.519559,sound\n");
}

static void a_cancelled_checkup_gives_nothing(void **state) {
    (void)state;
    const atomic_bool cancel = true;
    Rules *rules = rules_basic();
    const CheckupPlan grid = {.rules = rules, .start = rules_start(rules)};
    assert_null(checkup_run(&grid, NULL, &cancel));
    assert_null(checkup_run(&(CheckupPlan){.pig = {1, 100}}, NULL, &cancel));
    rules_release(rules);
}

#define report_test(test) cmocka_unit_test_teardown(test, clear_comparison)

int main(void) {
    const struct CMUnitTest tests[] = {
        report_test(threads_change_nothing),
        report_test(a_game_that_nobody_wins_ranks_last),
        report_test(names_stay_text),
        report_test(a_seed_is_also_given_as_text),
        report_test(the_page_is_whole_and_needs_no_network),
        report_test(the_page_shows_kinds_and_new_walls),
        report_test(an_example_opens_at_its_moment_with_the_hands),
        report_test(the_verdict_comes_before_any_method),
        report_test(mend_is_offered_once_and_endless_games_have_no_length),
        report_test(remarks_explain_figures_that_seem_at_odds),
        report_test(a_win_that_strong_players_collect_is_a_flaw),
        report_test(pigs_table_is_exact_in_every_form),
        report_test(a_cancelled_checkup_gives_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
