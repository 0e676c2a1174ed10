#include "lab/checkup.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "lab/checkup/checkup_kind.h"
#include "lab/match.h"

#include <stdlib.h>

enum { TITLES_IN_VERDICT = 3 };

static Checkup *checkup_open(const CheckupPlan *plan) {
    Checkup *checkup = allocate(1, sizeof *checkup);
    checkup->kind = plan->rules ? &GRID_CHECKUP : &PIG_CHECKUP;
    text_add_one_line(&checkup->name,
                      plan->name ? plan->name : checkup->kind->name(plan));
    checkup->plan = *plan;
    checkup->plan.name = text_string(&checkup->name);
    if (plan->max_moves == 0)
        checkup->plan.max_moves = USUAL_MAX_MOVES;
    if (plan->effort == 0)
        checkup->plan.effort = 1;
    return checkup;
}

static void write_verdict(const Checkup *checkup, Text *out) {
    static const char *const OPENINGS[] = {
        [GRADE_FLAWED] = "This game is flawed.",
        [GRADE_SOUND] = "This game looks sound.",
        [GRADE_UNDECIDED] = "The lab is undecided."};
    const size_t serious = serious_findings(checkup);
    text_add(out, OPENINGS[checkup->reading.grade]);
    for (size_t i = 0; i < serious && i < TITLES_IN_VERDICT; i++)
        text_addf(out, " %s.", text_string(&checkup->findings[i].title));
    text_add(out, text_string(&checkup->remarks));
    if (serious == 0 && checkup->finding_count > 0)
        text_addf(out, " %s.", text_string(&checkup->findings[0].title));
    text_addf(out, " %s", checkup->reading.scrutiny);
}

Checkup *checkup_run(const CheckupPlan *plan, Progress *progress,
                     const atomic_bool *cancel) {
    Checkup *checkup = checkup_open(plan);
    checkup->kind->examine(checkup, progress, cancel);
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
    text_free(&checkup->remarks);
    text_free(&checkup->verdict);
    free(checkup);
}

Reading checkup_reading(const Checkup *checkup) {
    return checkup->reading;
}

const char *checkup_verdict(const Checkup *checkup) {
    return text_string(&checkup->verdict);
}
