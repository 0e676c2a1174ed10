#include "ui/design/lab_job.h"

#include "base/memory.h"

#include <stdlib.h>

struct LabJob {
    CheckupPlan plan;
    Rules *rules; /* the plan's, kept for as long as the work may go on */
    char *name;
    Reading flawed;
    Progress progress;
    Task *task;
    Reading *_Atomic reading;
    Checkup *_Atomic checkup;
    Mends *_Atomic mends;
};

static void *copy_of(const void *value, size_t size) {
    return memcpy(allocate(1, size), value, size);
}

static void hear_reading(void *context, const Reading *reading) {
    LabJob *job = context;
    free(atomic_exchange(&job->reading, copy_of(reading, sizeof *reading)));
}

static void hear_mends(void *context, const Mends *mends) {
    LabJob *job = context;
    free(atomic_exchange(&job->mends, copy_of(mends, sizeof *mends)));
}

static void check_up(void *context, const atomic_bool *cancel) {
    LabJob *job = context;
    job->checkup = checkup_run(&job->plan, &job->progress, cancel);
}

static void search(void *context, const atomic_bool *cancel) {
    LabJob *job = context;
    const MendPlan plan = {rules_spec(job->rules), &job->flawed, job->plan.seed,
                           .effort = job->plan.effort};
    Mends *found = mend_search(&plan, (MendListener){hear_mends, job},
                               &job->progress, cancel);
    free(atomic_exchange(&job->mends, found));
}

LabJob *lab_job_start(const CheckupPlan *plan, const Reading *flawed) {
    LabJob *job = allocate(1, sizeof *job);
    job->plan = *plan;
    job->rules = plan->rules ? rules_share(plan->rules) : NULL;
    job->plan.name = job->name = copy_string(plan->name);
    job->plan.listener = (ReadingListener){hear_reading, job};
    if (flawed)
        job->flawed = *flawed;
    job->task = task_try_start_humbly(flawed ? search : check_up, job);
    if (job->task)
        return job;
    lab_job_free(job);
    return NULL;
}

LabNews lab_job_take_news(LabJob *job) {
    /* Asked first, so that nothing can come after the last news. */
    LabNews news = {.is_last = !job->task || task_is_done(job->task)};
    news.reading = atomic_exchange(&job->reading, NULL);
    news.mends = atomic_exchange(&job->mends, NULL);
    if (news.is_last)
        news.checkup = atomic_exchange(&job->checkup, NULL);
    return news;
}

const Progress *lab_job_progress(const LabJob *job) {
    return &job->progress;
}

void lab_job_cancel(LabJob *job) {
    task_cancel(job->task);
}

void lab_news_free(LabNews *news) {
    free(news->reading);
    checkup_free(news->checkup);
    free(news->mends);
}

void lab_job_free(LabJob *job) {
    if (!job)
        return;
    task_end(job->task);
    job->task = NULL;
    LabNews rest = lab_job_take_news(job);
    lab_news_free(&rest);
    rules_release(job->rules);
    free(job->name);
    free(job);
}
