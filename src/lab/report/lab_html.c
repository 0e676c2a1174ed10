/* The lab's report as a page. Its style and script are in assets/report/. */
#include "lab/checkup/checkup_kind.h"
#include "lab/report/charts.h"
#include "lab/report/html.h"
#include "lab/report/lab_report.h"

#include <inttypes.h>

static void write_headline(const char *title, const char *verdict, Grade grade,
                           Text *out) {
    text_add(out, "<header>\n<p class=\"eyebrow\">Parlour lab</p>\n");
    html_element(out, "h1", NULL, title);
    text_addf(out, "<p class=\"verdict %s\">", grade_word(grade));
    html_text(out, verdict);
    text_add(out, "</p>\n");
    text_add(out, "</header>\n");
}

static void write_finding(const Finding *finding, Text *out) {
    text_add(out, "<section class=\"card beside\">\n<div>\n");
    html_element(out, "p", is_serious(finding->kind) ? "tag serious" : "tag",
                 finding_word(finding->kind));
    html_element(out, "h3", "finding", text_string(&finding->title));
    html_element(out, "p", NULL, text_string(&finding->evidence));
    text_add(out, "<div class=\"advice\">\n");
    html_element(out, "p", NULL, text_string(&finding->advice));
    if (finding->change.length) {
        text_add(out, "<code>--set '");
        html_text(out, text_string(&finding->change));
        text_add(out, "'</code>\n");
    }
    text_add(out, "</div>\n</div>\n");
    if (finding->example.rules)
        html_game(out, &finding->example, finding->moment);
    text_add(out, "</section>\n");
}

static void write_charts(const Checkup *checkup, Text *out) {
    text_add(out, "<h2>How it plays</h2>\n<div class=\"cards\">\n");
    checkup->kind->draw_charts(checkup, out);
    text_add(out, "</div>\n");
}

static void write_rules(const Checkup *checkup, Text *out) {
    const bool has_game = checkup->typical.rules != NULL;
    Text english = {0};
    checkup->kind->describe(&checkup->plan, &english);
    text_addf(out,
              "<h2>The rules%s</h2>\n<section class=\"card beside\">\n<div>\n",
              has_game ? ", and a typical game" : "");
    html_paragraphs(out, text_string(&english));
    text_add(out, "</div>\n");
    if (has_game)
        html_game(out, &checkup->typical, 0);
    text_add(out, "</section>\n");
    text_free(&english);
}

static void write_figures(const Checkup *checkup, Text *out) {
    text_add(out, "<h2>All the figures</h2>\n<div class=\"tables\">\n");
    FigureTables figures = checkup->kind->tables(checkup);
    for (size_t i = 0; i < figures.count; i++)
        html_table(out, &figures.tables[i]);
    text_add(out, "</div>\n");
}

static void write_checkup(const Checkup *checkup, Text *out) {
    const bool was_played = !is_over(checkup->evidence.start);
    text_add(out, "<article>\n");
    write_headline(checkup->plan.name, checkup_verdict(checkup),
                   checkup->reading.grade, out);
    if (was_played)
        chart_results(checkup, out);
    if (checkup->finding_count)
        text_add(out, "<h2>Findings</h2>\n");
    for (size_t i = 0; i < checkup->finding_count; i++)
        write_finding(&checkup->findings[i], out);
    if (next_step(checkup))
        html_element(out, "p", "advice", next_step(checkup));
    if (was_played)
        write_charts(checkup, out);
    write_rules(checkup, out);
    if (was_played)
        write_figures(checkup, out);
    text_add(out, "</article>\n");
}

static void write_ranking(const Comparison *comparison, Text *out) {
    Text verdict = {0};
    comparison_verdict(comparison, &verdict);
    text_add(out, "<article class=\"ranking\">\n");
    write_headline("Rules compared", text_string(&verdict),
                   comparison_ranked(comparison, 1)->reading.grade, out);
    FigureTable ranking = ranking_table(comparison);
    html_table(out, &ranking);
    chart_ranking(comparison, out);
    text_add(out, "</article>\n");
    text_free(&verdict);
}

static void close_page(const CheckupPlan *plan, Text *out) {
    text_addf(out,
              "</main>\n<footer>Parlour %s, with --seed %" PRIu64
              " --effort %g --max-moves %" PRIu32 "</footer>\n"
              "<script>\n%s</script>\n</body>\n</html>\n",
              PARLOUR_VERSION, plan->seed, plan->effort, plan->max_moves,
              embedded_find(REPORT_PARTS, "stepper"));
}

void checkup_html(const Checkup *checkup, Text *out) {
    html_open(out, checkup->plan.name, "Parlour lab", "style");
    write_checkup(checkup, out);
    close_page(&checkup->plan, out);
}

void lab_html(const Comparison *comparison, Text *out) {
    if (comparison->count == 1) {
        checkup_html(comparison->checkups[0], out);
        return;
    }
    html_open(out, "Rules compared", "Parlour lab", "style");
    write_ranking(comparison, out);
    for (size_t rank = 1; rank <= comparison->count; rank++)
        write_checkup(comparison_ranked(comparison, rank), out);
    close_page(&comparison->checkups[0]->plan, out);
}
