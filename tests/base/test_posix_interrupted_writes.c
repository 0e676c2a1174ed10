/* What a write has done, and leaves behind, at the moment of each flush. */
#include "support/testing.h"

#include "base/files.h"
#include "base/platform/system.h"
#include "base/task.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int signal_at_flush;
static Text flushes;

/* Takes the place of the system's. */
int fsync(int fd) {
    struct stat status;
    fstat(fd, &status);
    text_addf(&flushes, "%s %s; ", S_ISDIR(status.st_mode) ? "folder" : "file",
              file_exists("game") ? "after" : "before");
    return kill(getpid(), signal_at_flush);
}

static bool save(void) {
    return file_write(FILE_SAVED_GAME, "game", &(Text){0}, NULL);
}

static void count_draft(void *count, const char *name) {
    *(size_t *)count += strstr(name, ".tmp") != NULL;
}

static size_t count_drafts(void) {
    size_t count = 0;
    assert_true(folder_visit(".", count_draft, &count));
    return count;
}

static void think(void *context, const atomic_bool *cancel) {
    (void)context;
    while (!is_cancelled(cancel))
        clock_sleep(0.01);
}

/* Another thread runs meanwhile, and must not take the signal. */
static void die_while_saving(int signal_number) {
    const pid_t child = fork();
    if (child == 0) {
        signal(signal_number, SIG_DFL);
        signal_at_flush = signal_number;
        task_start(think, NULL);
        _exit(save());
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), signal_number);
}

static void the_file_is_flushed_and_then_its_name(void **state) {
    assert_true(save());
    assert_string_equal(text_string(&flushes), "file before; folder after; ");
}

static void a_signal_waits_until_the_file_is_whole(void **state) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        die_while_saving(SIGNALS[i]);
        assert_int_equal(count_drafts(), 0);
        assert_int_equal(unlink("game"), 0);
    }
}

static void only_a_dead_writers_draft_is_cleared(void **state) {
    die_while_saving(SIGKILL);
    assert_int_equal(count_drafts(), 1);
    char living[64];
    snprintf(living, sizeof living, ".parlour-%d.tmp", (int)getppid());
    write_file(living, "");
    write_file(".parlour-notes.tmp", "");
    assert_true(save());
    assert_int_equal(count_drafts(), 2);
    assert_true(file_exists(living) && file_exists(".parlour-notes.tmp"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_file_is_flushed_and_then_its_name),
        scratch_test(a_signal_waits_until_the_file_is_whole),
        scratch_test(only_a_dead_writers_draft_is_cleared)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
