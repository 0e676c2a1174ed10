#include "lab/checkup/unused.h"

#include "lab/checkup/change.h"

/* Players steer round a repetition, so it is in play without ending a game. */
static bool ever_fired(const Evidence *evidence, size_t counter) {
    const TrialList list = evidence_trials(evidence);
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        const Notes *notes = &list.trials[i]->notes;
        if (notes->firings[counter] ||
            (counter == ENDING_COUNTERS + ENDING_REPETITIONS &&
             notes->near_repetitions))
            return true;
    }
    return false;
}

/* The captures of a move that is never played go without saying. */
static bool is_worth_naming(const Evidence *evidence, const ListedRule *rule) {
    if (rule->kind == RULE_CHAIN || ever_fired(evidence, rule->counter))
        return false;
    return rule->kind != RULE_CAPTURE ||
           ever_fired(evidence, section_counter(rule->section, USE_PLAYED));
}

static Share none_of_all_games(const Evidence *evidence) {
    const TrialList list = evidence_trials(evidence);
    uint64_t games = 0, distinct = 0;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        const Tally *tally = &list.trials[i]->tally;
        games += tally->games;
        /* Trials may repeat each other's games, so take the most varied. */
        if (tally->distinct > distinct)
            distinct = tally->distinct;
    }
    return share_of(0, games, (double)distinct / (double)games);
}

static void propose_easier(const RuleSpec *spec, Ending ending,
                           Finding *finding) {
    const EndSpec *end = &spec->end;
    if (ending == ENDING_LINE && end->line > 3)
        propose_number(finding, "end", "line", end->line - 1U,
                       "a shorter line may be within reach");
    else if (ending == ENDING_MIN_PIECES && can_capture(spec) &&
             end->min_pieces + 2U < smaller_army(spec))
        propose_number(finding, "end", "min-pieces",
                       (end->min_pieces + smaller_army(spec)) / 2,
                       "fewer captures would then win");
}

static void advise_on_ending(const CheckupPlan *plan, const ListedRule *rule,
                             Finding *finding) {
    const size_t earlier = finding->advice.length;
    propose_easier(rules_spec(plan->rules), rule->ending, finding);
    if (finding->change.length && !withdraw_if_fatal(finding, plan, earlier))
        return;
    if (rule->ending == ENDING_REPETITIONS ||
        rule->ending == ENDING_QUIET_TURNS)
        text_addf(&finding->advice,
                  "Keep %s if it is a safety net against people who shuffle "
                  "for ever; otherwise delete the line, and the rules are "
                  "shorter.",
                  ending_word(rule->ending));
    else
        text_addf(
            &finding->advice,
            "No game got as far as %s. Delete it, make it easier to reach, "
            "or weaken the ending that comes first.",
            rule->label);
}

static void advise_on(const CheckupPlan *plan, const ListedRule *rule,
                      Finding *finding) {
    if (rule->kind == RULE_ENDING)
        advise_on_ending(plan, rule, finding);
    else if (rule->kind == RULE_SECTION)
        text_addf(&finding->advice,
                  "Check that the steps of %s fit on the board, that its "
                  "\"over\" and \"onto\" can be met, and that no earlier "
                  "section allows the same moves. Otherwise delete it.",
                  rule->label);
    else if (rule->counter ==
             section_counter(rule->section, USE_CAPTURE + CAPTURE_JUMPED))
        text_add(&finding->advice,
                 "A move can jump a piece only with a \"distance\" of 2 or "
                 "more, and \"enemy\" in its \"over\". Add those, or drop the "
                 "capture.");
    else
        text_add(&finding->advice,
                 "The pieces never met in the way this capture needs. Try "
                 "more pieces, a smaller board or another kind of capture, or "
                 "drop it.");
}

static void advise_on_each_kind(const CheckupPlan *plan, const RuleList *unused,
                                Finding *finding) {
    unsigned advised = 0; /* a bit for each RuleKind */
    for (size_t i = 0; i < unused->count; i++) {
        const ListedRule *rule = &unused->rules[i];
        if (advised >> rule->kind & 1)
            continue;
        text_add(&finding->advice, advised ? " " : "");
        advise_on(plan, rule, finding);
        advised |= 1U << rule->kind;
    }
}

static void write_evidence(const Checkup *checkup, const RuleList *unused,
                           Text *out) {
    const Share share = none_of_all_games(&checkup->evidence);
    text_addf(out, "Not one of %s games (%s) used ",
              count_figure(share.total).chars, share_interval(share).chars);
    for (size_t i = 0; i < unused->count; i++) {
        text_add_separator(out, i, unused->count, "or");
        text_add(out, unused->rules[i].label);
    }
    text_addf(out, ". They were played by random, %s and the lab's others.",
              player_name(main_trial(checkup)->plan.subject).chars);
}

void find_unused_rules(Checkup *checkup, const WorkBudget *budget) {
    const RuleSpec *spec = rules_spec(checkup->plan.rules);
    RuleList list;
    list_rules(spec, &list);
    size_t unused = 0;
    for (size_t i = 0; i < list.count; i++)
        if (is_worth_naming(&checkup->evidence, &list.rules[i]))
            list.rules[unused++] = list.rules[i];
    list.count = unused;
    if (unused == 0)
        return;
    Finding *finding = add_finding(checkup, FINDING_UNUSED_RULE);
    if (unused == 1)
        text_add(&finding->title, "A rule never comes into play");
    else
        text_add(&finding->title, "Some rules never come into play");
    write_evidence(checkup, &list, &finding->evidence);
    advise_on_each_kind(&checkup->plan, &list, finding);
    trial_replay(main_trial(checkup), NULL, budget, &finding->example);
}
