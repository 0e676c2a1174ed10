#include "lab/checkup/grid_findings.h"

#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/notation.h"
#include "lab/checkup/advice.h"
#include "lab/checkup/wording.h"

enum { LONGEST_QUOTED_LINE = 80 };

/* A finding that is being written up. */
typedef struct {
    Finding *finding;
    Text *out; /* its evidence */
    Evidence *evidence;
    const Diagnosis *diagnosis;
    const Trial *trial; /* its witness */
    const WorkBudget *budget;
} WriteUp;

static bool is_unfinished(const TrialGame *game) {
    return !is_over(game->record.outcome);
}

static bool is_drawn(const TrialGame *game) {
    return game->record.outcome.result == RESULT_DRAW;
}

static bool is_finished(const TrialGame *game) {
    return !is_unfinished(game);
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

static const TrialGame *replay(const WriteUp *write_up, GameFilter *filter) {
    return trial_replay(write_up->trial, filter, write_up->budget,
                        &write_up->finding->example);
}

/* Returns the actions until the mover has changed so many times. */
static size_t after_turns(const GridGame *game, size_t turns) {
    size_t step = 0;
    for (; step < game->length && turns > 0; step++)
        turns -= game->positions[step].mover != game->positions[step + 1].mover;
    return step;
}

static bool has_same_stock(const Position *first, const Position *second) {
    return first->walls == second->walls &&
           count_squares(first->pieces[BLUE]) ==
               count_squares(second->pieces[BLUE]) &&
           count_squares(first->pieces[RED]) ==
               count_squares(second->pieces[RED]);
}

/* Returns where play stops getting anywhere: after the last capture, placement
 * or wall, at the first position that comes again, or else half way on. */
static size_t standstill(const GridGame *game) {
    size_t step = game->length;
    while (step > 0 &&
           has_same_stock(&game->positions[step - 1], grid_game_position(game)))
        step--;
    const size_t half_way = (step + game->length) / 2;
    while (step < half_way &&
           past_occurrences(&game->past, &game->positions[step]) < 2)
        step++;
    return step;
}

static Figure figure_of(const Trial *trial, uint64_t count) {
    return share_figure(tally_share(&trial->tally, count));
}

static Figure result_figure(const Trial *trial, Result result) {
    return figure_of(trial, trial->tally.results[result]);
}

/* Starts a sentence: "Of 40 games between careful players, ". */
static void cite_equals(const Trial *trial, Text *out) {
    text_addf(out, "%sOf %s game%s between %s, ", out->length ? " " : "",
              count_figure(trial->tally.games).chars,
              plural(trial->tally.games), equals_in_words(trial));
}

/* Cites careful players, and then the strong ones who checked them. */
static void cite_both(const WriteUp *write_up,
                      void (*cite)(const Trial *trial, Text *out)) {
    const Trial *trials[] = {&write_up->evidence->competent,
                             &write_up->evidence->strong};
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        if (trials[i]->tally.games == 0)
            continue;
        cite_equals(trials[i], write_up->out);
        cite(trials[i], write_up->out);
    }
}

static void cite_stalls(const Trial *trial, Text *out) {
    text_addf(out, "%s were still going after %s actions.",
              result_figure(trial, RESULT_NONE).chars,
              count_figure(trial->plan.max_moves).chars);
}

static void cite_draws(const Trial *trial, Text *out) {
    text_addf(out, "%s were drawn.", result_figure(trial, RESULT_DRAW).chars);
}

static void cite_wins(const Trial *trial, Text *out) {
    text_addf(out, "Blue won %s and Red %s.",
              result_figure(trial, RESULT_BLUE).chars,
              result_figure(trial, RESULT_RED).chars);
}

static void cite_long_games(const Trial *trial, Text *out) {
    text_addf(out, "%s ran past that.",
              figure_of(trial, trial->long_games).chars);
}

static void show_stalls(WriteUp *write_up) {
    cite_both(write_up, cite_stalls);
    replay(write_up, is_unfinished);
    write_up->finding->moment = standstill(&write_up->finding->example);
}

static void show_draws(WriteUp *write_up) {
    cite_both(write_up, cite_draws);
    replay(write_up, is_drawn);
    write_up->finding->moment = standstill(&write_up->finding->example);
}

static void show_imbalance(WriteUp *write_up) {
    cite_both(write_up, cite_wins);
    write_up->finding->moment =
        replay(write_up,
               write_up->diagnosis->favoured == BLUE ? blue_won : red_won)
            ->decided_at;
}

static void show_length(WriteUp *write_up) {
    const uint32_t most = most_turns_each(&write_up->budget->plan->start);
    text_addf(write_up->out,
              "On a board of this size, a game should be over within %u turns "
              "each.",
              most);
    cite_both(write_up, cite_long_games);
    replay(write_up, is_finished);
    write_up->finding->moment =
        after_turns(&write_up->finding->example, 2 * most);
}

static void show_luck(WriteUp *write_up) {
    const Trial *trial = write_up->trial;
    text_addf(write_up->out,
              "An expert met a beginner %s times, taking each side in "
              "turn. With %d times the thought, it won only %s of the games "
              "that were decided.",
              count_figure(trial->tally.games).chars, SPAN_RATIO,
              share_figure(trial_wins(trial)).chars);
    write_up->finding->moment = replay(write_up, subject_lost)->decided_at;
}

static void show_forced_win(WriteUp *write_up) {
    const Trial *trial = write_up->trial;
    const Side winner = winner_of(write_up->evidence->proven);
    GridGame *line = &write_up->finding->example;
    *line = write_up->evidence->proof;
    write_up->evidence->proof = (GridGame){0};
    write_up->finding->moment =
        after_turns(line, line->positions[0].mover == winner ? 1 : 2);
    text_addf(write_up->out,
              "It is proved that %s wins within %u action%s, whatever the "
              "opponent does.",
              side_name(winner), write_up->evidence->proof_length,
              plural(write_up->evidence->proof_length));
    if (mostly_wins(trial).answer == ANSWER_YES)
        text_addf(write_up->out,
                  " A modest player on that side beat a strong one in %s of %s "
                  "games.",
                  figure_of(trial, trial->won).chars,
                  count_figure(trial->tally.games).chars);
    text_add(write_up->out, " Against the longest defence:");
    for (size_t i = 0; i < line->length && i < LONGEST_QUOTED_LINE; i++)
        text_addf(write_up->out, " %s",
                  grid_action_name(line->actions[i]).chars);
    text_add(write_up->out,
             line->length > LONGEST_QUOTED_LINE || !is_over(line->outcome)
                 ? " and so on."
                 : ".");
}

static void cite_trick(const Trial *trial, Text *out) {
    text_addf(out,
              " In %s games against a better player, it won %s and lost %s.",
              count_figure(trial->tally.games).chars,
              figure_of(trial, trial->won).chars,
              figure_of(trial, trial->lost).chars);
}

static void show_fortress(WriteUp *write_up) {
    text_addf(write_up->out,
              "%s simply keeps its pieces on the squares that its opponent "
              "needs.",
              side_name(write_up->trial->plan.side));
    cite_trick(write_up->trial, write_up->out);
    const bool needs_two = leads_nowhere(write_up->trial).answer != ANSWER_YES;
    if (needs_two)
        write_up->trial = &write_up->evidence->standoff;
    text_addf(write_up->out, " %s, %s led nowhere in %s actions.",
              needs_two ? "When both sides did so" : "Of those games",
              share_figure(endless_share(&write_up->trial->tally)).chars,
              count_figure(write_up->trial->plan.max_moves).chars);
    replay(write_up, fortress_stood);
    write_up->finding->moment = standstill(&write_up->finding->example);
}

static void show_mirror(WriteUp *write_up) {
    static const char *const IMAGES[SYMMETRY_COUNT] = {
        [FLIP_COLUMNS] = "reflected from left to right",
        [FLIP_ROWS] = "reflected from top to bottom",
        [FLIP_COLUMNS | FLIP_ROWS] = "turned half way round the board",
        [TRANSPOSE] = "reflected in a diagonal",
        [TRANSPOSE | FLIP_COLUMNS] = "turned a quarter of the way round",
        [TRANSPOSE | FLIP_ROWS] = "turned a quarter of the way round",
        [TRANSPOSE | FLIP_COLUMNS | FLIP_ROWS] = "reflected in a diagonal"};
    const TrialPlan *plan = &write_up->trial->plan;
    text_addf(write_up->out, "%s answers each move with the same move, %s.",
              side_name(plan->side), IMAGES[plan->copycat.symmetry]);
    cite_trick(write_up->trial, write_up->out);
    replay(write_up, trick_worked);
    write_up->finding->moment = after_turns(
        &write_up->finding->example, plan->copycat.opening_length ? 3 : 2);
}

static void (*const SHOWINGS[FINDING_KIND_COUNT])(WriteUp *write_up) = {
    [FINDING_STALLS] = show_stalls,
    [FINDING_FORTRESS] = show_fortress,
    [FINDING_MIRROR] = show_mirror,
    [FINDING_FORCED_WIN] = show_forced_win,
    [FINDING_UNBALANCED] = show_imbalance,
    [FINDING_DRAWISH] = show_draws,
    [FINDING_SHALLOW] = show_luck,
    [FINDING_TOO_LONG] = show_length};

/* Says why a finding stands, though its interval is wide. */
static void admit_census(const Trial *trial, Text *out) {
    if (trial->tally.games &&
        share_is_census(tally_result(&trial->tally, RESULT_NONE)))
        text_addf(out,
                  " The rules leave so little choice that %s games were just "
                  "%s different one%s, over and over.",
                  count_figure(trial->tally.games).chars,
                  count_figure(trial->tally.distinct).chars,
                  plural(trial->tally.distinct));
}

static void show_dead_start(const Checkup *checkup, Finding *finding) {
    const CheckupPlan *plan = &checkup->plan;
    const Outcome outcome = checkup->evidence.start;
    if (outcome.result == RESULT_DRAW)
        text_add(&finding->evidence, "It is drawn before any move. ");
    else
        text_addf(&finding->evidence, "%s has won before any move. ",
                  side_name(winner_of(outcome.result)));
    describe_ending(plan->rules, &plan->start, outcome, &finding->evidence);
    text_add(&finding->advice,
             "Change the starting board, or that ending, so that it does not "
             "hold at the start.");
    grid_game_start(&finding->example, plan->rules, &plan->start);
}

static void find_unused_rules(Checkup *checkup, const WorkBudget *budget) {
    RuleList unused;
    list_unused_rules(&checkup->evidence, rules_spec(checkup->plan.rules),
                      &unused);
    if (unused.count == 0)
        return;
    Finding *finding = add_finding(checkup, FINDING_UNUSED_RULE);
    checkup->reading.findings |= 1U << FINDING_UNUSED_RULE;
    text_add(&finding->title, unused.count == 1
                                  ? "A rule never comes into play"
                                  : "Some rules never come into play");
    if (checkup->plan.is_screening)
        return;
    text_addf(&finding->evidence, "Not one of %s games, at any skill, used ",
              count_figure(none_of_all_games(&checkup->evidence).total).chars);
    for (size_t i = 0; i < unused.count; i++) {
        text_add_separator(&finding->evidence, i, unused.count, "or");
        text_add(&finding->evidence, unused.rules[i].label);
    }
    text_add(&finding->evidence, ".");
    advise_on_unused(&unused, finding);
    trial_replay(main_trial(checkup), NULL, budget, &finding->example);
}

void add_grid_findings(Checkup *checkup, const Diagnosis *diagnosis,
                       const WorkBudget *budget) {
    Evidence *evidence = &checkup->evidence;
    for (size_t i = 0; i < COUNT_OF(GRAVEST_FIRST); i++) {
        const FindingKind kind = GRAVEST_FIRST[i];
        if (diagnosis->flaws[kind].answer != ANSWER_YES)
            continue;
        Finding *finding = add_finding(checkup, kind);
        write_flaw(evidence, diagnosis, kind, &finding->title);
        if (is_over(evidence->start)) {
            show_dead_start(checkup, finding);
            return;
        }
        if (checkup->plan.is_screening)
            continue;
        WriteUp write_up = {finding,   &finding->evidence,         evidence,
                            diagnosis, diagnosis->witnesses[kind], budget};
        SHOWINGS[kind](&write_up);
        admit_census(write_up.trial, &finding->evidence);
        advise(checkup, finding);
    }
    find_unused_rules(checkup, budget);
}
