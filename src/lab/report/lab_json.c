/* The lab's report for scripts. */
#include "lab/report/lab_report.h"

#include "grid/notation.h"
#include "lab/checkup/contents.h"
#include "lab/report/results.h"

static json_t *json_of_finding(const Finding *finding) {
    Text text = {0};
    text_addf(&text, "%s. %s %s", text_string(&finding->title),
              text_string(&finding->evidence), text_string(&finding->advice));
    json_t *example = json_array();
    for (size_t i = 0; i < finding->example.length; i++)
        json_array_append_new(
            example,
            json_string(grid_action_name(finding->example.actions[i]).chars));
    json_t *object =
        json_pack("{ss so so}", "kind", finding_word(finding->kind), "text",
                  json_of_string(text_string(&text)), "example", example);
    if (finding->change.length)
        json_object_set_new(object, "change",
                            json_of_string(text_string(&finding->change)));
    text_free(&text);
    return object;
}

static json_t *json_of_rung(const Trial *trial) {
    return json_pack(
        "{ss ss sI sI sI so}", "player", player_name(trial->plan.subject).chars,
        "opponent", player_name(trial->plan.opponent).chars, "games",
        (json_int_t)trial->tally.games, "wins", (json_int_t)trial->won,
        "losses", (json_int_t)trial->lost, "interval",
        json_of_interval(tally_of_decided(&trial->tally, trial->won)));
}

static json_t *json_of_ladder(const Evidence *evidence) {
    json_t *ladder = json_array();
    if (evidence->span.tally.games == 0)
        return ladder;
    for (size_t i = 0; i < RUNG_COUNT; i++)
        json_array_append_new(ladder, json_of_rung(&evidence->rungs[i]));
    json_array_append_new(ladder, json_of_rung(&evidence->span));
    return ladder;
}

static json_t *json_of_thresholds(const PigTable *table) {
    json_t *pairings = json_array();
    for (size_t i = 0; i < table->count; i++)
        for (size_t j = 0; j < table->count; j++)
            json_array_append_new(
                pairings, json_pack("{ss ss sf}", "blue",
                                    player_name(table->players[i]).chars, "red",
                                    player_name(table->players[j]).chars,
                                    "blue_wins", table->starting[i][j]));
    return pairings;
}

static json_t *json_of_variant(const Checkup *checkup, size_t rank) {
    const Trial *trial = main_trial(checkup);
    const Player players[] = {trial->plan.subject, trial->plan.opponent};
    json_t *findings = json_array();
    for (size_t i = 0; i < checkup->finding_count; i++)
        json_array_append_new(findings, json_of_finding(&checkup->findings[i]));
    json_t *object = json_pack(
        "{so sI so}", "name", json_of_string(checkup->plan.name), "rank",
        (json_int_t)rank, "verdict", json_of_string(checkup_verdict(checkup)));
    json_add_tally(object, &trial->tally, players);
    json_object_set_new(object, "findings", findings);
    if (checkup->plan.rules)
        json_object_set_new(object, "ladder",
                            json_of_ladder(&checkup->evidence));
    else
        json_object_set_new(object, "thresholds",
                            json_of_thresholds(&checkup->pig));
    return object;
}

json_t *lab_json(const Comparison *comparison) {
    const Checkup *first = comparison->checkups[0];
    Text verdict = {0};
    if (comparison->count > 1)
        comparison_verdict(comparison, &verdict);
    else
        text_add(&verdict, checkup_verdict(first));
    json_t *variants = json_array();
    for (size_t i = 0; i < comparison->count; i++)
        json_array_append_new(variants,
                              json_of_variant(comparison->checkups[i],
                                              comparison_rank(comparison, i)));
    json_t *report = json_pack(
        "{so so so}", "seed", json_of_seed(first->plan.seed), "verdict",
        json_of_string(text_string(&verdict)), "variants", variants);
    text_free(&verdict);
    return report;
}
