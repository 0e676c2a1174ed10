/* Proposing changes, searching among them, and writing the result. */
#include "ai/grid/learn/study_cache.h"
#include "base/memory.h"
#include "base/paths.h"
#include "grid/file/load.h"
#include "grid/symmetry.h"
#include "lab/mend/generator.h"
#include "lab/mend/ideas.h"
#include "lab/mend/mend_file.h"
#include "lab/patients.h"
#include "support/random_rules.h"

#include <stdlib.h>

static const char FOUR_PAWNS[] =
    "[board]\nBBBB\n....\n....\nRRRR\n[move]\ndirections = forward\n"
    "[move take]\ndirections = forward-diagonal\nonto = enemy\n";

static const char FOX[] =
    "[board]\n.B.B.B\n......\n......\n......\n......\n..R...\n"
    "[move]\nside = blue\ndirections = forward-diagonal\n"
    "[move fox]\nside = red\ndirections = diagonal\n"
    "[end]\nblue-goal = none\n";

static RuleSpec spec, changed;

static void parse(const char *text) {
    assert_true(spec_parse(text, "Test", 1, (Overrides){0}, &spec, NULL));
}

static uint64_t content_of(const RuleSpec *some) {
    Rules *rules = rules_from_spec(some);
    const uint64_t content = rules_content(rules);
    rules_release(rules);
    return content;
}

/* Returns the English of every proposal for `spec`, a line for each. */
static const char *proposed(Reading reading) {
    static Text lines;
    Generator *generator = generator_open(&spec, &reading, reading.findings);
    text_truncate(&lines, 0);
    for (size_t i = 0; generator_proposal(generator, i); i++)
        text_addf(&lines, "%s\n", generator_proposal(generator, i)->english);
    generator_free(generator);
    return text_string(&lines);
}

/* Makes the proposal with this English, if it is worth playing. */
static bool applies(const char *english) {
    Generator *generator = generator_open(&spec, &(Reading){0}, 0);
    const Proposal *next = NULL;
    for (size_t i = 0; (next = generator_proposal(generator, i)); i++)
        if (!strcmp(next->english, english))
            break;
    assert_non_null(next);
    const bool is_applied = generator_apply(generator, next, &changed);
    generator_free(generator);
    return is_applied;
}

static void every_idea_is_about_a_key(void **state) {
    (void)state;
    for (const Idea *idea = IDEAS; idea->key; idea++)
        assert_non_null(key_named(idea->key));
}

static void check_file_of(const Proposal *proposal) {
    Mend *mend = allocate(1, sizeof *mend);
    Text file = {0};
    *mend = (Mend){changed, .title = "A change"};
    mend_file_write(mend, NULL, "mend.rules", &file);
    assert_true(spec_parse(text_string(&file), proposal->english, 1,
                           (Overrides){0}, &mend->spec, NULL));
    assert_int_equal(content_of(&mend->spec), content_of(&changed));
    text_free(&file);
    free(mend);
}

static void changes_to_random_rules_load_differ_and_have_english(void **state) {
    (void)state;
    size_t applied = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = random_stream(13, seed);
        (seed % 2 ? random_spec : random_spec_2)(&random, &spec);
        const Reading reading = {.findings = 1U << seed % FINDING_UNUSED_RULE};
        Generator *generator =
            generator_open(&spec, &reading, reading.findings);
        const Proposal *next = NULL;
        for (size_t i = 0; (next = generator_proposal(generator, i)); i++) {
            assert_in_range(next->english[0], 'a', 'z');
            assert_null(strpbrk(next->english, "#=:["));
            if (i % 16 != seed || !generator_apply(generator, next, &changed))
                continue;
            assert_int_not_equal(content_of(&changed), content_of(&spec));
            check_file_of(next);
            applied++;
        }
        generator_free(generator);
    }
    assert_true(applied >= 8);
}

static void what_suits_the_flaw_comes_first(void **state) {
    (void)state;
    parse("");
    assert_memory_equal(proposed((Reading){.findings = STALLS}),
                        "move only forward\n", 18);
    assert_memory_equal(proposed((Reading){.findings = MIRROR}),
                        "give the second player two moves", 32);
    parse("extends = tic-tac-toe");
    assert_memory_equal(proposed((Reading){.findings = FORCED_WIN}),
                        "win with four in a line\n", 24);
    parse("extends = mak-yek"); /* shorter slides make no game quicker */
    const char *lines = proposed((Reading){.findings = TOO_LONG});
    assert_true(strstr(lines, "move one or two squares") >
                strstr(lines, "also capture by landing"));
}

static void a_goal_that_pieces_are_placed_on_can_go(void **state) {
    (void)state;
    parse("[board]\n....\n....\n....\n....\n[move]\nfrom = hand\n[end]\nline = "
          "4");
    assert_true(applies("no longer win by reaching the goal"));
    parse(FOUR_PAWNS);
    assert_lacks(proposed((Reading){.findings = FORCED_WIN}), "no longer win");
}

static void only_imbalance_sets_equal_sides_apart(void **state) {
    (void)state;
    parse(FOUR_PAWNS);
    const char *lines = proposed((Reading){.findings = FORCED_WIN | STALLS});
    assert_lacks(lines, "Blue");
    assert_lacks(lines, "Red");
    lines = proposed((Reading){.findings = UNBALANCED, .won = {0.8, 0.2}});
    assert_contains(lines, "start Red with an extra piece");
    assert_contains(lines, "start Blue without its piece");
    assert_lacks(lines, "start Blue with an extra piece");
    parse("[board]\nBBBB\n....\n....\n....\nRRRR\nRRRR");
    lines = proposed((Reading){.findings = UNBALANCED, .won = {0, 1}});
    assert_contains(lines, "start Blue with one more row of pieces\n");
    assert_contains(lines, "start Red without its front row\n");
}

static void a_proven_winner_is_never_helped(void **state) {
    (void)state;
    parse(FOX);
    Reading reading = {.findings = UNBALANCED, .won = {0.2, 0.8}};
    assert_contains(proposed(reading), "also move sideways (Blue only)");
    reading.solved = RESULT_BLUE;
    const char *lines = proposed(reading);
    assert_lacks(lines, " only)");
    assert_lacks(lines, "start Blue");
}

static void useless_changes_are_not_played(void **state) {
    (void)state;
    parse(FOUR_PAWNS);
    assert_true(applies("win with two on the goal"));
    assert_false(applies("capture only along diagonals (take move)"));
    assert_false(applies("also win with four in a line"));
    assert_true(spec_parse(FOUR_PAWNS, "Test", 1,
                           (Overrides){&(const char *){"end.goal-pieces=2"}, 1},
                           &spec, NULL));
    assert_false(applies("win with four on the goal"));
}

static void a_larger_board_keeps_its_goal_in_the_centre(void **state) {
    (void)state;
    parse("[board]\nBBBB\n....\n....\nRRRR\n[end]\ngoal = B2:C3\n"
          "goal-pieces = 3");
    assert_true(applies("play on a board 4 wide and 5 long"));
    assert_int_equal(changed.board.pieces[RED], (Bitboard)0xf << 32);
    assert_int_equal(changed.end.goals[BLUE], 0x06060600);
}

/* Writes a mend of `parent` under one --set, and returns the file. */
static const char *write_mend(const char *parent, const char *path) {
    Mend *mend = allocate(1, sizeof *mend);
    Text file = {0};
    assert_true(spec_load(parent,
                          (Overrides){&(const char *){"turn.moves=2"}, 1},
                          &spec, NULL, NULL));
    assert_true(applies("move only forward"));
    *mend = (Mend){changed, "Move only forward", .is_confirmed = true};
    mend_file_write(mend, parent, path, &file);
    write_file(path, text_string(&file));
    assert_true(spec_load(path, (Overrides){0}, &spec, NULL, NULL));
    assert_int_equal(content_of(&spec), content_of(&changed));
    text_free(&file);
    free(mend);
    return read_file(path);
}

static void a_mend_is_a_small_file_that_extends_the_original(void **state) {
    (void)state;
    assert_string_equal(write_mend("basic", "mend.rules"),
                        "extends = basic\nname = Basic, mended\n"
                        "about = Move only forward.\n\n"
                        "[move]\ndirections = forward, forward-diagonal\n\n"
                        "[turn]\nmoves = 2\n");
    write_file("my games/no #1.rules", "[move]\ncaptures = flanked\n");
    write_file("mends/other.rules", "");
    char *parent = path_absolute("my games/no #1.rules");
    const char *file = write_mend(parent, "mends/mend.rules");
    assert_contains(file, "extends = \"../my games/no #1.rules\"\n");
    assert_lacks(file, "flanked");
    free(parent);
    write_file("plain.txt", "[move]\ncaptures = flanked\n");
    parent = path_absolute("plain.txt");
    assert_lacks(write_mend(parent, "whole.rules"), "extends");
    free(parent);
}

static void advice_says_that_it_is_untried(void **state) {
    (void)state;
    Rules *rules = load_rules(PLANTED("forced-win"), NULL);
    const CheckupPlan plan = small_plan(rules, 1);
    Checkup *checkup = checkup_run(&plan, NULL, NULL);
    const Finding *finding = finding_of(checkup, FINDING_FORCED_WIN);
    assert_non_null(finding);
    assert_contains(text_string(&finding->advice),
                    "An untried idea: play on a board ");
    assert_contains(next_step(checkup), "parlour mend");
    checkup_free(checkup);
    rules_release(rules);
}

/* It stalls, and one change is enough. */
static const char SMALL_RACE[] = "[board]\nBBBBB\nBBBBB\n.....\n.....\n"
                                 "RRRRR\nRRRRR\n";

static const Reading STALLING = {GRADE_FLAWED, .findings = STALLS | FORTRESS};

static void cancel_once_played(void *cancel, const Mends *so_far) {
    if (so_far->played > 0)
        *(atomic_bool *)cancel = true;
}

static void a_cancel_gives_the_best_so_far_unconfirmed(void **state) {
    (void)state;
    atomic_bool cancel = false;
    Mends *runs[2];
    parse(SMALL_RACE);
    for (unsigned i = 0; i < 2; i++) {
        cancel = false;
        runs[i] = mend_search(&(MendPlan){&spec, &STALLING, 1, i + 1, 0.005},
                              (MendListener){cancel_once_played, &cancel}, NULL,
                              &cancel);
        assert_true(runs[i]->count > 0);
        assert_false(runs[i]->best[0].is_confirmed);
    }
    assert_string_equal(runs[0]->best[0].title, runs[1]->best[0].title);
    assert_true(runs[0]->best[0].reading.distance ==
                runs[1]->best[0].reading.distance);
    free(runs[0]);
    free(runs[1]);
}

static void a_sound_game_is_left_alone(void **state) {
    (void)state;
    parse("extends = breakthrough");
    Mends *mends = mend_search(
        &(MendPlan){&spec, .before = &(Reading){.grade = GRADE_SOUND}},
        (MendListener){0}, NULL, NULL);
    assert_int_equal(mends->played + mends->count, 0);
    free(mends);
}

static void a_stalling_race_is_mended(void **state) {
    (void)state;
    parse(SMALL_RACE);
    Mends *mends = mend_search(&(MendPlan){&spec, &STALLING, 1, 1, 0.01},
                               (MendListener){0}, NULL, NULL);
    assert_true(mends->count > 0);
    for (size_t i = 0; i < mends->count; i++) {
        const Mend *mend = &mends->best[i];
        assert_true(mend_works(mend) && mend->is_confirmed);
        assert_int_equal(mend->reading.grade, GRADE_SOUND);
        assert_false(mend->reading.is_provisional);
    }
    free(mends);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_idea_is_about_a_key),
        cmocka_unit_test(changes_to_random_rules_load_differ_and_have_english),
        cmocka_unit_test(what_suits_the_flaw_comes_first),
        cmocka_unit_test(a_goal_that_pieces_are_placed_on_can_go),
        cmocka_unit_test(only_imbalance_sets_equal_sides_apart),
        cmocka_unit_test(a_proven_winner_is_never_helped),
        cmocka_unit_test(useless_changes_are_not_played),
        cmocka_unit_test(a_larger_board_keeps_its_goal_in_the_centre),
        scratch_test(a_mend_is_a_small_file_that_extends_the_original),
        cmocka_unit_test(advice_says_that_it_is_untried),
        cmocka_unit_test(a_cancel_gives_the_best_so_far_unconfirmed),
        cmocka_unit_test(a_sound_game_is_left_alone),
        cmocka_unit_test(a_stalling_race_is_mended)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
