#include "lab/checkup.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "lab/checkup/checkup_kind.h"
#include "lab/match.h"

#include <math.h>
#include <stdio.h>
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
    if (plan->is_screening)
        checkup->plan.effort /= 100;
    return checkup;
}

static void take_reading(Checkup *checkup) {
    const Tally *tally = &main_trial(checkup)->tally;
    const Trial *span = &checkup->evidence.span;
    const Share skill = tally_of_decided(&span->tally, span->won);
    const size_t serious = serious_findings(checkup);
    Reading *reading = &checkup->reading;
    *reading = (Reading){.grade = serious ? GRADE_FLAWED : GRADE_SOUND,
                         .is_provisional = checkup->plan.is_screening,
                         .games = tally->games,
                         .finished = finished_share(tally).value,
                         .won = {tally_result(tally, RESULT_BLUE).value,
                                 tally_result(tally, RESULT_RED).value},
                         .drawn = tally_result(tally, RESULT_DRAW).value,
                         .skill = skill.total ? skill.value : -1,
                         .turns_each = tally_mean_length(tally) / 2,
                         .most_turns_each = checkup->plan.max_moves / 2.0,
                         .solved = checkup->evidence.proven};
    reading->distance = 2 * (double)serious + 1 -
                        2 * fmin(reading->won[BLUE], reading->won[RED]);
    for (size_t i = 0; i < checkup->finding_count; i++)
        reading->findings |= 1U << checkup->findings[i].kind;
    snprintf(reading->headline, SENTENCE_SIZE, "%s.",
             serious ? text_string(&checkup->findings[0].title)
                     : "No flaw found");
    snprintf(reading->scrutiny, SENTENCE_SIZE,
             "The lab played %s careful games.",
             count_figure(tally->games).chars);
}

static void write_verdict(const Checkup *checkup, Text *out) {
    const size_t serious = serious_findings(checkup);
    const size_t named = serious ? serious : checkup->finding_count;
    if (serious)
        text_add(out, "This game needs work.");
    else
        checkup->kind->write_health(checkup, out);
    for (size_t i = 0; i < named && i < TITLES_IN_VERDICT; i++)
        text_addf(out, " %s.", text_string(&checkup->findings[i].title));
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
    take_reading(checkup);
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

Reading checkup_reading(const Checkup *checkup) {
    return checkup->reading;
}

const char *checkup_verdict(const Checkup *checkup) {
    return text_string(&checkup->verdict);
}

const Finding *checkup_findings(const Checkup *checkup, size_t *count) {
    *count = checkup->finding_count;
    return checkup->findings;
}

static void write_lengths(const Tally *tally, Text *out) {
    const Figure mean =
        count_figure((uint64_t)llround(tally_mean_length(tally)));
    if (tally->shortest == tally->longest)
        text_addf(out, "Every game took %s action%s.\n", mean.chars,
                  plural(tally->longest));
    else
        text_addf(out, "A game took %s actions on average, from %s to %s.\n",
                  mean.chars, count_figure(tally->shortest).chars,
                  count_figure(tally->longest).chars);
}

static void summarise_results(const Trial *trial, Text *out) {
    const Tally *tally = &trial->tally;
    text_addf(out, "%s played itself %s times, and finished %s.\n",
              player_name(trial->plan.subject).chars,
              count_figure(tally->games).chars,
              share_figure(finished_share(tally)).chars);
    text_addf(out, "Blue won %s, Red won %s and %s were drawn.\n",
              share_figure(tally_result(tally, RESULT_BLUE)).chars,
              share_figure(tally_result(tally, RESULT_RED)).chars,
              share_figure(tally_result(tally, RESULT_DRAW)).chars);
    write_lengths(tally, out);
}

void checkup_summary(const Checkup *checkup, Text *out) {
    const Trial *span = &checkup->evidence.span;
    const Share wins = tally_of_decided(&span->tally, span->won);
    summarise_results(main_trial(checkup), out);
    if (wins.total > 0)
        text_addf(out, "%s beat %s in %s of their decided games.\n",
                  player_name(span->plan.subject).chars,
                  player_name(span->plan.opponent).chars,
                  share_figure(wins).chars);
}
