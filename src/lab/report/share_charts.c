/* Charts with a bar, and its interval, for each of a few shares. */
#include "lab/report/charts.h"

#include "lab/report/html.h"
#include "lab/report/results.h"

static void open_chart(Text *out, const char *title) {
    text_addf(out,
              "<section class=\"card\">\n<h3>%s</h3>\n<div class=\"bars\">\n",
              title);
}

static void add_bar(Text *out, const char *label, const char *colour,
                    Share share, Figure figure) {
    const double low = 100 * share.low, high = 100 * share.high;
    html_element(out, "span", NULL, label);
    text_addf(out,
              "<svg aria-hidden=\"true\">"
              "<rect class=\"track\" width=\"100%%\" y=\"3\" height=\"18\"/>"
              "<rect class=\"%s\" width=\"%.2f%%\" y=\"3\" height=\"18\"/>"
              "<line class=\"half\" x1=\"50%%\" x2=\"50%%\" y2=\"24\"/>",
              colour, 100 * share.value);
    if (low < high)
        text_addf(out,
                  "<g class=\"interval\">"
                  "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"12\" y2=\"12\"/>"
                  "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"7\" y2=\"17\"/>"
                  "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"7\" y2=\"17\"/></g>",
                  low, high, low, low, high, high);
    text_add(out, "</svg>\n");
    html_element(out, "span", "figure", figure.chars);
}

static void add_share(Text *out, const char *label, const char *colour,
                      Share share) {
    add_bar(out, label, colour, share, share_figure(share));
}

static void close_chart(Text *out, const char *note) {
    text_add(out, "</div>\n");
    html_element(out, "p", "note", note);
    text_add(out, "</section>\n");
}

void chart_results(const Checkup *checkup, Text *out) {
    const Trial *trial = main_trial(checkup);
    open_chart(out, "Results");
    add_share(out, "Finished", "plain", finished_share(&trial->tally));
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++)
        add_share(out, RESULT_ROWS[i].label, result_word(RESULT_ROWS[i].result),
                  tally_result(&trial->tally, RESULT_ROWS[i].result));
    Text note = {0};
    text_addf(&note,
              "%s games of %s against itself. Whiskers span the 95%% interval; "
              "the dotted line is a half.",
              count_figure(trial->tally.games).chars,
              player_name(trial->plan.subject).chars);
    write_repeats(&trial->tally, &note);
    close_chart(out, text_string(&note));
    text_free(&note);
}

static void add_rung(Text *out, const Trial *trial) {
    const Share wins = tally_of_decided(&trial->tally, trial->won);
    Text label = {0};
    text_addf(&label, "%s v %s", count_figure(trial->plan.subject.amount).chars,
              count_figure(trial->plan.opponent.amount).chars);
    if (wins.total > 0)
        add_share(out, text_string(&label), "plain", wins);
    text_free(&label);
}

void chart_ladder(const Evidence *evidence, Text *out) {
    if (tally_decided(&evidence->span.tally) == 0)
        return;
    open_chart(out, "Does thinking longer win more?");
    for (size_t i = 0; i < RUNG_COUNT; i++)
        add_rung(out, &evidence->rungs[i]);
    add_rung(out, &evidence->span);
    close_chart(out, "Decided games won by the player who looks at more nodes "
                     "for each move. Right of the dotted line, thought pays.");
}

void chart_thresholds(const PigTable *table, Text *out) {
    const size_t optimal = table->count - 1;
    open_chart(out, "Holding at a threshold, against best play");
    for (size_t i = 0; i < optimal; i++) {
        const double chance = pig_table_chance(table, i, optimal);
        add_bar(out, player_name(table->players[i]).chars,
                i == table->best ? "plain" : "draw",
                (Share){.value = chance, .low = chance, .high = chance},
                percent(chance));
    }
    close_chart(out, "Exact chances, over both seats.");
}

void chart_ranking(const Comparison *comparison, Text *out) {
    open_chart(out, "Games won by the weaker side");
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *checkup = comparison_ranked(comparison, rank);
        add_share(out, checkup->plan.name,
                  serious_findings(checkup) ? "none" : "plain",
                  weaker_side_wins(checkup));
    }
    close_chart(out, "The dotted line is ideal. Amber marks rules with a "
                     "serious finding.");
}
