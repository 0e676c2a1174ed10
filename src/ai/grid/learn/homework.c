#include "ai/grid/learn/homework.h"

static void work_on(void *context, const atomic_bool *cancel) {
    Homework *homework = context;
    homework->evaluator = study((StudyRequest){homework->rules, homework->work,
                                               .progress = &homework->progress,
                                               .cancel = cancel});
}

void homework_begin(Homework *homework, const Rules *rules,
                    StudyLength length) {
    if (homework->task)
        return;
    homework->rules = rules_share(rules);
    homework->work = study_work(rules, length);
    homework->task = task_start(work_on, homework);
}

const Evaluator *homework_result(const Homework *homework) {
    return homework->task && task_is_done(homework->task) ? homework->evaluator
                                                          : NULL;
}

const Evaluator *homework_await(Homework *homework) {
    task_wait(homework->task);
    return homework->evaluator;
}

void homework_end(Homework *homework) {
    if (!homework->task)
        return;
    task_end(homework->task);
    study_release(homework->evaluator);
    rules_release(homework->rules);
    *homework = (Homework){0};
}
