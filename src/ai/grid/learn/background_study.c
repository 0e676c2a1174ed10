#include "ai/grid/learn/background_study.h"

static void work_on(void *context, const atomic_bool *cancel) {
    BackgroundStudy *background = context;
    background->evaluator = study(
        (StudyRequest){background->rules, background->work,
                       .progress = &background->progress, .cancel = cancel});
}

void background_study_begin(BackgroundStudy *background, const Rules *rules,
                            StudyLength length) {
    if (background->task)
        return;
    background->rules = rules_share(rules);
    background->work = study_work(rules, length);
    background->task = task_start(work_on, background);
}

const Evaluator *background_study_result(const BackgroundStudy *background) {
    return background->task && task_is_done(background->task)
               ? background->evaluator
               : NULL;
}

const Evaluator *background_study_await(BackgroundStudy *background) {
    task_wait(background->task);
    return background->evaluator;
}

void background_study_end(BackgroundStudy *background) {
    if (!background->task)
        return;
    task_end(background->task);
    study_release(background->evaluator);
    rules_release(background->rules);
    *background = (BackgroundStudy){0};
}
