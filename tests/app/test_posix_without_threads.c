/* Commands on a machine that has no thread to give. */
#include "support/testing.h"

#include "app/setup.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 8, SECONDS_THAT_MEAN_A_HANG = 60 };

/* Takes the place of the system's. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attr,
                   void *(*routine)(void *), void *arg) {
    (void)attr, (void)routine, (void)arg;
    *thread = pthread_self();
    return EAGAIN;
}

/* A progress bar is drawn only if standard error is a terminal. */
static bool redirect_streams(void) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    setenv("TERM", "xterm", 1);
    return grantpt(terminal) == 0 && unlockpt(terminal) == 0 &&
           freopen(ptsname(terminal), "w", stderr) &&
           freopen("input", "r", stdin) && freopen("output", "w", stdout);
}

static bool run_command(const Subcommand *command, char *line) {
    char *words[MOST_WORDS];
    int count = 0;
    for (char *word; count < MOST_WORDS && (word = next_word(&line));)
        words[count++] = word;
    Options options;
    Record record;
    return redirect_streams() &&
           options_parse(count, words, command->options, &options, NULL) &&
           setup_record(&options, words[0], &record, NULL) == EXIT_DONE &&
           command->run_on_game(&options, &record, NULL) == EXIT_DONE &&
           fflush(stdout) == 0;
}

static const char *output_of(const Subcommand *command, char *line,
                             const char *input) {
    write_file("input", input);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(SECONDS_THAT_MEAN_A_HANG);
        _exit(!run_command(command, line));
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    return read_file("output");
}

static void a_match_on_a_terminal_runs_without_its_bar(void **state) {
    (void)state;
    char line[] = "basic --games 50 --threads 4 --csv";
    assert_contains(output_of(&MATCH_COMMAND, line, ""), "\n49,");
}

static void an_endless_search_answers_all_the_same(void **state) {
    (void)state;
    char line[] = "basic";
    const char *out =
        output_of(&ENGINE_COMMAND, line, "go infinite\nstop\nisready\n");
    assert_contains(out, "\nbestmove ");
    assert_contains(out, "\nreadyok\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_on_a_terminal_runs_without_its_bar),
        scratch_test(an_endless_search_answers_all_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
