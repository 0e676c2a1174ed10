#include "lab/checkup.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "lab/checkup/findings.h"
#include "lab/checkup/pig_checkup.h"
#include "lab/checkup/verdict.h"
#include "lab/match.h"

#include <stdlib.h>

static Checkup *checkup_open(const CheckupPlan *plan) {
    Checkup *checkup = allocate(1, sizeof *checkup);
    const char *own_name = plan->rules ? rules_name(plan->rules) : "Pig";
    text_add_one_line(&checkup->name, plan->name ? plan->name : own_name);
    checkup->plan = *plan;
    checkup->plan.name = text_string(&checkup->name);
    if (plan->max_moves == 0)
        checkup->plan.max_moves = USUAL_MAX_MOVES;
    if (plan->effort == 0)
        checkup->plan.effort = 1;
    return checkup;
}

static void examine_grid(Checkup *checkup, Progress *progress,
                         const atomic_bool *cancel) {
    Workshop shop = workshop_open(&checkup->plan, progress, cancel);
    evidence_gather(&checkup->evidence, &shop);
    if (is_cancelled(cancel))
        return;
    diagnose(checkup, &shop);
    trial_replay(main_trial(checkup), NULL, &shop, &checkup->typical);
}

Checkup *checkup_run(const CheckupPlan *plan, Progress *progress,
                     const atomic_bool *cancel) {
    Checkup *checkup = checkup_open(plan);
    if (plan->rules)
        examine_grid(checkup, progress, cancel);
    else
        examine_pig(checkup, progress, cancel);
    if (is_cancelled(cancel)) {
        checkup_free(checkup);
        return NULL;
    }
    write_verdict(checkup, &checkup->verdict);
    progress_set(progress, 1);
    return checkup;
}

void checkup_free(Checkup *checkup) {
    if (!checkup)
        return;
    for (size_t i = 0; i < checkup->finding_count; i++) {
        Finding *finding = &checkup->findings[i];
        text_free(&finding->title);
        text_free(&finding->evidence);
        text_free(&finding->advice);
        text_free(&finding->change);
        grid_game_free(&finding->example);
    }
    evidence_free(&checkup->evidence);
    grid_game_free(&checkup->typical);
    text_free(&checkup->name);
    text_free(&checkup->verdict);
    free(checkup);
}

const char *checkup_verdict(const Checkup *checkup) {
    return text_string(&checkup->verdict);
}

const Finding *checkup_findings(const Checkup *checkup, size_t *count) {
    *count = checkup->finding_count;
    return checkup->findings;
}

size_t serious_findings(const Checkup *checkup) {
    size_t count = 0;
    for (size_t i = 0; i < checkup->finding_count; i++)
        count += is_serious(checkup->findings[i].kind);
    return count;
}

Finding *add_finding(Checkup *checkup, FindingKind kind) {
    Finding *finding = &checkup->findings[checkup->finding_count++];
    finding->kind = kind;
    return finding;
}

const char *finding_word(FindingKind kind) {
    static const char *const words[FINDING_KIND_COUNT] = {
        "stalls",     "fortress", "mirror",  "forced-win",
        "unbalanced", "drawish",  "shallow", "unused-rule"};
    return words[kind];
}
