/* The check-up of a grid game: from the evidence of trials to findings. */
#include "lab/checkup/checkup_kind.h"

#include "grid/english/describe.h"
#include "grid/notation.h"
#include "lab/checkup/advice.h"
#include "lab/checkup/criteria.h"
#include "lab/report/charts.h"
#include "lab/report/match_report.h"

#include <math.h>

enum { LONGEST_QUOTED_LINE = 80, CONVINCING_GAMES = 60 };

static bool is_unfinished(const TrialGame *game) {
    return !is_over(game->record.outcome);
}

static bool is_drawn(const TrialGame *game) {
    return game->record.outcome.result == RESULT_DRAW;
}

static bool blue_won(const TrialGame *game) {
    return game->record.outcome.result == RESULT_BLUE;
}

static bool red_won(const TrialGame *game) {
    return game->record.outcome.result == RESULT_RED;
}

static bool subject_lost(const TrialGame *game) {
    return game->record.outcome.result == win_for(other_side(game->side));
}

static bool trick_worked(const TrialGame *game) {
    return game->kept_trick && !subject_lost(game);
}

static bool fortress_stood(const TrialGame *game) {
    return game->kept_trick && (is_unfinished(game) || is_drawn(game));
}

/* Starts the evidence: "In 40 games of nodes:512 against nodes:512, ". */
static void cite(Finding *finding, const Trial *trial) {
    const TrialPlan *plan = &trial->plan;
    text_addf(&finding->evidence, "%sIn %s games of %s",
              finding->evidence.length ? " " : "",
              count_figure(trial->tally.games).chars,
              player_name(plan->subject).chars);
    if (plan->subject.kind != plan->opponent.kind)
        text_addf(&finding->evidence, " as %s", side_name(plan->side));
    text_addf(&finding->evidence, " against %s, ",
              player_name(plan->opponent).chars);
}

/* Says why a finding stands, though its interval is wide. */
static void admit_census(Finding *finding, const Trial *trial) {
    if (share_is_census(tally_result(&trial->tally, RESULT_NONE)))
        text_addf(&finding->evidence,
                  " The rules leave these players so little choice that those "
                  "were just %s different game%s, over and over.",
                  count_figure(trial->tally.distinct).chars,
                  plural(trial->tally.distinct));
}

static void find_dead_start(Checkup *checkup) {
    const CheckupPlan *plan = &checkup->plan;
    const Outcome outcome = checkup->evidence.start;
    const bool is_draw = outcome.result == RESULT_DRAW;
    Finding *finding =
        add_finding(checkup, is_draw ? FINDING_DRAWISH : FINDING_FORCED_WIN);
    text_add(&finding->title, "The game is over before it starts");
    if (is_draw)
        text_add(&finding->evidence, "It is drawn before any move. ");
    else
        text_addf(&finding->evidence, "%s has won before any move. ",
                  side_name(winner_of(outcome.result)));
    describe_ending(plan->rules, &plan->start, outcome, &finding->evidence);
    text_add(&finding->advice,
             "Move, add or remove pieces until that ending no longer applies "
             "at the start, or change the ending.");
    grid_game_start(&finding->example, plan->rules, &plan->start);
}

static void find_forced_win(Checkup *checkup) {
    Evidence *evidence = &checkup->evidence;
    if (evidence->proven != RESULT_BLUE && evidence->proven != RESULT_RED)
        return;
    const char *winner = side_name(winner_of(evidence->proven));
    Finding *finding = add_finding(checkup, FINDING_FORCED_WIN);
    finding->example = evidence->proof;
    evidence->proof = (GridGame){0};
    const GridGame *line = &finding->example;
    text_addf(&finding->title, "%s can force a win", winner);
    text_addf(&finding->evidence,
              "Search proves that %s wins from the start, whatever the "
              "opponent does. Against the longest defence it found:",
              winner);
    for (size_t i = 0; i < line->length && i < LONGEST_QUOTED_LINE; i++)
        text_addf(&finding->evidence, " %s",
                  grid_action_name(line->actions[i]).chars);
    text_add(&finding->evidence,
             line->length > LONGEST_QUOTED_LINE ? " and so on." : ".");
}

static void cite_endless(Finding *finding, const Trial *trial) {
    text_addf(&finding->evidence, "%s led nowhere in %s actions.",
              share_figure(endless_share(&trial->tally)).chars,
              count_figure(trial->plan.max_moves).chars);
}

static void cite_guard(Finding *finding, const Trial *trial) {
    cite(finding, trial);
    text_addf(&finding->evidence, "it lost %s%s",
              share_figure(tally_share(&trial->tally, trial->lost)).chars,
              leads_nowhere(trial) ? ", and " : ".");
    if (leads_nowhere(trial))
        cite_endless(finding, trial);
    admit_census(finding, trial);
}

static void find_fortress(Checkup *checkup, const WorkBudget *budget) {
    const Evidence *evidence = &checkup->evidence;
    const Side first = fortress_holds(evidence, BLUE) ? BLUE : RED;
    if (!fortress_holds(evidence, first))
        return;
    Finding *finding = add_finding(checkup, FINDING_FORTRESS);
    text_add(&finding->title, "Sitting on the goal cannot be beaten");
    text_add(&finding->evidence, "The player guard keeps its pieces on the "
                                 "squares its opponent needs.");
    for (Side side = first; side <= RED; side++)
        if (fortress_holds(evidence, side))
            cite_guard(finding, &evidence->guards[side]);
    const Trial *shown = &evidence->guards[first];
    if (leads_nowhere(&evidence->standoff)) {
        shown = &evidence->standoff;
        cite(finding, shown);
        cite_endless(finding, shown);
    }
    trial_replay(shown, fortress_stood, budget, &finding->example);
}

static void find_mirror(Checkup *checkup, const WorkBudget *budget) {
    const Trial *trial = &checkup->evidence.mirror;
    if (!mirror_is_strategy(trial, &checkup->evidence.careless_mirror))
        return;
    const Tally *tally = &trial->tally;
    Finding *finding = add_finding(checkup, FINDING_MIRROR);
    text_addf(&finding->title, "%s need only copy %s",
              side_name(trial->plan.side),
              side_name(other_side(trial->plan.side)));
    text_add(&finding->evidence,
             "The player mirror answers each move with its mirror image.");
    cite(finding, trial);
    text_addf(&finding->evidence, "it won %s and lost %s.",
              share_figure(tally_share(tally, trial->won)).chars,
              share_figure(tally_share(tally, trial->lost)).chars);
    admit_census(finding, trial);
    trial_replay(trial, trick_worked, budget, &finding->example);
}

static void find_stalls(Checkup *checkup, const WorkBudget *budget) {
    const Trial *trial = main_trial(checkup);
    if (!often_stalls(&trial->tally))
        return;
    Finding *finding = add_finding(checkup, FINDING_STALLS);
    text_add(&finding->title, "Careful games often do not finish");
    cite(finding, trial);
    text_addf(
        &finding->evidence,
        "%s were still going after %s actions. Between random players, %s "
        "were.",
        share_figure(tally_result(&trial->tally, RESULT_NONE)).chars,
        count_figure(checkup->plan.max_moves).chars,
        share_figure(tally_result(&checkup->evidence.random.tally, RESULT_NONE))
            .chars);
    admit_census(finding, trial);
    trial_replay(trial, is_unfinished, budget, &finding->example);
}

static void find_drawish(Checkup *checkup, const WorkBudget *budget) {
    const Trial *trial = main_trial(checkup);
    if (!mostly_draws(&trial->tally))
        return;
    Finding *finding = add_finding(checkup, FINDING_DRAWISH);
    text_add(&finding->title, "Careful games are mostly drawn");
    cite(finding, trial);
    text_addf(&finding->evidence, "%s were drawn.",
              share_figure(tally_result(&trial->tally, RESULT_DRAW)).chars);
    admit_census(finding, trial);
    trial_replay(trial, is_drawn, budget, &finding->example);
}

static void find_unbalanced(Checkup *checkup, const WorkBudget *budget) {
    const Trial *trial = main_trial(checkup);
    const Tally *tally = &trial->tally;
    const Side side = favours(tally, BLUE) ? BLUE : RED;
    if (!favours(tally, side))
        return;
    Finding *finding = add_finding(checkup, FINDING_UNBALANCED);
    text_addf(&finding->title, "%s has the better side", side_name(side));
    cite(finding, trial);
    text_addf(&finding->evidence, "Blue won %s and Red %s.",
              share_figure(tally_result(tally, RESULT_BLUE)).chars,
              share_figure(tally_result(tally, RESULT_RED)).chars);
    admit_census(finding, trial);
    trial_replay(trial, side == BLUE ? blue_won : red_won, budget,
                 &finding->example);
}

static void find_shallow(Checkup *checkup, const WorkBudget *budget) {
    const Trial *trial = &checkup->evidence.span;
    if (!thought_is_wasted(trial))
        return;
    Finding *finding = add_finding(checkup, FINDING_SHALLOW);
    text_add(&finding->title, "Thinking longer hardly helps");
    cite(finding, trial);
    text_addf(&finding->evidence,
              "taking each side in turn, the player with %d times the thought "
              "won only %s of those that were decided.",
              SPAN_RATIO,
              share_figure(tally_of_decided(&trial->tally, trial->won)).chars);
    admit_census(finding, trial);
    trial_replay(trial, subject_lost, budget, &finding->example);
}

static void cite_unused(const Checkup *checkup, const RuleList *unused,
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

static void find_unused_rules(Checkup *checkup, const WorkBudget *budget) {
    const RuleSpec *spec = rules_spec(checkup->plan.rules);
    RuleList list;
    list_unused_rules(&checkup->evidence, spec, &list);
    if (list.count == 0)
        return;
    Finding *finding = add_finding(checkup, FINDING_UNUSED_RULE);
    if (list.count == 1)
        text_add(&finding->title, "A rule never comes into play");
    else
        text_add(&finding->title, "Some rules never come into play");
    cite_unused(checkup, &list, &finding->evidence);
    advise_on_unused(&checkup->plan, &list, finding);
    trial_replay(main_trial(checkup), NULL, budget, &finding->example);
}

/* Adds every finding that holds, the gravest first, with an example. */
static void diagnose(Checkup *checkup, const WorkBudget *budget) {
    if (is_over(checkup->evidence.start)) {
        find_dead_start(checkup);
        return;
    }
    find_forced_win(checkup);
    if (can_be_won(&checkup->evidence.control)) {
        find_fortress(checkup, budget);
        find_mirror(checkup, budget);
    }
    find_stalls(checkup, budget);
    find_drawish(checkup, budget);
    find_unbalanced(checkup, budget);
    find_shallow(checkup, budget);
    for (size_t i = 0; i < checkup->finding_count; i++)
        advise(checkup, &checkup->findings[i]);
    find_unused_rules(checkup, budget);
}

static void examine(Checkup *checkup, Progress *progress,
                    const atomic_bool *cancel) {
    WorkBudget budget = work_budget_open(&checkup->plan, progress, cancel);
    if (!is_cancelled(cancel))
        evidence_gather(&checkup->evidence, &budget);
    if (!is_cancelled(cancel)) {
        diagnose(checkup, &budget);
        trial_replay(main_trial(checkup), NULL, &budget, &checkup->typical);
    }
    work_budget_close(&budget);
}

static void write_health(const Checkup *checkup, Text *out) {
    const Tally *tally = &main_trial(checkup)->tally;
    const bool is_convincing = tally->distinct >= CONVINCING_GAMES;
    const double decided = 100 * tally_share(tally, tally_decided(tally)).value;
    text_addf(out,
              "%s Careful players had a winner in %.0f%% of their games%s.",
              is_convincing ? "This game looks sound."
                            : "No serious flaw showed, but in too few games to "
                              "be sure.",
              decided < 100 ? fmin(decided, 99) : decided, /* 100% means all */
              thought_pays(&checkup->evidence.span)
                  ? ", and thinking longer wins more"
                  : "");
}

static const char *name(const CheckupPlan *plan) {
    return rules_name(plan->rules);
}

static void describe(const CheckupPlan *plan, Text *out) {
    describe_rules(plan->rules, out);
}

static void draw_charts(const Checkup *checkup, Text *out) {
    chart_lengths(main_trial(checkup), out);
    chart_ladder(&checkup->evidence, out);
    chart_heat(main_trial(checkup), &checkup->plan.start, out);
}

static json_t *json_of_rung(const Trial *trial) {
    return json_pack(
        "{ss ss sI sI sI so}", "player", player_name(trial->plan.subject).chars,
        "opponent", player_name(trial->plan.opponent).chars, "games",
        (json_int_t)trial->tally.games, "wins", (json_int_t)trial->won,
        "losses", (json_int_t)trial->lost, "interval",
        json_of_interval(tally_of_decided(&trial->tally, trial->won)));
}

static void add_ladder(const Checkup *checkup, json_t *variant) {
    const Evidence *evidence = &checkup->evidence;
    json_t *ladder = json_array();
    json_object_set_new(variant, "ladder", ladder);
    if (evidence->span.tally.games == 0)
        return;
    for (size_t i = 0; i < RUNG_COUNT; i++)
        json_array_append_new(ladder, json_of_rung(&evidence->rungs[i]));
    json_array_append_new(ladder, json_of_rung(&evidence->span));
}

const CheckupKind GRID_CHECKUP = {.name = name,
                                  .examine = examine,
                                  .write_health = write_health,
                                  .describe = describe,
                                  .draw_charts = draw_charts,
                                  .add_json = add_ladder,
                                  .tables = grid_tables};
