#include "lab/report/figures.h"

#include "base/memory.h"
#include "lab/checkup/wording.h"
#include "lab/report/match_report.h"

static void add_share(FigureTable *table, Share share) {
    add_cell(table, "%s", share.total ? share_figure(share).chars : "-");
}

static FigureTable table_of_equals(const char *title, Equals equals) {
    FigureTable table = {.title = title, .columns = equals.count + 1};
    add_cell(&table, "Players");
    for (size_t i = 0; i < equals.count; i++)
        add_cell(&table, "%s", level_title(equals.trials[i]));
    return table;
}

static void add_results(FigureTable *table, Equals equals) {
    add_cell(table, "Games");
    for (size_t i = 0; i < equals.count; i++)
        add_cell(table, "%s",
                 count_figure(equals.trials[i]->tally.games).chars);
    add_cell(table, "Finished");
    for (size_t i = 0; i < equals.count; i++)
        add_share(table, finished_share(&equals.trials[i]->tally));
    for (size_t row = 0; row < RESULT_ROW_COUNT; row++) {
        add_cell(table, "%s", RESULT_ROWS[row].label);
        for (size_t i = 0; i < equals.count; i++)
            add_share(table, tally_result(&equals.trials[i]->tally,
                                          RESULT_ROWS[row].result));
    }
    add_cell(table, "Mean length");
    for (size_t i = 0; i < equals.count; i++)
        add_cell(table, "%.1f", tally_mean_length(&equals.trials[i]->tally));
}

static void add_character(FigureTable *table, Equals equals) {
    add_cell(table, "Usual length");
    for (size_t i = 0; i < equals.count; i++)
        add_cell(table, "%u to %u", trial_length_at(equals.trials[i], 0.1),
                 trial_length_at(equals.trials[i], 0.9));
    add_cell(table, "Choices a move");
    for (size_t i = 0; i < equals.count; i++)
        add_cell(table, "%.1f",
                 per(equals.trials[i]->notes.choices,
                     equals.trials[i]->notes.decisions));
    add_cell(table, "Lead changes");
    for (size_t i = 0; i < equals.count; i++)
        if (equals.trials[i]->plan.subject.kind == PLAYER_RANDOM)
            add_cell(table, "-"); /* they have no opinion of who leads */
        else
            add_cell(table, "%.1f",
                     per(equals.trials[i]->notes.lead_changes,
                         equals.trials[i]->tally.games));
    add_cell(table, "Different games");
    for (size_t i = 0; i < equals.count; i++) {
        const Tally *tally = &equals.trials[i]->tally;
        const double distinct = tally_variety(tally) * (double)tally->games;
        add_cell(table, "%s", count_figure((uint64_t)(distinct + 0.5)).chars);
    }
    add_cell(table, "Played by");
    for (size_t i = 0; i < equals.count; i++)
        add_cell(table, "%s",
                 player_name(equals.trials[i]->plan.subject).chars);
}

static FigureTable games_table(Equals equals) {
    FigureTable table = table_of_equals("Games between equals", equals);
    add_results(&table, equals);
    text_add(&table.note,
             "In brackets: the 95% interval. Lengths are in actions.");
    return table;
}

static FigureTable endings_table(Equals equals) {
    FigureTable table = table_of_equals("How games ended", equals);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        uint64_t games = 0;
        for (size_t i = 0; i < equals.count; i++)
            games += equals.trials[i]->tally.endings[ending];
        if (games == 0)
            continue;
        add_cell(&table, "%s", ending_title(ending));
        for (size_t i = 0; i < equals.count; i++) {
            const Tally *tally = &equals.trials[i]->tally;
            add_share(&table, tally_share(tally, tally->endings[ending]));
        }
    }
    return table;
}

static FigureTable rules_table(const Rules *rules, Equals equals) {
    const Trial *competent = equals.trials[0];
    FigureTable table = table_of_equals("How often each rule fired", equals);
    table.columns++;
    add_cell(&table, "Times");
    RuleList list;
    list_rules(rules_spec(rules), &list);
    for (size_t row = 0; row < list.count; row++) {
        const size_t counter = list.rules[row].counter;
        add_cell(&table, "%s", list.rules[row].label);
        for (size_t i = 0; i < equals.count; i++)
            add_share(
                &table,
                tally_share(&equals.trials[i]->tally,
                            equals.trials[i]->notes.games_fired[counter]));
        add_cell(
            &table, "%.1f",
            per(competent->notes.firings[counter], competent->tally.games));
    }
    text_add(&table.note, "The share of games that it fired in, and the mean "
                          "times in a careful game.");
    return table;
}

static void add_headings(FigureTable *table, const char *third,
                         const char *fourth) {
    table->columns = 4;
    add_cell(table, "Players");
    add_cell(table, "Games");
    add_cell(table, "%s", third);
    add_cell(table, "%s", fourth);
}

static void add_rung(FigureTable *table, const Trial *trial) {
    const Tally *tally = &trial->tally;
    if (tally->games == 0)
        return;
    add_cell(table, "%s v %s", player_name(trial->plan.subject).chars,
             player_name(trial->plan.opponent).chars);
    add_cell(table, "%s", count_figure(tally->games).chars);
    add_cell(table, "%s", count_figure(tally_decided(tally)).chars);
    add_share(table, trial_wins(trial));
}

static FigureTable ladder_table(const Evidence *evidence) {
    FigureTable table = {.title = "Skill ladder"};
    add_headings(&table, "Decided", "Won by the first");
    for (size_t i = 0; i < RUNG_COUNT; i++)
        add_rung(&table, &evidence->rungs[i]);
    add_rung(&table, &evidence->span);
    text_add(&table.note, "In the last row, the first player has also studied "
                          "longer, and the other only briefly.");
    return table;
}

static FigureTable tricks_table(const Evidence *evidence) {
    const Trial *tricks[] = {&evidence->guards[BLUE], &evidence->guards[RED],
                             &evidence->standoff, &evidence->mirrors[BLUE],
                             &evidence->mirrors[RED]};
    FigureTable table = {.title = "Tricks"};
    add_headings(&table, "Kept it up", "Lost");
    for (size_t i = 0; i < COUNT_OF(tricks); i++) {
        const Trial *trial = tricks[i];
        if (trial->tally.games == 0)
            continue;
        add_cell(&table, "%s %s v %s", side_name(trial->plan.side),
                 player_name(trial->plan.subject).chars,
                 player_name(trial->plan.opponent).chars);
        add_cell(&table, "%s", count_figure(trial->tally.games).chars);
        add_share(&table, tally_share(&trial->tally, trial->tricks_kept));
        add_share(&table, tally_share(&trial->tally, trial->lost));
    }
    text_add(&table.note,
             "The player guard sits on its opponent's goal, and mirror copies "
             "its opponent's moves. A mirror that fails against random moves "
             "is not listed.");
    return table;
}

static FigureTable chances_table(const PigTable *pig, bool row_starts) {
    FigureTable table = {.title = row_starts
                                      ? "Exact chances for whoever starts"
                                      : "Exact chances over both seats",
                         .columns = pig->count + 1};
    add_cell(&table, "Against");
    for (size_t i = 0; i < pig->count; i++)
        add_cell(&table, "%s", player_name(pig->players[i]).chars);
    for (size_t i = 0; i < pig->count; i++) {
        add_cell(&table, "%s", player_name(pig->players[i]).chars);
        for (size_t j = 0; j < pig->count; j++)
            add_cell(&table, "%.2f%%",
                     100 * (row_starts ? pig->starting[i][j]
                                       : pig_table_chance(pig, i, j)));
    }
    text_addf(&table.note, "The chance that the row's player wins, %s.",
              row_starts ? "when it starts" : "when a coin says who starts");
    return table;
}

FigureTables grid_tables(const Checkup *checkup) {
    const Evidence *evidence = &checkup->evidence;
    if (is_over(evidence->start))
        return (FigureTables){0};
    const Equals all = evidence_levels(evidence);
    const Equals equals = {{&evidence->competent, &evidence->random}, 2};
    FigureTable games = games_table(all);
    add_character(&games, all);
    text_add(&games.note, " Eight games in ten have the usual length. A player "
                          "nodes:N looks at N positions for each move, and the "
                          "better ones have also studied longer.");
    return (FigureTables){MAX_FIGURE_TABLES,
                          {games, endings_table(equals),
                           rules_table(checkup->plan.rules, equals),
                           ladder_table(evidence), tricks_table(evidence)}};
}

FigureTables pig_tables(const Checkup *checkup) {
    return (FigureTables){3,
                          {chances_table(&checkup->pig, false),
                           chances_table(&checkup->pig, true),
                           games_table((Equals){{main_trial(checkup)}, 1})}};
}

FigureTable ranking_table(const Comparison *comparison) {
    const Checkup *best = comparison_ranked(comparison, 1);
    FigureTable table = {.title = "Ranking", .columns = 5};
    add_cell(&table, "Rules");
    add_cell(&table, "Grade");
    add_cell(&table, "Flaws");
    add_cell(&table, "Finished");
    add_cell(&table, "Weaker side won");
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *checkup = comparison_ranked(comparison, rank);
        add_cell(&table, "%zu%s %s", rank,
                 rank > 1 && too_close_to_call(best, checkup) ? "=" : ".",
                 checkup->plan.name);
        add_cell(&table, "%s", grade_word(checkup->reading.grade));
        add_cell(&table, "%zu", serious_findings(checkup));
        add_share(&table, finished_share(&main_trial(checkup)->tally));
        add_share(&table, weaker_side_wins(checkup));
    }
    text_add(&table.note,
             "Ranked by grade and serious findings, then by the wins of the "
             "weaker side between equal players: 50% is ideal. \"=\" marks "
             "those that the evidence cannot tell from the first.");
    return table;
}
