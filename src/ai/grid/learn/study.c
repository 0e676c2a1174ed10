#include "ai/grid/learn/study.h"

#include "ai/grid/learn/study_cache.h"
#include "base/memory.h"
#include "base/platform/threads.h"

#include <stdlib.h>

enum {
    MOST_IDLE = 4,
    /* Below this many squares there is less to learn, by about their cube. */
    FULL_SQUARES = 36,
    /* Less is learned again about as quickly as it is saved. */
    LEAST_CACHED_WORK = 2000000
};

static const double SECONDS_BETWEEN_LOOKS = 0.01;

/* An evaluator in memory, or the place for one. */
typedef struct KeptStudy {
    Rules *rules;
    uint64_t content, work, variant;
    Evaluator *evaluator; /* NULL until it is learned */
    size_t holders;
    bool is_taken; /* a thread is learning it, or has */
    Progress *progress;
    struct KeptStudy *next;
} KeptStudy;

/* The latest to be asked for comes first. */
static KeptStudy *kept_studies;

static Monitor *list_lock(void) {
    static Monitor *_Atomic lock;
    if (!lock) {
        Monitor *made = monitor_create(), *none = NULL;
        if (!atomic_compare_exchange_strong(&lock, &none, made))
            monitor_destroy(made);
    }
    return lock;
}

uint64_t study_work(const Rules *rules, StudyLength length) {
    const Position start = rules_start(rules);
    const int squares = count_squares(position_area(&start) & ~start.walls);
    const double size =
        squares < FULL_SQUARES ? (double)squares / FULL_SQUARES : 1;
    return (uint64_t)((double)STUDY_WORK[length] * size * size * size) + 1;
}

bool study_serves_both(const Rules *one, const Rules *other) {
    return one == other ||
           (rules_spec(one) && rules_content(one) == rules_content(other));
}

static void keep_idle(size_t most) {
    size_t idle = 0;
    for (KeptStudy **link = &kept_studies; *link;) {
        KeptStudy *entry = *link;
        if (entry->holders > 0 || (entry->evaluator && ++idle <= most)) {
            link = &entry->next;
            continue;
        }
        *link = entry->next;
        evaluator_free(entry->evaluator);
        rules_release(entry->rules);
        free(entry);
    }
}

static bool is_entry_for(const KeptStudy *entry, const KeptStudy *wanted) {
    return entry->work == wanted->work && entry->variant == wanted->variant &&
           entry->content == wanted->content &&
           (wanted->content || entry->rules == wanted->rules);
}

/* Returns the entry for `request`, with one more holder. */
static KeptStudy *hold(const StudyRequest *request) {
    const KeptStudy wanted = {rules_share(rules_for_search(request->rules)),
                              rules_content(request->rules),
                              .work = request->work,
                              .variant = request->variant};
    monitor_enter(list_lock());
    KeptStudy **link = &kept_studies;
    while (*link && !is_entry_for(*link, &wanted))
        link = &(*link)->next;
    KeptStudy *entry = *link;
    if (entry) {
        *link = entry->next;
        rules_release(wanted.rules);
    } else {
        entry = allocate(1, sizeof *entry);
        *entry = wanted;
    }
    entry->next = kept_studies;
    kept_studies = entry;
    entry->holders++;
    monitor_leave(list_lock());
    return entry;
}

/* Returns NULL if it is cancelled. */
static Evaluator *learn(const KeptStudy *entry, const StudyRequest *request) {
    const bool is_cached = entry->content && entry->work >= LEAST_CACHED_WORK;
    const uint64_t key = entry->content + scramble(entry->variant);
    Evaluator *evaluator = evaluator_create(entry->rules);
    if (is_cached && study_cache_read(key, entry->work, evaluator))
        return evaluator;
    StudyRequest lessons = *request;
    lessons.rules = entry->rules;
    if (!train(evaluator, lessons)) {
        evaluator_free(evaluator);
        return NULL;
    }
    if (is_cached)
        study_cache_write(key, entry->work, evaluator);
    return evaluator;
}

/* These two are called within the lock, and leave it meanwhile. */

static void take_turn(KeptStudy *entry, const StudyRequest *request) {
    entry->is_taken = true;
    entry->progress = request->progress;
    monitor_leave(list_lock());
    Evaluator *evaluator = learn(entry, request);
    monitor_enter(list_lock());
    entry->evaluator = evaluator;
    entry->is_taken = evaluator;
    entry->progress = NULL;
}

/* It polls, since a cancel wakes nobody. */
static void look_on(const KeptStudy *entry, const StudyRequest *request) {
    if (entry->progress)
        progress_set(request->progress, entry->progress->fraction);
    monitor_leave(list_lock());
    clock_sleep(SECONDS_BETWEEN_LOOKS);
    monitor_enter(list_lock());
}

static const Evaluator *obtain(const StudyRequest *request) {
    KeptStudy *entry = hold(request);
    monitor_enter(list_lock());
    while (!entry->evaluator && !is_cancelled(request->cancel))
        if (entry->is_taken)
            look_on(entry, request);
        else
            take_turn(entry, request);
    const Evaluator *evaluator = entry->evaluator;
    entry->holders -= !evaluator;
    keep_idle(MOST_IDLE);
    monitor_leave(list_lock());
    return evaluator;
}

const Evaluator *study(StudyRequest request) {
    Progress *progress = request.progress;
    if (!progress)
        return obtain(&request);
    const double fraction = progress->fraction;
    const char *stage = atomic_exchange(&progress->stage, "Studying the game");
    const Evaluator *evaluator = obtain(&request);
    progress->fraction = fraction;
    progress->stage = stage;
    return evaluator;
}

void study_release(const Evaluator *evaluator) {
    monitor_enter(list_lock());
    for (KeptStudy *entry = kept_studies; entry && evaluator;
         entry = entry->next)
        entry->holders -= entry->evaluator == evaluator;
    keep_idle(MOST_IDLE);
    monitor_leave(list_lock());
}

void study_forget(void) {
    monitor_enter(list_lock());
    keep_idle(0);
    monitor_leave(list_lock());
}
