/* Each flaw is found where it was planted, and none where there is none. */
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "grid/strategy.h"
#include "patients.h"
#include "support/random_rules.h"

static Rules *rules;
static Checkup *checkup;

static int discharge(void **state) {
    (void)state;
    checkup_free(checkup);
    rules_release(rules);
    checkup = NULL;
    rules = NULL;
    return 0;
}

static void check_example(const GridGame *example) {
    Position position = rules_start(rules);
    for (size_t i = 0; i < example->length; i++) {
        GridAction action = example->actions[i];
        assert_true(rules_allow(rules, &position, &action, NULL));
        rules_apply(rules, &position, action);
    }
    assert_true(position_equal(&position, grid_game_position(example)));
}

/* A proposed change must load, and must change something. */
static void check_change(const char *change) {
    static RuleSpec changed;
    Text before = {0}, after = {0}, error = {0};
    spec_write(rules_spec(rules), &before);
    if (!spec_parse(before.chars, "test", 1, (Overrides){&change, 1}, &changed,
                    &error))
        fail_msg("%s", text_string(&error));
    spec_write(&changed, &after);
    assert_string_not_equal(before.chars, after.chars);
    text_free(&before);
    text_free(&after);
}

static size_t examine(const CheckupPlan *plan) {
    checkup = checkup_run(plan, NULL, NULL);
    const size_t count = checkup->finding_count;
    const Finding *findings = checkup->findings;
    for (size_t i = 0; i < count; i++) {
        assert_true(findings[i].title.length && findings[i].evidence.length &&
                    findings[i].advice.length);
        check_example(&findings[i].example);
        assert_in_range(findings[i].moment, 0, findings[i].example.length);
        if (findings[i].change.length)
            check_change(findings[i].change.chars);
    }
    return count;
}

static size_t examine_with(Rules *patient, double effort) {
    rules = patient;
    CheckupPlan plan = small_plan(rules, 1);
    plan.effort = effort;
    return examine(&plan);
}

static size_t examine_small(Rules *patient) {
    return examine_with(patient, small_plan(patient, 1).effort);
}

static const Reading *screen(const char *game) {
    discharge(NULL);
    rules = load_rules(game, NULL);
    CheckupPlan plan = small_plan(rules, 1);
    plan.effort = 1;
    plan.is_screening = true;
    checkup = checkup_run(&plan, NULL, NULL);
    assert_true(checkup->reading.is_provisional);
    return &checkup->reading;
}

static const Finding *expect(const char *file, FindingKind kind) {
    examine_small(load_rules(file, NULL));
    const Finding *finding = finding_of(checkup, kind);
    if (!finding)
        fail_msg("No %s in: %s", finding_word(kind), checkup_verdict(checkup));
    return finding;
}

static void basic_has_a_fortress_that_random_games_hide(void **state) {
    (void)state;
    examine_with(rules_basic(), 0.04);
    const Finding *finding = finding_of(checkup, FINDING_FORTRESS);
    assert_non_null(finding);
    assert_lacks(finding->evidence.chars, "nodes:");
    assert_false(is_over(finding->example.outcome));
    assert_null(finding_of(checkup, FINDING_MIRROR));
    assert_int_equal(checkup->reading.grade, GRADE_FLAWED);
}

static char crossed_five_rows(const parlour_position *position) {
    for (const char *col = "ABC"; *col; col++) {
        if (parlour_position_get(position, *col, '5') == 'B')
            return 'B';
        if (parlour_position_get(position, *col, '1') == 'R')
            return 'R';
    }
    return '-';
}

static void a_plug_in_can_have_a_fortress(void **state) {
    (void)state;
    static parlour_rules narrow;
    narrow = BASIC_RULES;
    narrow.start = "BBB/B2/3/2R/RRR b";
    narrow.has_won = crossed_five_rows;
    examine_small(rules_from_functions(&narrow, NULL));
    const Finding *finding = finding_of(checkup, FINDING_FORTRESS);
    assert_non_null(finding);
    assert_contains(finding->evidence.chars, "led nowhere");
    assert_false(is_over(finding->example.outcome));
}

static void breakthrough_has_no_finding(void **state) {
    (void)state;
    assert_int_equal(examine_small(load_rules("breakthrough", NULL)), 0);
}

static void finds_stalls(void **state) {
    (void)state;
    const Finding *finding = expect(PLANTED("stalls"), FINDING_STALLS);
    assert_int_equal(finding->example.length, 200);
    assert_in_range(finding->moment, 0, 100);
    assert_null(finding_of(checkup, FINDING_MIRROR)); /* nobody can lose */
    assert_string_equal(checkup->reading.headline,
                        "Careful players leave every game unfinished.");
}

static void finds_a_fortress_behind_a_draw_rule(void **state) {
    (void)state;
    expect(PLANTED("fortress"), FINDING_FORTRESS);
}

static void finds_a_mirror(void **state) {
    (void)state;
    const Finding *finding = expect(PLANTED("mirror"), FINDING_MIRROR);
    assert_int_equal(finding->example.outcome.result, RESULT_RED);
}

static void finds_a_forced_win(void **state) {
    (void)state;
    const Finding *finding = expect(PLANTED("forced-win"), FINDING_FORCED_WIN);
    assert_int_equal(finding->example.outcome.result, RESULT_BLUE);
    assert_contains(finding->evidence.chars, "1-");
}

static void finds_the_better_side(void **state) {
    (void)state;
    const Finding *finding = expect(PLANTED("unbalanced"), FINDING_UNBALANCED);
    assert_int_equal(finding->example.outcome.result, RESULT_RED);
}

static void finds_draws(void **state) {
    (void)state;
    const Finding *finding = expect(PLANTED("drawish"), FINDING_DRAWISH);
    assert_int_equal(finding->example.outcome.result, RESULT_DRAW);
    assert_null(finding_of(checkup, FINDING_FORTRESS));
}

static void finds_a_game_of_luck(void **state) {
    (void)state;
    examine_with(load_rules(PLANTED("shallow"), NULL), 0.02);
    assert_non_null(finding_of(checkup, FINDING_SHALLOW));
}

static void the_first_player_may_open_and_then_copy(void **state) {
    (void)state;
    const Finding *finding = expect(PLANTED("seven-lanes"), FINDING_MIRROR);
    assert_string_equal(finding->title.chars,
                        "Blue wins by opening with D1-D7, then copying Red");
    assert_int_equal(finding->moment, 3);
    assert_int_equal(finding->example.outcome.result, RESULT_BLUE);
}

/* Whoever makes three in a row loses, so the centre and then copies never do.
 */
static void placements_are_copied_too(void **state) {
    (void)state;
    examine_small(
        parse_rules("[board]\n...\n...\n...\n[move]\nfrom = hand\n"
                    "[end]\ngoal = none\nline-loses = 3\nstuck = draw"));
    const Finding *finding = finding_of(checkup, FINDING_MIRROR);
    assert_non_null(finding);
    assert_contains(finding->title.chars,
                    "Blue avoids defeat by opening with B2,");
}

static void raiders_stalls(void **state) {
    (void)state;
    assert_true(
        has_finding(screen(PLANTED("raiders"))->findings, FINDING_STALLS));
}

static void lanterns_is_too_long(void **state) {
    (void)state;
    rules = load_rules(PLANTED("lanterns"), NULL);
    CheckupPlan plan = small_plan(rules, 1);
    plan.max_moves = 0;
    plan.effort = 0.08;
    examine(&plan);
    const Finding *finding = finding_of(checkup, FINDING_TOO_LONG);
    assert_non_null(finding);
    assert_int_equal(finding->moment, 2 * 2 * 36);
}

static void a_solved_draw_has_no_better_side(void **state) {
    (void)state;
    examine_small(load_rules(PLANTED("dodgem"), NULL));
    assert_int_equal(checkup->reading.solved, RESULT_DRAW);
    assert_false(
        has_finding(checkup->reading.findings | checkup->reading.doubts,
                    FINDING_UNBALANCED));
    assert_contains(checkup_verdict(checkup), "With best play it is a draw.");
}

static void a_win_that_modest_players_find_is_a_flaw(void **state) {
    (void)state;
    expect(PLANTED("four-pawns"), FINDING_FORCED_WIN);
    assert_int_equal(checkup->reading.solved, RESULT_BLUE);
}

static void a_long_turn_hides_no_win(void **state) {
    (void)state;
    examine_small(load_rules("breakthrough", "turn.moves=6,1"));
    assert_int_equal(checkup->reading.solved, RESULT_BLUE);
    assert_int_equal(finding_of(checkup, FINDING_FORCED_WIN)->example.length,
                     6);
    assert_true(checkup->reading.won[BLUE] == 1);
}

static void a_win_for_the_harder_side_is_none(void **state) {
    (void)state;
    assert_int_equal(examine_with(load_rules("fox-and-hounds", NULL), 0.2), 0);
    assert_int_equal(checkup->reading.solved, RESULT_BLUE);
    assert_contains(checkup_verdict(checkup),
                    "Blue wins, but it is the harder side to play.");
}

typedef struct {
    Progress progress;
    double fraction;
    uint64_t readings;
} Watcher;

static void watch_reading(void *context, const Reading *reading) {
    Watcher *watcher = context;
    assert_true(reading->is_provisional && reading->grade != GRADE_SOUND);
    assert_true(reading->games > 0 && reading->headline[0]);
    assert_true(watcher->progress.fraction >= watcher->fraction);
    watcher->fraction = watcher->progress.fraction;
    watcher->readings++;
}

static void readings_come_as_the_progress_fills_once(void **state) {
    (void)state;
    Watcher watcher = {0};
    rules = load_rules(PLANTED("four-pawns"), NULL);
    CheckupPlan plan = small_plan(rules, 1);
    plan.listener = (ReadingListener){watch_reading, &watcher};
    checkup = checkup_run(&plan, &watcher.progress, NULL);
    assert_in_range(watcher.readings, 10, 1000);
    assert_false(checkup->reading.is_provisional);
}

static void a_screening_tells_a_gross_flaw_from_none(void **state) {
    (void)state;
    assert_true(screen("clobber")->distance < 1.5);
    assert_true(screen(PLANTED("unbalanced"))->distance > 2.5);
}

static void finds_unused_rules(void **state) {
    (void)state;
    const char *evidence =
        expect(PLANTED("unused-rule"), FINDING_UNUSED_RULE)->evidence.chars;
    assert_contains(evidence, "[move] captures = jumped");
    assert_contains(evidence, "[move vault]");
    assert_contains(evidence, "[end] repetitions");
    assert_lacks(evidence, "[move take]");
    assert_int_not_equal(checkup->reading.grade, GRADE_FLAWED);
}

static void finds_unused_rules_of_kinds_and_placing(void **state) {
    (void)state;
    examine_small(parse_rules(
        "[board]\nBK . .\n. . .\n. . .\n. . RK\n[piece king]\nroyal = yes\n"
        "[piece man]\nbecomes = king\nbecomes-on = row 1\n"
        "[move]\nfrom = hand\nto = A2:C3\n[move drop]\nfrom = hand\n"
        "to = B2\n[end]\ngoal = none\nline-loses = 5"));
    const Finding *finding = finding_of(checkup, FINDING_UNUSED_RULE);
    assert_non_null(finding);
    assert_contains(finding->evidence.chars,
                    "used [piece man] becomes, [piece king] royal, [move drop] "
                    "or [end] line-loses.");
}

/* Returns the notes of a game of `actions`. */
static const Notes *watch(const char *text, const char *const *actions) {
    static Notes notes;
    rules_release(rules);
    rules = parse_rules(text);
    const Position start = rules_start(rules);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    for (TypedActions typed; *actions; actions++) {
        assert_true(grid_actions_parse(*actions, &typed, NULL));
        assert_true(
            rules_complete(rules, grid_game_position(&game), typed.actions));
        grid_game_play(&game, typed.actions[0]);
    }
    notes = (Notes){0};
    notes_take(&notes, &game);
    grid_game_free(&game);
    return &notes;
}

static void notes_count_hostile_squares_crowns_and_royals(void **state) {
    (void)state;
    const char *text = "[board]\n. RK . .\nB R . B\n. B . R\n[piece king]\n"
                       "royal = yes\n[piece man]\nbecomes = king\n"
                       "becomes-on = C1\n[move]\ncaptures = flanked\n"
                       "hostile = A1\n[end]\ngoal = none";
    const Notes *notes = watch(text, (const char *[]){"D2-C2", NULL});
    assert_int_equal(notes->captures[square_at(1, 1)], 1);
    assert_int_equal(notes->firings[USE_HOSTILE], 0);
    assert_int_equal(notes->firings[PROMOTION_COUNTERS + MAN], 0);
    notes = watch(text, (const char *[]){"D2-C1", NULL});
    assert_int_equal(notes->firings[USE_HOSTILE], 1);
    assert_int_equal(notes->firings[PROMOTION_COUNTERS + MAN], 1);
    assert_int_equal(notes->firings[ROYAL_COUNTERS + 1], 1);
}

static void notes_count_repeats_and_tell_walls_from_landings(void **state) {
    (void)state;
    const Notes *notes =
        watch("[board]\nB...\n....\n...R\n[move]\nrepeat = yes\nthen = arrow\n"
              "[move arrow]\nputs = wall\n[end]\ngoal = none",
              (const char *[]){"A1-C1", "C1-C2", "D3-D2", NULL});
    assert_int_equal(notes->firings[USE_REPEAT], 1);
    assert_int_equal(notes->firings[section_counter(1, USE_PLAYED)], 1);
    assert_int_equal(notes->walls[square_at(2, 1)], 1);
    assert_int_equal(notes->landings[BLUE][square_at(2, 1)], 0);
    assert_int_equal(notes->landings[BLUE][square_at(2, 0)], 1);
}

static void a_game_may_be_over_before_it_starts(void **state) {
    (void)state;
    assert_int_equal(examine_small(load_rules("basic", "end.line=8")), 1);
    assert_contains(checkup_verdict(checkup), "over before it starts");
    assert_int_equal(checkup->reading.solved, RESULT_RED);
    assert_null(next_step(checkup));
    Text page = {0};
    checkup_html(checkup, &page);
    assert_lacks(page.chars, "careful players");
    text_free(&page);
}

static void one_possible_game_is_counted_once(void **state) {
    (void)state;
    examine_small(parse_rules("[board]\nB.\n..\n..\nR.\n[move]\n"
                              "directions = forward\n[end]\nstuck = draw"));
    const Finding *finding = finding_of(checkup, FINDING_DRAWISH);
    assert_non_null(finding);
    assert_contains(finding->evidence.chars, "100% (20-100%)");
    assert_contains(finding->evidence.chars, "just 1 different one,");
}

static void only_very_wide_games_get_less_work(void **state) {
    rules = load_rules("amazons", NULL);
    CheckupPlan plan = small_plan(rules, 1);
    assert_true(width_surcharge(&plan) == 1);
    discharge(state);
    rules = parse_rules("[board]\n........\n........\n........\n........\n"
                        "........\n........\n........\n........\n[piece a]\n"
                        "[piece c]\n[piece d]\n[piece e]\n[piece f]\n"
                        "[move]\nfrom = hand\nfor = man, a, c, d, e, f");
    plan = small_plan(rules, 1);
    assert_true(width_surcharge(&plan) == 1.5);
}

static void any_rules_get_legal_examples_and_changes(void **state) {
    static RuleSpec spec;
    Random random = {5};
    for (uint64_t i = 0; i < 12; i++) {
        (i < 4 ? random_spec : random_spec_2)(&random, &spec);
        rules = rules_from_spec(&spec);
        CheckupPlan plan = small_plan(rules, i);
        plan.effort = 0.002;
        plan.max_moves = 30;
        examine(&plan);
        Text page = {0};
        checkup_html(checkup, &page);
        assert_lacks(page.chars, "nan%");
        text_free(&page);
        discharge(state);
    }
}

#define patient_test(test) cmocka_unit_test_teardown(test, discharge)

int main(void) {
    const struct CMUnitTest tests[] = {
        patient_test(basic_has_a_fortress_that_random_games_hide),
        patient_test(a_plug_in_can_have_a_fortress),
        patient_test(breakthrough_has_no_finding),
        patient_test(finds_stalls),
        patient_test(finds_a_fortress_behind_a_draw_rule),
        patient_test(finds_a_mirror),
        patient_test(finds_a_forced_win),
        patient_test(finds_the_better_side),
        patient_test(finds_draws),
        patient_test(finds_a_game_of_luck),
        patient_test(the_first_player_may_open_and_then_copy),
        patient_test(placements_are_copied_too),
        patient_test(raiders_stalls),
        patient_test(lanterns_is_too_long),
        patient_test(a_solved_draw_has_no_better_side),
        patient_test(a_win_that_modest_players_find_is_a_flaw),
        patient_test(a_long_turn_hides_no_win),
        patient_test(a_win_for_the_harder_side_is_none),
        patient_test(readings_come_as_the_progress_fills_once),
        patient_test(a_screening_tells_a_gross_flaw_from_none),
        patient_test(finds_unused_rules),
        patient_test(finds_unused_rules_of_kinds_and_placing),
        patient_test(notes_count_hostile_squares_crowns_and_royals),
        patient_test(notes_count_repeats_and_tell_walls_from_landings),
        patient_test(a_game_may_be_over_before_it_starts),
        patient_test(one_possible_game_is_counted_once),
        patient_test(only_very_wide_games_get_less_work),
        patient_test(any_rules_get_legal_examples_and_changes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
