/* The lab's report in a terminal. */
#include "lab/report/lab_report.h"

#include "lab/checkup/contents.h"
#include "lab/report/figures.h"

#include <inttypes.h>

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

static void write_opinion(const Checkup *checkup, Text *out) {
    text_addf(out, "# %s\n%s\n", checkup->plan.name, checkup_verdict(checkup));
    write_findings(checkup, out);
}

static void write_figures(const Checkup *checkup, Text *out) {
    Sheets figures = checkup_sheets(checkup);
    for (size_t i = 0; i < figures.count; i++)
        sheet_write(&figures.sheets[i], out);
}

static void write_comparison(const Comparison *comparison, Text *out) {
    Sheet ranking = ranking_sheet(comparison);
    comparison_verdict(comparison, out);
    text_add(out, "\n");
    sheet_write(&ranking, out);
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *checkup = comparison_ranked(comparison, rank);
        text_addf(out, "\n# %zu. %s\n%s\n", rank, checkup->plan.name,
                  checkup_verdict(checkup));
        checkup_summary(checkup, out);
        write_findings(checkup, out);
        if (!checkup->plan.rules)
            write_figures(checkup, out);
    }
}

void lab_write(const Comparison *comparison, Text *out) {
    const Checkup *first = comparison->checkups[0];
    if (comparison->count > 1) {
        write_comparison(comparison, out);
    } else {
        write_opinion(first, out);
        write_figures(first, out);
    }
    text_addf(out, "\nTo repeat this check-up, add --seed %" PRIu64 ".\n",
              first->plan.seed);
}
