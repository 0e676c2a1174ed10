#include "lab/comparison.h"

Share weaker_side_wins(const Checkup *checkup) {
    const Tally *tally = &main_trial(checkup)->tally;
    const bool blue_is_weaker =
        tally->results[RESULT_BLUE] < tally->results[RESULT_RED];
    return tally_result(tally, blue_is_weaker ? RESULT_BLUE : RESULT_RED);
}

static bool is_better(const Checkup *first, const Checkup *second) {
    const bool is_sound = first->reading.grade == GRADE_SOUND;
    if (is_sound != (second->reading.grade == GRADE_SOUND))
        return is_sound;
    if (serious_findings(first) != serious_findings(second))
        return serious_findings(first) < serious_findings(second);
    return weaker_side_wins(first).value > weaker_side_wins(second).value;
}

size_t comparison_rank(const Comparison *comparison, size_t index) {
    const Checkup *own = comparison->checkups[index];
    size_t rank = 1;
    for (size_t i = 0; i < comparison->count; i++) {
        const Checkup *other = comparison->checkups[i];
        rank += i < index ? !is_better(own, other) : is_better(other, own);
    }
    return rank;
}

const Checkup *comparison_ranked(const Comparison *comparison, size_t rank) {
    size_t index = 0;
    while (comparison_rank(comparison, index) != rank)
        index++;
    return comparison->checkups[index];
}

/* Counts the flaws that weaker_side_wins() does not measure. The others are
 * lines drawn across it, and two close figures may lie on either side. */
static size_t hidden_flaws(const Checkup *checkup) {
    size_t count = 0;
    for (size_t i = 0; i < checkup->finding_count; i++) {
        const FindingKind kind = checkup->findings[i].kind;
        count += kind == FINDING_FORTRESS || kind == FINDING_MIRROR ||
                 kind == FINDING_FORCED_WIN || kind == FINDING_SHALLOW ||
                 kind == FINDING_TOO_LONG;
    }
    return count;
}

bool too_close_to_call(const Checkup *first, const Checkup *second) {
    const bool flaws_decide =
        hidden_flaws(first) != hidden_flaws(second) &&
        serious_findings(first) != serious_findings(second);
    return !flaws_decide &&
           !shares_differ(weaker_side_wins(first), weaker_side_wins(second));
}

static void write_tie(const Comparison *comparison, const Checkup *best,
                      size_t tied, Text *out) {
    size_t named = 0;
    text_add(out, "It is too close to call between ");
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *other = comparison_ranked(comparison, rank);
        if (too_close_to_call(best, other)) {
            text_add_separator(out, named++, tied, "and");
            text_add(out, other->plan.name);
        }
    }
    text_add(out, ".");
}

void comparison_verdict(const Comparison *comparison, Text *out) {
    const Checkup *best = comparison_ranked(comparison, 1);
    const size_t flaws = serious_findings(best);
    size_t tied = 0;
    for (size_t i = 0; i < comparison->count; i++)
        tied += too_close_to_call(best, comparison->checkups[i]);
    if (tied > 1)
        write_tie(comparison, best, tied, out);
    else if (flaws < serious_findings(comparison_ranked(comparison, 2)))
        text_addf(out, "The best of these is %s, with %s.", best->plan.name,
                  flaws ? "the fewest serious findings" : "no serious finding");
    else if (best->reading.grade !=
             comparison_ranked(comparison, 2)->reading.grade)
        text_addf(out, "The best of these is %s, which alone looks sound.",
                  best->plan.name);
    else
        text_addf(out,
                  "The best of these is %s: its weaker side wins most often.",
                  best->plan.name);
    if (flaws)
        text_add(out, " All of them are flawed.");
}
