#include "lab/report/lab_report.h"

#include "grid/notation.h"
#include "lab/checkup/checkup_kind.h"
#include "lab/checkup/wording.h"
#include "lab/report/match_report.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 30 };

static void write_findings(const Checkup *checkup, Text *out) {
    for (size_t i = 0; i < checkup->finding_count; i++) {
        const Finding *finding = &checkup->findings[i];
        text_addf(out, "\n# %s: %s\n%s\n%s\n", finding_word(finding->kind),
                  text_string(&finding->title), text_string(&finding->evidence),
                  text_string(&finding->advice));
        if (finding->change.length)
            text_addf(out, "  --set '%s'\n", text_string(&finding->change));
    }
}

static void write_bar(const char *label, Share share, Text *out) {
    const long filled = lround(share.value * BAR_WIDTH);
    text_addf(out, "  %-12s", label);
    for (long i = 0; i < BAR_WIDTH; i++)
        text_add(out, i < filled ? "#" : ".");
    text_addf(out, "  %s\n", share_figure(share).chars);
}

static void write_chart(const Checkup *checkup, Text *out) {
    const Trial *trial = main_trial(checkup);
    const Share skill = evidence_skill(&checkup->evidence);
    text_add(out, "\n");
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++)
        write_bar(RESULT_ROWS[i].label,
                  tally_result(&trial->tally, RESULT_ROWS[i].result), out);
    if (skill.total)
        write_bar("Skill wins", skill, out);
    text_addf(out, "\nThese are games between %s", equals_in_words(trial));
    const double turns = round(checkup->reading.turns_each);
    if (turns > 0)
        text_addf(out, ", of %s %.0f turn%s each",
                  about_or_over(checkup->reading.finished), turns,
                  plural((uint64_t)turns));
    text_add(out, skill.total ? ". \"Skill wins\" is how often an expert beat "
                                "a beginner, when there was a winner.\n"
                              : ".\n");
}

static void write_opinion(const Checkup *checkup, Text *out) {
    text_addf(out, "%s\n%s\n", checkup->plan.name, checkup_verdict(checkup));
    if (!is_over(checkup->evidence.start))
        write_chart(checkup, out);
    write_findings(checkup, out);
}

static void write_figures(const Checkup *checkup, Text *out) {
    FigureTables figures = checkup->kind->tables(checkup);
    for (size_t i = 0; i < figures.count; i++)
        figure_table_write(&figures.tables[i], out);
}

static void write_comparison(const Comparison *comparison, Text *out) {
    FigureTable ranking = ranking_table(comparison);
    comparison_verdict(comparison, out);
    text_add(out, "\n");
    figure_table_write(&ranking, out);
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *checkup = comparison_ranked(comparison, rank);
        text_addf(out, "\n# %zu. ", rank);
        write_opinion(checkup, out);
        if (checkup->kind->compares_by_tables)
            write_figures(checkup, out);
    }
}

void lab_write(const Comparison *comparison, Text *out) {
    const Checkup *first = comparison->checkups[0];
    if (comparison->count > 1) {
        write_comparison(comparison, out);
    } else {
        text_add(out, "# ");
        write_opinion(first, out);
        if (next_step(first))
            text_addf(out, "\n%s\n", next_step(first));
        write_figures(first, out);
    }
    text_addf(out, "\nTo repeat this check-up, add --seed %" PRIu64 ".\n",
              first->plan.seed);
}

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
        json_pack("{ss so so sI}", "kind", finding_word(finding->kind), "text",
                  json_of_string(text_string(&text)), "example", example,
                  "moment", (json_int_t)finding->moment);
    if (finding->change.length)
        json_object_set_new(object, "change",
                            json_of_string(text_string(&finding->change)));
    text_free(&text);
    return object;
}

static json_t *json_of_variant(const Checkup *checkup, size_t rank) {
    const Trial *trial = main_trial(checkup);
    const Player players[] = {trial->plan.subject, trial->plan.opponent};
    json_t *findings = json_array();
    for (size_t i = 0; i < checkup->finding_count; i++)
        json_array_append_new(findings, json_of_finding(&checkup->findings[i]));
    json_t *object = json_pack(
        "{so sI ss so}", "name", json_of_string(checkup->plan.name), "rank",
        (json_int_t)rank, "grade", grade_word(checkup->reading.grade),
        "verdict", json_of_string(checkup_verdict(checkup)));
    json_add_tally(object, &trial->tally, players);
    json_object_set_new(object, "findings", findings);
    checkup->kind->add_json(checkup, object);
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
    json_t *report = json_report_open(first->plan.seed);
    json_object_set_new(report, "grade",
                        json_string(grade_word(
                            comparison_ranked(comparison, 1)->reading.grade)));
    json_object_set_new(report, "verdict",
                        json_of_string(text_string(&verdict)));
    json_object_set_new(report, "variants", variants);
    text_free(&verdict);
    return report;
}

/* Pig's table takes a column for each pairing that any of the games has. */
typedef struct {
    size_t count;
    Player players[MAX_COMPARED * MAX_PIG_PLAYERS];
} Roster;

/* Returns `count` if `player` is not among them. */
static size_t find_player(const Player *players, size_t count, Player player) {
    size_t index = 0;
    while (index < count && (players[index].kind != player.kind ||
                             players[index].amount != player.amount))
        index++;
    return index;
}

static void enrol(Roster *roster, const PigTable *table) {
    for (size_t i = 0; i < table->count; i++)
        if (find_player(roster->players, roster->count, table->players[i]) ==
            roster->count)
            roster->players[roster->count++] = table->players[i];
}

static void write_pig_chances(const Roster *roster, const PigTable *table,
                              Text *out) {
    for (size_t i = 0; i < roster->count; i++) {
        for (size_t j = 0; j < roster->count; j++) {
            const size_t row =
                find_player(table->players, table->count, roster->players[i]);
            const size_t column =
                find_player(table->players, table->count, roster->players[j]);
            text_add(out, ",");
            if (row < table->count && column < table->count)
                text_addf(out, "%.6f", table->starting[row][column]);
        }
    }
}

/* A spreadsheet would run a name that starts like a formula, even in quotes.
 * An apostrophe makes it text. */
static void write_name(const char *name, Text *out) {
    const char first = name[strspn(name, " ")];
    const bool needs_quotes = strpbrk(name, "\",;") != NULL;
    text_add(out, needs_quotes ? "\"" : "");
    text_add(out, first && strchr("=+-@", first) ? "'" : "");
    for (const char *next = name; *next; next++) {
        text_add_bytes(out, next, 1);
        text_add(out, *next == '"' ? "\"" : "");
    }
    text_add(out, needs_quotes ? "\"" : "");
}

static void write_row(const Checkup *checkup, const Roster *roster, Text *out) {
    const Tally *tally = &main_trial(checkup)->tally;
    write_name(checkup->plan.name, out);
    text_addf(out,
              ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64
              ",%.3f,",
              tally->games, tally->results[RESULT_BLUE],
              tally->results[RESULT_RED], tally->results[RESULT_DRAW],
              tally->results[RESULT_NONE], tally_mean_length(tally));
    for (size_t i = 0; i < checkup->finding_count; i++)
        text_addf(out, "%s%s", i ? " " : "",
                  finding_word(checkup->findings[i].kind));
    write_pig_chances(roster, &checkup->pig, out);
    text_addf(out, ",%s\n", grade_word(checkup->reading.grade));
}

void lab_csv(const Comparison *comparison, Text *out) {
    Roster roster = {0};
    for (size_t i = 0; i < comparison->count; i++)
        enrol(&roster, &comparison->checkups[i]->pig);
    text_add(out, "name,games,blue_wins,red_wins,draws,unfinished,mean_length,"
                  "findings");
    for (size_t i = 0; i < roster.count; i++)
        for (size_t j = 0; j < roster.count; j++)
            text_addf(out, ",%s v %s", player_name(roster.players[i]).chars,
                      player_name(roster.players[j]).chars);
    text_add(out, ",grade\n");
    for (size_t i = 0; i < comparison->count; i++)
        write_row(comparison->checkups[i], &roster, out);
}
