#include "lab/report/figures.h"

#include "lab/checkup/contents.h"
#include "lab/report/results.h"

enum { EQUALS_COUNT = 2 };

/* The trials between equal players, which stand side by side. */
typedef struct {
    const Trial *trials[EQUALS_COUNT];
    size_t count;
} Equals;

static void add_share(Sheet *sheet, Share share) {
    sheet_add(sheet, "%s", share.total ? share_figure(share).chars : "-");
}

static Sheet sheet_of_equals(const char *title, Equals equals) {
    Sheet sheet = {.title = title, .columns = equals.count + 1};
    sheet_add(&sheet, "Both players");
    for (size_t i = 0; i < equals.count; i++)
        sheet_add(&sheet, "%s",
                  player_name(equals.trials[i]->plan.subject).chars);
    return sheet;
}

static void add_results(Sheet *sheet, Equals equals) {
    sheet_add(sheet, "Games");
    for (size_t i = 0; i < equals.count; i++)
        sheet_add(sheet, "%s",
                  count_figure(equals.trials[i]->tally.games).chars);
    sheet_add(sheet, "Finished");
    for (size_t i = 0; i < equals.count; i++)
        add_share(sheet, finished_share(&equals.trials[i]->tally));
    for (size_t row = 0; row < RESULT_ROW_COUNT; row++) {
        sheet_add(sheet, "%s", RESULT_ROWS[row].label);
        for (size_t i = 0; i < equals.count; i++)
            add_share(sheet, tally_result(&equals.trials[i]->tally,
                                          RESULT_ROWS[row].result));
    }
    sheet_add(sheet, "Mean length, in actions");
    for (size_t i = 0; i < equals.count; i++)
        sheet_add(sheet, "%.1f", tally_mean_length(&equals.trials[i]->tally));
}

static double per(uint64_t count, uint64_t occasions) {
    return occasions ? (double)count / (double)occasions : 0;
}

static void add_character(Sheet *sheet, Equals equals) {
    sheet_add(sheet, "Length of 8 games in 10");
    for (size_t i = 0; i < equals.count; i++)
        sheet_add(sheet, "%u to %u", trial_length_at(equals.trials[i], 0.1),
                  trial_length_at(equals.trials[i], 0.9));
    sheet_add(sheet, "Choices for each move");
    for (size_t i = 0; i < equals.count; i++)
        sheet_add(sheet, "%.1f",
                  per(equals.trials[i]->notes.choices,
                      equals.trials[i]->notes.decisions));
    const Trial *competent = equals.trials[0];
    sheet_add(sheet, "Lead changes in a game");
    sheet_add(sheet, "%.1f",
              per(competent->notes.lead_changes, competent->tally.games));
    sheet_add(sheet, "-"); /* random players have no opinion of who leads */
    sheet_add(sheet, "Different games");
    for (size_t i = 0; i < equals.count; i++) {
        const Tally *tally = &equals.trials[i]->tally;
        const double distinct = tally_variety(tally) * (double)tally->games;
        sheet_add(sheet, "%s", count_figure((uint64_t)(distinct + 0.5)).chars);
    }
}

static Sheet games_sheet(const Checkup *checkup, Equals equals) {
    Sheet sheet = sheet_of_equals("Games between equals", equals);
    add_results(&sheet, equals);
    text_add(&sheet.note, "In brackets: the 95% interval.");
    if (checkup->plan.rules) {
        add_character(&sheet, equals);
        text_add(&sheet.note,
                 " A player nodes:N looks at N positions for each move.");
    }
    return sheet;
}

static Sheet endings_sheet(Equals equals) {
    Sheet sheet = sheet_of_equals("How games ended", equals);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (!equals.trials[0]->tally.endings[ending] &&
            !equals.trials[1]->tally.endings[ending])
            continue;
        sheet_add(&sheet, "%s", ending_label(ending));
        for (size_t i = 0; i < equals.count; i++) {
            const Tally *tally = &equals.trials[i]->tally;
            add_share(&sheet, tally_share(tally, tally->endings[ending]));
        }
    }
    return sheet;
}

static Sheet rules_sheet(const Rules *rules, Equals equals) {
    const Trial *competent = equals.trials[0];
    Sheet sheet = sheet_of_equals("How often each rule fired", equals);
    sheet.columns++;
    sheet_add(&sheet, "Times");
    RuleList list;
    list_rules(rules_spec(rules), &list);
    for (size_t row = 0; row < list.count; row++) {
        const size_t counter = list.rules[row].counter;
        sheet_add(&sheet, "%s", list.rules[row].label);
        for (size_t i = 0; i < equals.count; i++)
            add_share(
                &sheet,
                tally_share(&equals.trials[i]->tally,
                            equals.trials[i]->notes.games_fired[counter]));
        sheet_add(
            &sheet, "%.1f",
            per(competent->notes.firings[counter], competent->tally.games));
    }
    text_addf(&sheet.note,
              "The share of games that it fired in, and the mean times in a "
              "game of %s.",
              player_name(competent->plan.subject).chars);
    return sheet;
}

static void add_headings(Sheet *sheet, const char *third, const char *fourth) {
    sheet->columns = 4;
    sheet_add(sheet, "Players");
    sheet_add(sheet, "Games");
    sheet_add(sheet, "%s", third);
    sheet_add(sheet, "%s", fourth);
}

static void add_rung(Sheet *sheet, const Trial *trial) {
    const Tally *tally = &trial->tally;
    if (tally->games == 0)
        return;
    sheet_add(sheet, "%s v %s", player_name(trial->plan.subject).chars,
              player_name(trial->plan.opponent).chars);
    sheet_add(sheet, "%s", count_figure(tally->games).chars);
    sheet_add(sheet, "%s", count_figure(tally_decided(tally)).chars);
    add_share(sheet, tally_of_decided(tally, trial->won));
}

static Sheet ladder_sheet(const Evidence *evidence) {
    Sheet sheet = {.title = "Skill ladder"};
    add_headings(&sheet, "Decided", "Won by the first");
    for (size_t i = 0; i < RUNG_COUNT; i++)
        add_rung(&sheet, &evidence->rungs[i]);
    add_rung(&sheet, &evidence->span);
    return sheet;
}

static Sheet tricks_sheet(const Evidence *evidence) {
    const Trial *tricks[] = {&evidence->guards[BLUE], &evidence->guards[RED],
                             &evidence->standoff, &evidence->careless_mirror,
                             &evidence->mirror};
    Sheet sheet = {.title = "Tricks"};
    add_headings(&sheet, "Kept it up", "Lost");
    for (size_t i = 0; i < sizeof tricks / sizeof *tricks; i++) {
        const Trial *trial = tricks[i];
        if (trial->tally.games == 0)
            continue;
        sheet_add(&sheet, "%s %s v %s", side_name(trial->plan.side),
                  player_name(trial->plan.subject).chars,
                  player_name(trial->plan.opponent).chars);
        sheet_add(&sheet, "%s", count_figure(trial->tally.games).chars);
        add_share(&sheet, tally_share(&trial->tally, trial->habits_kept));
        add_share(&sheet, tally_share(&trial->tally, trial->lost));
    }
    text_add(&sheet.note,
             "The player guard sits on its opponent's goal, and mirror copies "
             "its opponent's moves. Here random takes a win when it has one.");
    return sheet;
}

static Sheet pig_sheet(const PigTable *table, bool row_starts) {
    Sheet sheet = {.title = row_starts ? "Exact chances for whoever starts"
                                       : "Exact chances over both seats",
                   .columns = table->count + 1};
    sheet_add(&sheet, "Against");
    for (size_t i = 0; i < table->count; i++)
        sheet_add(&sheet, "%s", player_name(table->players[i]).chars);
    for (size_t i = 0; i < table->count; i++) {
        sheet_add(&sheet, "%s", player_name(table->players[i]).chars);
        for (size_t j = 0; j < table->count; j++)
            sheet_add(&sheet, "%.2f%%",
                      100 * (row_starts ? table->starting[i][j]
                                        : pig_table_chance(table, i, j)));
    }
    text_addf(&sheet.note, "The chance that the row's player wins, %s.",
              row_starts ? "when it starts" : "when a coin says who starts");
    return sheet;
}

Sheets checkup_sheets(const Checkup *checkup) {
    const Evidence *evidence = &checkup->evidence;
    const Equals equals = {{&evidence->competent, &evidence->random},
                           checkup->plan.rules ? EQUALS_COUNT : 1};
    if (!checkup->plan.rules)
        return (Sheets){3,
                        {pig_sheet(&checkup->pig, false),
                         pig_sheet(&checkup->pig, true),
                         games_sheet(checkup, equals)}};
    return (Sheets){MAX_SHEETS,
                    {games_sheet(checkup, equals), endings_sheet(equals),
                     rules_sheet(checkup->plan.rules, equals),
                     ladder_sheet(evidence), tricks_sheet(evidence)}};
}

Sheet ranking_sheet(const Comparison *comparison) {
    const Checkup *best = comparison_ranked(comparison, 1);
    Sheet sheet = {.title = "Ranking", .columns = 4};
    sheet_add(&sheet, "Rules");
    sheet_add(&sheet, "Flaws");
    sheet_add(&sheet, "Finished");
    sheet_add(&sheet, "Weaker side won");
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *checkup = comparison_ranked(comparison, rank);
        sheet_add(&sheet, "%zu%s %s", rank,
                  rank > 1 && too_close_to_call(best, checkup) ? "=" : ".",
                  checkup->plan.name);
        sheet_add(&sheet, "%zu", serious_findings(checkup));
        add_share(&sheet, finished_share(&main_trial(checkup)->tally));
        add_share(&sheet, weaker_side_wins(checkup));
    }
    text_add(&sheet.note,
             "Ranked by serious findings, then by the wins of the weaker side "
             "between the equal players named below: 50% is ideal. \"=\" marks "
             "those that the evidence cannot tell from the first.");
    return sheet;
}
