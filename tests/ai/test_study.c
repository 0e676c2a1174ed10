/* Studies that repeat exactly, on any threads and whatever the cache holds. */
#include "ai/grid/learn/background_study.h"
#include "ai/grid/learn/study_cache.h"
#include "ai/grid/learn/training.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "bout.h"
#include "support/testing.h"

#include <stdlib.h>
#include <utime.h>

#define RACE "extends = breakthrough\n[board]\nBBBB\n....\n....\n....\nRRRR\n"
#define CACHE ".cache/parlour"

enum { LITTLE_WORK = 100000, CACHED_WORK = 2000000 };

static bool have_same_weights(const Evaluator *one, const Evaluator *other) {
    assert_int_equal(one->weight_count, other->weight_count);
    return memcmp(one->weights, other->weights,
                  one->weight_count * sizeof *one->weights) == 0;
}

static Evaluator *trained(const Rules *rules, uint64_t work, unsigned threads) {
    Evaluator *evaluator = evaluator_create(rules);
    assert_true(
        train(evaluator, (StudyRequest){rules, work, .threads = threads}));
    return evaluator;
}

static void any_threads_learn_the_same_weights(void **state) {
    (void)state;
    Rules *rules = bout_rules(RACE "[turn]\nmoves = die\ndie = 2");
    Evaluator *alone = trained(rules, LITTLE_WORK, 1);
    for (unsigned threads = 2; threads <= 3; threads++) {
        Evaluator *shared = trained(rules, LITTLE_WORK, threads);
        assert_true(have_same_weights(alone, shared));
        evaluator_free(shared);
    }
    Evaluator *sooner = trained(rules, LITTLE_WORK / 2, 1);
    assert_false(have_same_weights(alone, sooner));
    evaluator_free(sooner);
    evaluator_free(alone);
    rules_release(rules);
}

static void the_same_play_is_studied_once(void **state) {
    (void)state;
    Rules *rules[] = {bout_rules(RACE),
                      bout_rules("name = A\nabout = B\n" RACE),
                      bout_rules(RACE "[end]\ngoal-pieces = 2")};
    BackgroundStudy studies[COUNT_OF(rules)] = {0};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        background_study_begin(&studies[i], rules[i], STUDY_LONG);
        rules_release(rules[i]);
    }
    const Evaluator *kept[COUNT_OF(rules)];
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        kept[i] =
            study((StudyRequest){studies[i].rules, .work = studies[i].work});
        assert_memory_equal(background_study_await(&studies[i])->weights,
                            kept[i]->weights,
                            kept[i]->weight_count * sizeof(int16_t));
    }
    assert_ptr_equal(kept[0], kept[1]);
    assert_ptr_not_equal(kept[0], kept[2]);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        study_release(kept[i]);
        background_study_end(&studies[i]);
    }
}

static void study_for_ever(void *context, const atomic_bool *cancel) {
    StudyRequest *request = context;
    request->cancel = cancel;
    assert_null(study(*request));
}

static void await_progress(const Progress *progress) {
    while (progress->fraction == 0)
        clock_sleep(0.001);
}

static void a_cancelled_study_is_taken_over_and_leaves_nothing(void **state) {
    (void)state;
    Rules *rules = bout_rules(RACE);
    Progress progress[2] = {0};
    StudyRequest requests[2];
    Task *tasks[2];
    for (size_t i = 0; i < 2; i++) {
        requests[i] =
            (StudyRequest){rules, UINT64_MAX, .progress = &progress[i]};
        tasks[i] = task_start(study_for_ever, &requests[i]);
        await_progress(&progress[i]);
    }
    task_end(tasks[0]);
    const double seen = progress[1].fraction;
    while (progress[1].fraction <= 2 * seen)
        clock_sleep(0.001);
    task_end(tasks[1]);
    assert_false(file_exists(CACHE));
    rules_release(rules);
}

static size_t count_entries_in_cache(void) {
    Listing listing;
    folder_list(CACHE, &listing, NULL);
    const size_t count = listing.count;
    listing_free(&listing);
    return count;
}

static char *only_entry(void) {
    Listing listing;
    assert_true(folder_list(CACHE, &listing, NULL));
    assert_int_equal(listing.count, 1);
    char *path = path_join(CACHE, listing.entries[0].name);
    listing_free(&listing);
    return path;
}

static void set_age(const char *path, time_t moment) {
    assert_int_equal(utime(path, &(struct utimbuf){moment, moment}), 0);
}

static void the_cache_gives_what_training_gave(void **state) {
    (void)state;
    Rules *rules = bout_rules(RACE);
    const StudyRequest request = {rules, CACHED_WORK};
    const Evaluator *learned = study(request);
    Evaluator *copy = evaluator_create(rules);
    memcpy(copy->weights, learned->weights,
           copy->weight_count * sizeof *copy->weights);
    study_release(learned);
    study_forget();
    char *path = only_entry();
    set_age(path, 1);
    make_second_name(path, "first");
    const Evaluator *recalled = study(request);
    assert_true(path_facts("first").modified > 1); /* used, not replaced */
    free(path);
    assert_true(have_same_weights(recalled, copy));
    study_release(recalled);
    evaluator_free(copy);
    rules_release(rules);
}

static void damage(const char *path, int way) {
    const off_t size = (off_t)path_facts(path).size;
    if (way == 0) {
        FILE *file = fopen(path, "r+b");
        fseek(file, size / 2, SEEK_SET);
        fputs("damage", file);
        fclose(file);
    } else if (way == 1) {
        write_file(path, "name = A rules file\n");
    } else {
        resize_file(path, way == 2 ? size - 1 : size + 1);
    }
}

static void a_damaged_entry_is_not_read_but_replaced(void **state) {
    (void)state;
    Rules *rules = bout_rules(RACE);
    Evaluator *learned = trained(rules, 1, 1), *blank = evaluator_create(rules);
    study_cache_write(1, 1, learned);
    char *path = only_entry();
    for (int way = 0; way < 4; way++) {
        Evaluator *read = evaluator_create(rules);
        damage(path, way);
        assert_false(study_cache_read(1, 1, read));
        assert_true(have_same_weights(read, blank));
        study_cache_write(1, 1, learned);
        assert_false(study_cache_read(1, 2, read));
        assert_false(study_cache_read(2, 1, read));
        assert_true(study_cache_read(1, 1, read));
        assert_true(have_same_weights(read, learned));
        evaluator_free(read);
    }
    free(path);
    evaluator_free(learned);
    evaluator_free(blank);
    rules_release(rules);
}

static void a_cache_that_cannot_be_made_is_done_without(void **state) {
    (void)state;
    Rules *rules = bout_rules(RACE);
    Evaluator *evaluator = evaluator_create(rules);
    write_file(CACHE, "in the way");
    study_cache_write(1, 1, evaluator);
    assert_false(study_cache_read(1, 1, evaluator));
    assert_string_equal(read_file(CACHE), "in the way");
    evaluator_free(evaluator);
    rules_release(rules);
}

static void plant(const char *path, size_t megabytes, time_t moment) {
    write_file(path, "");
    resize_file(path, megabytes * MEGABYTE);
    set_age(path, moment);
}

static void only_the_stalest_entries_make_room(void **state) {
    (void)state;
    Rules *rules = bout_rules(RACE);
    Evaluator *evaluator = evaluator_create(rules);
    study_cache_write(1, 1, evaluator);
    char *used = only_entry();
    set_age(used, 1);
    plant(CACHE "/notes.study", STUDY_CACHE_MEGABYTES, 2);
    plant(CACHE "/000000000000000a.study", STUDY_CACHE_MEGABYTES / 2, 3);
    plant(CACHE "/000000000000000b.study", STUDY_CACHE_MEGABYTES / 2, 4);
    assert_true(study_cache_read(1, 1, evaluator));
    study_cache_write(2, 1, evaluator);
    assert_false(file_exists(CACHE "/000000000000000a.study"));
    assert_int_equal(count_entries_in_cache(), 4);
    free(used);
    evaluator_free(evaluator);
    rules_release(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_threads_learn_the_same_weights),
        cmocka_unit_test(the_same_play_is_studied_once),
        scratch_test(a_cancelled_study_is_taken_over_and_leaves_nothing),
        scratch_test(the_cache_gives_what_training_gave),
        scratch_test(a_damaged_entry_is_not_read_but_replaced),
        scratch_test(a_cache_that_cannot_be_made_is_done_without),
        scratch_test(only_the_stalest_entries_make_room)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
