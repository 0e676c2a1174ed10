/* The check-up of a grid game: from the evidence of trials to findings. */
#include "lab/checkup/checkup_kind.h"

#include "grid/english/describe.h"
#include "lab/checkup/examination.h"
#include "lab/checkup/grid_findings.h"
#include "lab/checkup/wording.h"
#include "lab/report/charts.h"
#include "lab/report/match_report.h"

typedef struct {
    const Checkup *checkup;
    const WorkBudget *budget;
} Herald;

static void give_reading(void *context) {
    const Herald *herald = context;
    const Evidence *evidence = &herald->checkup->evidence;
    const ReadingListener *listener = &herald->checkup->plan.listener;
    if (evidence_equals(evidence)->tally.games == 0)
        return;
    const Reading reading = read_evidence(evidence, herald->budget, false);
    listener->hear(listener->context, &reading);
}

static void conclude(Checkup *checkup, const WorkBudget *budget) {
    const Diagnosis diagnosis = diagnose(&checkup->evidence);
    checkup->reading = read_evidence(&checkup->evidence, budget, true);
    add_grid_findings(checkup, &diagnosis, budget);
    write_remarks(&checkup->evidence, &diagnosis, &checkup->remarks);
    if (!checkup->plan.is_screening)
        trial_replay(main_trial(checkup), NULL, budget, &checkup->typical);
}

static void examine(Checkup *checkup, Progress *progress,
                    const atomic_bool *cancel) {
    const CheckupPlan *plan = &checkup->plan;
    Studies studies = {0};
    studies_make(&studies, SKILL_BEGINNER, plan, cancel);
    if (!is_cancelled(cancel)) {
        WorkBudget budget = work_budget_open(plan, &studies, progress, cancel);
        Herald herald = {checkup, &budget};
        budget.on_games = plan->listener.hear ? give_reading : NULL;
        budget.context = &herald;
        evidence_gather(&checkup->evidence, &studies, &budget);
        if (!is_cancelled(cancel))
            conclude(checkup, &budget);
    }
    studies_free(&studies);
}

static const char *name(const CheckupPlan *plan) {
    return rules_name(plan->rules);
}

static void describe(const CheckupPlan *plan, Text *out) {
    describe_rules(plan->rules, out);
}

static void draw_charts(const Checkup *checkup, Text *out) {
    chart_skills(&checkup->evidence, out);
    chart_lengths(main_trial(checkup), out);
    chart_ladder(&checkup->evidence, out);
    chart_heat(main_trial(checkup), &checkup->plan.start, out);
}

static json_t *json_of_rung(const Trial *trial) {
    return json_pack("{ss ss sI sI sI so}", "player",
                     player_name(trial->plan.subject).chars, "opponent",
                     player_name(trial->plan.opponent).chars, "games",
                     (json_int_t)trial->tally.games, "wins",
                     (json_int_t)trial->won, "losses", (json_int_t)trial->lost,
                     "interval", json_of_interval(trial_wins(trial)));
}

static void add_json(const Checkup *checkup, json_t *variant) {
    const Evidence *evidence = &checkup->evidence;
    json_object_set_new(variant, "solved",
                        evidence->proven
                            ? json_string(result_word(evidence->proven))
                            : json_null());
    json_t *ladder = json_array();
    json_object_set_new(variant, "ladder", ladder);
    if (evidence->span.tally.games == 0)
        return;
    for (size_t i = 0; i < RUNG_COUNT && evidence->rungs[i].tally.games; i++)
        json_array_append_new(ladder, json_of_rung(&evidence->rungs[i]));
    json_array_append_new(ladder, json_of_rung(&evidence->span));
}

const CheckupKind GRID_CHECKUP = {.name = name,
                                  .examine = examine,
                                  .describe = describe,
                                  .draw_charts = draw_charts,
                                  .add_json = add_json,
                                  .tables = grid_tables};
