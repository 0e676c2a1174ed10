/* The check-up of Pig, whose findings rest on exact chances. */
#include "lab/checkup/checkup_kind.h"

#include "lab/checkup/wording.h"
#include "lab/match.h"
#include "lab/report/charts.h"
#include "pig/english.h"

#include <stdio.h>

enum { USUAL_GAMES = 100000 };

static const char HIGHER_GOAL[] =
    "Try a higher goal: a longer game has more decisions, and starting counts "
    "for less.";

static void play_best(Checkup *checkup, const PigSolution *solution,
                      Progress *progress, const atomic_bool *cancel) {
    const CheckupPlan *plan = &checkup->plan;
    const Player optimal = {.kind = PLAYER_OPTIMAL};
    const MatchPlan match = {.pig = plan->pig,
                             .solution = solution,
                             .players = {optimal, optimal},
                             .seed = plan->seed,
                             .games = (uint64_t)(USUAL_GAMES * plan->effort),
                             .max_moves = plan->max_moves,
                             .threads = plan->threads};
    Trial *trial = &checkup->evidence.competent;
    trial->plan = (TrialPlan){.subject = optimal, .opponent = optimal};
    match_run(&match, &trial->tally, progress, cancel);
}

static void find_flaws(Checkup *checkup) {
    const double starter = pig_table_starter_chance(&checkup->pig);
    if (is_unfair_chance(starter)) {
        Finding *finding = add_finding(checkup, FINDING_UNBALANCED);
        text_addf(&finding->title, "Whoever starts wins %s",
                  games_in_words(starter));
        text_addf(&finding->evidence,
                  "Between two optimal players, whoever starts wins exactly "
                  "%s of the games.",
                  percent(starter).chars);
        text_add(&finding->advice, HIGHER_GOAL);
    }
    if (!is_skilful_chance(checkup->pig.against_random)) {
        Finding *finding = add_finding(checkup, FINDING_SHALLOW);
        text_add(&finding->title, "Thinking hardly helps");
        text_addf(&finding->evidence,
                  "Over both seats, optimal beats random in exactly %s of the "
                  "games.",
                  percent(checkup->pig.against_random).chars);
        text_add(&finding->advice, HIGHER_GOAL);
    }
}

static void take_reading(Checkup *checkup) {
    const PigTable *table = &checkup->pig;
    Reading *reading = &checkup->reading;
    *reading =
        (Reading){.grade = checkup->finding_count ? GRADE_FLAWED : GRADE_SOUND,
                  .scrutiny = "The lab worked out the exact chances.",
                  .skill = table->against_random,
                  .distance = (double)checkup->finding_count};
    reading_take_shares(reading, &main_trial(checkup)->tally);
    for (size_t i = 0; i < checkup->finding_count; i++)
        reading->findings |= 1U << checkup->findings[i].kind;
    snprintf(reading->headline, SENTENCE_SIZE, "%s.",
             reading->findings ? text_string(&checkup->findings[0].title)
                               : "No flaw found");
    text_addf(&checkup->remarks,
              " Under best play whoever starts wins %s, and the best simple "
              "policy is to hold at %s.",
              percent(pig_table_starter_chance(table)).chars,
              count_figure(table->players[table->best].amount).chars);
}

static void examine(Checkup *checkup, Progress *progress,
                    const atomic_bool *cancel) {
    PigSolution *solution = pig_solve(checkup->plan.pig, cancel);
    if (!solution)
        return;
    pig_table_solve(&checkup->pig, checkup->plan.pig, solution, cancel);
    play_best(checkup, solution, progress, cancel);
    pig_solution_free(solution);
    find_flaws(checkup);
    take_reading(checkup);
}

static const char *name(const CheckupPlan *plan) {
    (void)plan;
    return "Pig";
}

static void describe(const CheckupPlan *plan, Text *out) {
    pig_describe(plan->pig, out);
}

static void add_thresholds(const Checkup *checkup, json_t *variant) {
    const PigTable *table = &checkup->pig;
    json_t *pairings = json_array();
    for (size_t i = 0; i < table->count; i++)
        for (size_t j = 0; j < table->count; j++)
            json_array_append_new(
                pairings, json_pack("{ss ss sf}", "blue",
                                    player_name(table->players[i]).chars, "red",
                                    player_name(table->players[j]).chars,
                                    "blue_wins", table->starting[i][j]));
    json_object_set_new(variant, "thresholds", pairings);
}

const CheckupKind PIG_CHECKUP = {.name = name,
                                 .examine = examine,
                                 .describe = describe,
                                 .draw_charts = chart_thresholds,
                                 .add_json = add_thresholds,
                                 .tables = pig_tables,
                                 .compares_by_tables = true};
