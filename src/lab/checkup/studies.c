#include "lab/checkup/studies.h"

#include "ai/grid/solve/puzzle.h"
#include "base/batch.h"

#include <math.h>

/* Of a usual study, for each of the careful players'. */
static const double CAREFUL_SHARE = 1.0 / 8;

static const double SECONDS_A_WORK = 1e-7;

/* The solver's work in the time that a study gives to one position. */
enum { APPLYING_A_POSITION = 6 };

enum { WIDEST_USUAL = 256 }; /* legal actions */

typedef struct {
    Studies *studies;
    const CheckupPlan *plan;
    const atomic_bool *cancel;
} StudyJob;

double width_surcharge(const CheckupPlan *plan) {
    if (is_over(rules_judge(plan->rules, &plan->start, NULL)))
        return 1;
    return fmax(1, (double)rules_count_actions(plan->rules, &plan->start) /
                       WIDEST_USUAL);
}

/* A study does not count the making of its moves, which some rules make slow.
 */
static double slowness(const Rules *rules, const Position *start) {
    return fmax(1, (double)puzzle_costs(rules, start).applying /
                       APPLYING_A_POSITION);
}

/* A small board is soon learned, so a low effort need not stint it. */
static uint64_t work_for(const CheckupPlan *plan, size_t index) {
    const Rules *rules = rules_for_search(plan->rules);
    const double slow = slowness(rules, &plan->start) * width_surcharge(plan);
    const double brief = 1 + (double)study_work(rules, STUDY_BRIEF) / slow;
    const double usual =
        fmin((double)study_work(rules, STUDY_USUAL) * fmax(plan->effort, 1),
             (double)STUDY_WORK[STUDY_USUAL] * plan->effort / slow);
    if (index == BRIEF_STUDY)
        return (uint64_t)(plan->is_screening ? brief * plan->effort : brief);
    return (uint64_t)fmax(index == DEEP_STUDY ? usual : usual * CAREFUL_SHARE,
                          brief);
}

/* In most games the deep study is the one that `medium` plays by. */
static void study_one(const StudyJob *job, size_t index, unsigned threads) {
    job->studies->evaluators[index] = study((StudyRequest){
        rules_for_search(job->plan->rules), work_for(job->plan, index), threads,
        .cancel = job->cancel,
        .variant = index < CAREFUL_STUDIES ? index + 1 : 0});
}

static void study_careful(void *tools, uint64_t index, void *result) {
    (void)result;
    study_one(tools, (size_t)index, 1);
}

void studies_make(Studies *studies, Skill skill, const CheckupPlan *plan,
                  const atomic_bool *cancel) {
    StudyJob job = {studies, plan, cancel};
    if (skill == SKILL_BEGINNER)
        study_one(&job, BRIEF_STUDY, plan->threads);
    else if (skill == SKILL_STRONG)
        study_one(&job, DEEP_STUDY, (thread_count(plan->threads) + 1) / 2);
    else if (work_for(plan, 0) > work_for(plan, BRIEF_STUDY))
        batch_run(&(Batch){.count = CAREFUL_STUDIES,
                           .chunk = 1,
                           .result_size = 1,
                           .threads = plan->threads,
                           .cancel = cancel,
                           .context = &job,
                           .work = study_careful});
}

double studies_seconds(Skill skill, const CheckupPlan *plan) {
    const uint64_t brief = work_for(plan, BRIEF_STUDY);
    const uint64_t each =
        work_for(plan, skill == SKILL_STRONG ? DEEP_STUDY : 0);
    const uint64_t count = skill == SKILL_CAREFUL ? CAREFUL_STUDIES : 1;
    const uint64_t more = each > brief ? count * each : 0;
    return (double)(skill == SKILL_BEGINNER ? brief : more) * SECONDS_A_WORK;
}

size_t studies_pick(const Studies *studies, Skill skill, Random *random) {
    const size_t index = skill == SKILL_STRONG ? DEEP_STUDY
                         : skill == SKILL_CAREFUL
                             ? random_below(random, CAREFUL_STUDIES)
                             : BRIEF_STUDY;
    return studies->evaluators[index] ? index : BRIEF_STUDY;
}

void studies_free(Studies *studies) {
    for (size_t i = 0; i < STUDY_COUNT; i++)
        study_release(studies->evaluators[i]);
}
