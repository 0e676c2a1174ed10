/* Shares, tallies, and the lines that findings must cross. */
#include "lab/checkup/wording.h"
#include "support/testing.h"

#include <math.h>

static void intervals_are_wilsons(void **state) {
    (void)state;
    const Share share = share_of(81, 263, 1);
    assert_true(fabs(share.low - 0.2553) < 1e-4);
    assert_true(fabs(share.high - 0.3662) < 1e-4);
    assert_true(fabs(share_of(0, 20, 1).high - 0.1611) < 1e-4);
    assert_true(share_of(0, 0, 1).low == 0 && share_of(0, 0, 1).high == 1);
}

static void figures_never_round_to_certainty(void **state) {
    (void)state;
    assert_string_equal(share_figure(share_of(81, 263, 1)).chars,
                        "31% (25-37%)");
    assert_string_equal(share_figure(share_of(999, 1000, 1)).chars,
                        "99.9% (99-100%)");
    assert_string_equal(share_figure(share_of(0, 2000000, 1)).chars,
                        "0.00% (0.00-0.01%)");
    assert_string_equal(count_figure(1234567).chars, "1,234,567");
}

static Share toss(Random *random, int count, double chance) {
    uint64_t hits = 0;
    for (int i = 0; i < count; i++)
        hits += random_fraction(random) < chance;
    return share_of(hits, (uint64_t)count, 1);
}

static void nineteen_intervals_in_twenty_hold_the_truth(void **state) {
    (void)state;
    Random random = {1};
    int covered = 0, told_apart = 0;
    for (int i = 0; i < 4000; i++) {
        const double truth = 0.1 + 0.8 * random_fraction(&random);
        const Share share = toss(&random, 100, truth);
        covered += share.low <= truth && truth <= share.high;
        told_apart += shares_differ(share, toss(&random, 150, truth));
    }
    assert_in_range(covered, 3740, 3860);
    assert_in_range(told_apart, 140, 260);
}

static void add_games(Tally *tally, Result result, int count, uint64_t kinds) {
    for (int i = 0; i < count; i++)
        tally_add(
            tally,
            &(GameRecord){{result, ENDING_GOAL}, 10, 1 + tally->games % kinds});
}

static void repeated_games_do_not_narrow_an_interval(void **state) {
    (void)state;
    static Tally tally;
    add_games(&tally, RESULT_BLUE, 100000, 5);
    assert_int_equal(tally.distinct, 5);
    assert_true(fabs(tally_result(&tally, RESULT_BLUE).low -
                     share_of(5, 5, 1).low) < 1e-9);
}

static void lengths_are_summed(void **state) {
    (void)state;
    static Tally tally;
    const uint32_t lengths[] = {4, 2, 4, 4, 9, 5, 7, 5};
    for (size_t i = 0; i < 8; i++)
        tally_add(&tally, &(GameRecord){.length = lengths[i]});
    assert_true(tally_mean_length(&tally) == 5);
    assert_true(tally_length_deviation(&tally) == 2);
    assert_true(tally.shortest == 2 && tally.longest == 9);
}

static bool favours_blue(int blue, int red, int draws) {
    static Trial trial;
    trial.tally = (Tally){0};
    add_games(&trial.tally, RESULT_BLUE, blue, UINT64_MAX);
    add_games(&trial.tally, RESULT_RED, red, UINT64_MAX);
    add_games(&trial.tally, RESULT_DRAW, draws, UINT64_MAX);
    return is_favoured(&trial, BLUE).answer == ANSWER_YES;
}

static void an_advantage_must_be_sure_and_large(void **state) {
    (void)state;
    assert_true(favours_blue(750, 250, 0));
    assert_false(favours_blue(13, 7, 0));
    assert_false(favours_blue(5600, 4400, 0));
    assert_false(favours_blue(50, 0, 950));
    assert_false(favours_blue(350, 650, 0));
}

static Answer judge_imbalance(Random *random, double chance, int games) {
    static Trial trial;
    trial.tally.games = (uint64_t)games;
    trial.tally.results[RESULT_BLUE] = toss(random, games, chance).hits;
    trial.tally.results[RESULT_RED] =
        trial.tally.games - trial.tally.results[RESULT_BLUE];
    return is_favoured(&trial, BLUE).answer;
}

static void ten_seeds_hardly_ever_give_opposite_answers(void **state) {
    (void)state;
    Random random = {1};
    int split = 0, cleared = 0;
    for (int i = 0; i < 500; i++) {
        const double near_line = 0.64 + 0.05 * random_fraction(&random);
        unsigned answers = 0;
        for (int seed = 0; seed < 10; seed++)
            answers |= 1U << judge_imbalance(&random, near_line, 256);
        split += answers & 1U << ANSWER_YES && answers & 1U << ANSWER_NO;
        cleared += judge_imbalance(&random, 0.53, 256) == ANSWER_NO;
    }
    assert_in_range(split, 0, 1);
    assert_in_range(cleared, 450, 500);
}

static Evidence evidence;

static void set_games(Trial *trial, Skill skill,
                      const int counts[RESULT_COUNT]) {
    static TrialGame games[3][400];
    *trial = (Trial){.plan = {.subject_skill = skill, .max_moves = 10},
                     .games = games[skill]};
    for (Result result = 0; result <= RESULT_DRAW; result++) {
        for (int i = 0; i < counts[result]; i++) {
            GameRecord *record = &trial->games[trial->tally.games].record;
            *record = (GameRecord){{result, ENDING_GOAL}, .length = 10};
            tally_add(&trial->tally, record);
        }
    }
}

static Answer answer_to(FindingKind kind) {
    return diagnose(&evidence).flaws[kind].answer;
}

static void strong_players_check_the_careful_ones(void **state) {
    (void)state;
    evidence = (Evidence){0};
    set_games(&evidence.beginners, SKILL_BEGINNER, (int[]){0, 50, 50, 0});
    set_games(&evidence.competent, SKILL_CAREFUL, (int[]){4, 316, 80, 0});
    assert_int_equal(answer_to(FINDING_UNBALANCED), ANSWER_YES);
    assert_int_equal(answer_to(FINDING_STALLS), ANSWER_NO);
    set_games(&evidence.strong, SKILL_STRONG, (int[]){17, 1, 2, 0});
    assert_int_equal(answer_to(FINDING_UNBALANCED), ANSWER_UNSURE);
    assert_int_equal(answer_to(FINDING_STALLS), ANSWER_YES);
    const Diagnosis diagnosis = diagnose(&evidence);
    Text remarks = {0};
    write_remarks(&evidence, &diagnosis, &remarks);
    assert_string_equal(remarks.chars,
                        " Stalls grow with skill: 0% between beginners, 1% "
                        "between careful players and 85% between strong ones. "
                        "Blue's score falls with skill: 80% between careful "
                        "players and 48% between strong ones.");
    text_free(&remarks);
}

static void no_finding_contradicts_a_solution(void **state) {
    (void)state;
    evidence = (Evidence){.proven = RESULT_BLUE, .proof_length = 40};
    set_games(&evidence.competent, SKILL_CAREFUL, (int[]){0, 360, 40, 0});
    assert_int_equal(answer_to(FINDING_UNBALANCED), ANSWER_YES);
    evidence.proven = RESULT_DRAW;
    assert_int_equal(answer_to(FINDING_UNBALANCED), ANSWER_NO);
    evidence.proven = RESULT_RED;
    assert_int_equal(answer_to(FINDING_UNBALANCED), ANSWER_NO);
    assert_int_equal(diagnose(&evidence).winner_is_harder.answer, ANSWER_YES);
}

static void an_easy_win_is_a_flaw_whatever_beginners_do(void **state) {
    (void)state;
    for (int lost = 50; lost <= 100; lost++) {
        evidence = (Evidence){.proven = RESULT_BLUE, .proof_length = 11};
        set_games(&evidence.beginners, SKILL_BEGINNER,
                  (int[]){0, 100 - lost, lost, 0});
        set_games(&evidence.conversion, SKILL_BEGINNER, (int[]){0, 31, 1, 0});
        evidence.conversion.won = 31;
        assert_int_equal(answer_to(FINDING_FORCED_WIN), ANSWER_YES);
        assert_int_equal(diagnose(&evidence).winner_is_harder.answer,
                         ANSWER_NO);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_are_wilsons),
        cmocka_unit_test(figures_never_round_to_certainty),
        cmocka_unit_test(nineteen_intervals_in_twenty_hold_the_truth),
        cmocka_unit_test(repeated_games_do_not_narrow_an_interval),
        cmocka_unit_test(ten_seeds_hardly_ever_give_opposite_answers),
        cmocka_unit_test(strong_players_check_the_careful_ones),
        cmocka_unit_test(no_finding_contradicts_a_solution),
        cmocka_unit_test(an_easy_win_is_a_flaw_whatever_beginners_do),
        cmocka_unit_test(lengths_are_summed),
        cmocka_unit_test(an_advantage_must_be_sure_and_large)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
