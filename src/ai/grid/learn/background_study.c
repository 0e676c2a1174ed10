#include "ai/grid/learn/background_study.h"

#include <string.h>

/* Only weights can be handed back, so they go into an evaluator of its own. */
static void work_on(void *context, const atomic_bool *cancel) {
    BackgroundStudy *background = context;
    const Evaluator *learned = study(
        (StudyRequest){background->rules, background->work,
                       .progress = &background->progress, .cancel = cancel});
    if (!learned)
        return;
    const size_t size = learned->weight_count * sizeof *learned->weights;
    task_hand_back(
        memcpy(background->evaluator->weights, learned->weights, size), size);
    study_release(learned);
}

void background_study_begin(BackgroundStudy *background, const Rules *rules,
                            StudyLength length) {
    if (background->task)
        return;
    background->rules = rules_share(rules);
    background->work = study_work(rules, length);
    background->evaluator = evaluator_create(rules_for_search(rules));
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
    evaluator_free(background->evaluator);
    rules_release(background->rules);
    *background = (BackgroundStudy){0};
}
