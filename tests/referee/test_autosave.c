#include "sitting.h"

#include "parlour/game.h"
#include "referee/save/autosave.h"
#include "referee/save/autosave_folder.h"
#include "referee/save/save.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

/* Returns how many games are kept, and adds up their actions. */
static size_t count_kept(size_t *actions) {
    RecentGames recent = recent_games();
    const size_t count = recent.count;
    *actions = 0;
    for (size_t i = 0; i < count; i++) {
        Record record;
        assert_int_equal(
            save_read(recent.games[i].path, (Changes){0}, &record, NULL),
            SAVE_WHOLE);
        *actions += record.length;
        record_free(&record);
    }
    recent_games_free(&recent);
    return count;
}

static void assert_kept(size_t games, size_t actions) {
    size_t found = 0;
    assert_int_equal(count_kept(&found), games);
    assert_int_equal(found, actions);
}

static char *resume(void) {
    Record record;
    char *path = recent_unfinished(&record);
    assert_non_null(path);
    referee_begin(&record, path);
    return path;
}

static void nothing_that_was_played_is_discarded(void **state) {
    sit_down("basic");
    assert_kept(0, 0);
    parlour_play(1, "A2-A3");
    parlour_play(2, "A7-A6");
    assert_kept(1, 2);
    referee_branch(1);
    parlour_play(2, "resign");
    assert_kept(2, 4);
    referee_seek(1);
    assert_kept(3, 5);
    parlour_new_game("pig");
    assert_kept(3, 5);
}

static void resuming_goes_on_in_the_same_file(void **state) {
    sit_down("basic");
    parlour_play(1, "A2-A3");
    parlour_new_game("clobber");
    parlour_play(1, "resign");
    free(resume());
    assert_string_equal(history(), "A2-A3");
    parlour_play(2, "A7-A6");
    assert_kept(2, 3);
}

static void a_second_copy_is_never_overwritten(void **state) {
    sit_down("basic");
    parlour_play(1, "A2-A3");
    Record theirs;
    char *path = recent_unfinished(&theirs);
    record_play_text(&theirs, "H7-H6", NULL);
    save_write(&theirs, path, NULL);
    parlour_play(2, "A7-A6");
    assert_contains(read_file(path), "H7-H6");
    assert_kept(2, 4);
    record_free(&theirs);
    free(path);
}

static void a_failure_is_told_once_and_then_made_good(void **state) {
    write_file(".local", "a file where the folder should be");
    sit_down("basic");
    assert_contains(type(BLUE, "A2-A3"), "not being saved");
    assert_lacks(type(RED, "A7-A6"), "saved");
    remove(".local");
    assert_contains(type(BLUE, "A3-A4"), "saved again");
    assert_kept(1, 3);
}

static void a_named_file_never_replaces_what_would_be_lost(void **state) {
    sit_down("basic");
    write_file("notes", "precious");
    assert_false(autosave_also_to("notes", NULL));
    write_file("old.parlour",
               read_file(SOURCE_FOLDER "/tests/samples/grid-1.parlour"));
    assert_true(autosave_also_to("old.parlour", NULL));
    parlour_play(1, "H2-H3");
    assert_contains(read_file("old.parlour"), "H2-H3");
    assert_kept(2, 7);
}

#ifndef _WIN32
/* Sends a byte after each action, by when the action must be safe. */
static void play_until_killed(int report) {
    sit_down("endless.rules");
    parlour_seat(1, "random");
    parlour_seat(2, "random");
    while (referee_advance_waiting() && write(report, "", 1) == 1)
        continue;
    pause();
    _exit(1);
}

static void a_kill_at_any_moment_loses_nothing(void **state) {
    Random random = {3};
    size_t total = 0;
    write_file("endless.rules", "[end]\ngoal = none\n");
    for (size_t round = 1; round <= 20; round++) {
        int ends[2];
        char byte = 0;
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        if (child == 0)
            play_until_killed(ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &byte, 1), 1);
        nanosleep(&(struct timespec){0, random_below(&random, 8000000)}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        size_t reported = total + 1;
        while (read(ends[0], &byte, 1) == 1)
            reported++;
        close(ends[0]);
        assert_int_equal(count_kept(&total), round);
        assert_in_range(total, reported, reported + 1);
    }
}
#endif

static void a_very_long_game_is_kept_whole(void **state) {
    static const char *const SHUFFLE[] = {"A2-A3", "A7-A6", "A3-A2", "A6-A7"};
    Game game;
    game_load("basic", (Changes){0}, &game, NULL);
    Record record = record_start(&game, NULL, 1);
    game_free(&game);
    while (record.length < 100000)
        assert_true(
            record_play_text(&record, SHUFFLE[record.length % 4], NULL));
    autosave_start();
    referee_begin(&record, NULL);
    for (int i = 0; i < 100; i++)
        parlour_play(1 + i % 2, SHUFFLE[i % 4]);
    parlour_new_game("basic");
    assert_kept(1, 100100);
}

static void a_second_copy_that_only_looks_starts_no_file(void **state) {
    sit_down("basic");
    parlour_play(1, "A2-A3");
    Record theirs;
    char *path = recent_unfinished(&theirs);
    save_write(&theirs, path, NULL);
    parlour_play(2, "A7-A6");
    assert_kept(1, 2);
    record_free(&theirs);
    free(path);
}

static FolderLock *lock_as_another_copy(void) {
    char *folder = user_folder(FOLDER_GAMES);
    assert_true(folder_create(folder, NULL));
    FolderLock *lock = folder_try_lock(folder);
    assert_non_null(lock);
    free(folder);
    return lock;
}

static void poll_until_nothing_is_owed(void) {
    while (isfinite(referee_poll()))
        continue;
}

static void a_stuck_copy_delays_no_move_and_loses_none(void **state) {
    sit_down("basic");
    type(BLUE, "A2-A3");
    FolderLock *lock = lock_as_another_copy();
    assert_lacks(type(RED, "A7-A6"), "saved");
    poll_until_nothing_is_owed();
    assert_kept(2, 1 + 2);
    type(BLUE, "A3-A4");
    assert_kept(2, 1 + 3);
    folder_unlock(lock);
    type(RED, "A6-A5");
    assert_kept(2, 1 + 4);
}

static void leaving_while_another_copy_is_stuck_loses_nothing(void **state) {
    sit_down("basic");
    type(BLUE, "A2-A3");
    FolderLock *lock = lock_as_another_copy();
    free(resume());
    poll_until_nothing_is_owed();
    assert_kept(1, 1);
    type(RED, "A7-A6");
    referee_close();
    assert_kept(2, 1 + 2);
    folder_unlock(lock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(nothing_that_was_played_is_discarded),
        sitting_test(resuming_goes_on_in_the_same_file),
        sitting_test(a_second_copy_is_never_overwritten),
        sitting_test(a_failure_is_told_once_and_then_made_good),
        sitting_test(a_named_file_never_replaces_what_would_be_lost),
#ifndef _WIN32
        sitting_test(a_kill_at_any_moment_loses_nothing),
#endif
        sitting_test(a_very_long_game_is_kept_whole),
        sitting_test(a_second_copy_that_only_looks_starts_no_file),
        sitting_test(a_stuck_copy_delays_no_move_and_loses_none),
        sitting_test(leaving_while_another_copy_is_stuck_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
