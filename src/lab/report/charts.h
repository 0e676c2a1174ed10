/* The charts of the HTML report. Each function appends one card, with SVG whose
 * colours come from the page's style sheet. */
#ifndef LAB_REPORT_CHARTS_H
#define LAB_REPORT_CHARTS_H

#include "lab/comparison.h"

/* Charts the results of the competent games, with their intervals. */
void chart_results(const Checkup *checkup, Text *out);

/* Charts the results of equals at each skill, if strong ones played. */
void chart_skills(const Evidence *evidence, Text *out);

/* Charts how often twice the thought won, if any such game was decided. */
void chart_ladder(const Evidence *evidence, Text *out);

/* Charts how each of Pig's thresholds does against `optimal`. */
void chart_thresholds(const Checkup *checkup, Text *out);

/* Charts the wins of each rule set's weaker side, the best first. */
void chart_ranking(const Comparison *comparison, Text *out);

/* Charts how many games had each length, by result. */
void chart_lengths(const Trial *trial, Text *out);

/* Maps where each side's pieces landed, and where pieces were lost. */
void chart_heat(const Trial *trial, const Position *board, Text *out);

#endif
