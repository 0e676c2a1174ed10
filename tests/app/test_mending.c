/* parlour mend: what it declines, and what it leaves behind. */
#include "support/program.h"

#include "app/subcommand.h"
#include "base/files.h"

static void pig_is_declined(void **state) {
    (void)state;
    const Run run = run_parlour("", "mend pig");
    assert_int_equal(run.status, EXIT_BAD_USAGE);
    assert_contains(run.err, "Pig is a dice game, so it has no rules file");
}

static void no_file_is_replaced(void **state) {
    (void)state;
    write_file("mine.rules", "name = Mine\n");
    Run run = run_parlour("", "mend mine.rules --out mine.rules");
    assert_int_equal(run.status, EXIT_BAD_INPUT);
    assert_contains(run.err, "Give --out a new name.");
    assert_string_equal(read_file("mine.rules"), "name = Mine\n");
    run = run_parlour("", "mend basic --out nowhere/mend.rules");
    assert_int_equal(run.status, EXIT_BAD_INPUT);
    assert_string_equal(run.out, "");
}

static void a_hopeless_game_gets_no_file(void **state) {
    (void)state;
    write_file("over.rules", "[board]\nR.\n.B\n");
    const Run run =
        run_parlour("", "mend over.rules --effort 0.01 --seed 1 --out m.rules");
    assert_int_equal(run.status, EXIT_DONE);
    assert_contains(run.out, "no single change");
    assert_contains(run.out, "Nothing was written to m.rules.");
    assert_false(file_exists("m.rules"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(pig_is_declined), scratch_test(no_file_is_replaced),
        scratch_test(a_hopeless_game_gets_no_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
