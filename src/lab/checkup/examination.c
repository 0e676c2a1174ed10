#include "lab/checkup/examination.h"

#include "base/batch.h"
#include "base/memory.h"
#include "lab/checkup/diagnosis.h"
#include "lab/checkup/proof.h"

#include <math.h>
#include <stdlib.h>

/* The most of the work that each trial may take at first. Most are settled
 * sooner, and what they leave goes to the questions that are still open. */
static const double PILOT_PORTION = 0.01, QUICK_PORTION = 0.02,
                    COPYCAT_PORTION = 0.02, TRICK_PORTION = 0.06,
                    CAREFUL_PORTION = 0.2, SCREENING_PORTION = 0.35,
                    STRONG_PORTION = 0.2, SPAN_PORTION = 0.08,
                    LADDER_PORTION = 0.03, SECOND_LOOK_PORTION = 0.08;

static const double LIKELY = 0.3; /* as a Judgement leans */

static const double GLANCE_SECONDS = 0.04; /* of the solver, before any game */

enum {
    /* At the usual effort, unless games are long. */
    BEGINNER_NODES = 64,
    MODEST_NODES = 512,
    CAREFUL_NODES = 1024,
    STRONG_NODES = 16384,
    STRONGER = 4, /* a trick's opponent, and at least a strong player */
    /* Players are weakened rather than play fewer games than these. */
    PILOT_GAMES = 8,
    STRONG_GAMES = 24,
    TRICK_GAMES = 32,
    SPAN_GAMES = 64,
    CAREFUL_GAMES = 256,
    SHORTEST_SIEGE = 200, /* actions */
    MOST_SECOND_LOOKS = 12
};

static const unsigned FLAWS_OF_EQUALS =
    1U << FINDING_STALLS | 1U << FINDING_DRAWISH | 1U << FINDING_UNBALANCED |
    1U << FINDING_TOO_LONG;

static const Player RANDOM_PLAYER = {.kind = PLAYER_RANDOM};

typedef struct {
    Evidence *evidence;
    Studies *studies;
    WorkBudget *budget;
    double length;    /* of a game between careful players, roughly */
    double long_game; /* the actions of one that is too long */
    uint64_t careful_nodes;
    Proof proof;
    Task *prover, *student; /* NULL unless they run beside the games */
} Examination;

static Player searcher(uint64_t nodes) {
    return (Player){PLAYER_NODES, nodes};
}

static bool is_sure(Judgement judgement) {
    return judgement.answer != ANSWER_UNSURE;
}

static bool may_hold(Judgement judgement) {
    return judgement.answer != ANSWER_NO;
}

static bool is_screening(const Examination *exam) {
    return exam->budget->plan->is_screening;
}

static uint64_t scaled_games(const Examination *exam, uint64_t usual) {
    return (uint64_t)((double)usual * sqrt(exam->budget->plan->effort));
}

/* Where one game is too dear, careful players have too few to clear the rules,
 * so to leave out a further trial cannot make them look sound. */
static void try_if_affordable(Examination *exam, Trial *trial, TrialPlan plan) {
    const uint64_t nodes = plan.subject.amount + plan.opponent.amount;
    if (is_affordable(exam->budget, exam->length, (double)nodes / SIDE_COUNT))
        trial_run(trial, plan, exam->budget);
}

/* What runs beside the games */

static void accept_proof(Examination *exam) {
    Evidence *evidence = exam->evidence;
    exam->budget->other_seconds += exam->proof.seconds;
    evidence->proven = exam->proof.value;
    evidence->proof_length = exam->proof.length;
    grid_game_free(&evidence->proof);
    evidence->proof = exam->proof.line;
    exam->proof.line = (GridGame){0};
}

static void study_deeply(void *context, const atomic_bool *own_cancel) {
    (void)own_cancel;
    const Examination *exam = context;
    studies_make(exam->studies, SKILL_STRONG, exam->budget->plan,
                 exam->budget->cancel);
}

/* Neither can be shared out, so they run beside the games if they may. */
static void start_long_thoughts(Examination *exam) {
    exam->proof.seconds = proof_seconds(exam->budget->plan);
    if (thread_count(exam->budget->plan->threads) == 1)
        return;
    exam->student = task_start(study_deeply, exam);
    if (!exam->evidence->proven)
        exam->prover = task_start(proof_seek, &exam->proof);
}

static void finish_proof(Examination *exam) {
    if (exam->evidence->proven)
        return;
    if (exam->prover)
        task_wait(exam->prover);
    else
        proof_seek(&exam->proof, NULL);
    accept_proof(exam);
}

/* Games between equals */

static TrialPlan plan_equals(Player player, Skill skill, double portion,
                             uint64_t wanted_games) {
    return (TrialPlan){player,
                       player,
                       skill,
                       skill,
                       .portion = portion,
                       .wanted_games = wanted_games};
}

static bool balance_is_settled(const Trial *trial) {
    return is_sure(either(is_favoured(trial, BLUE), is_favoured(trial, RED)));
}

static bool careful_play_is_settled(const Trial *trial) {
    return balance_is_settled(trial) && is_sure(often_stalls(trial)) &&
           is_sure(mostly_draws(trial)) && is_sure(mostly_drags(trial));
}

/* At first, one flaw is enough. */
static bool careful_play_has_answer(const Trial *trial) {
    return is_sure(
        either(either(is_favoured(trial, BLUE), is_favoured(trial, RED)),
               either(often_stalls(trial),
                      either(mostly_draws(trial), mostly_drags(trial)))));
}

static bool strong_play_is_settled(const Trial *trial) {
    return is_sure(grossly_stalls(trial));
}

/* A few games, the same under every seed, show what the players can afford. */
static void size_up(Examination *exam, uint64_t nodes) {
    Trial *pilot = allocate(1, sizeof *pilot);
    TrialPlan plan =
        plan_equals(searcher(nodes), SKILL_CAREFUL, PILOT_PORTION, PILOT_GAMES);
    plan.is_unseeded = true;
    trial_run(pilot, plan, exam->budget);
    const uint64_t actions = (uint64_t)pilot->tally.length_sum;
    exam->length = tally_mean_length(&pilot->tally);
    exam->long_game = SIDE_COUNT * most_turns_each(&exam->budget->plan->start) *
                      per(actions, pilot->turns);
    if (nodes == 1)
        work_budget_calibrate(exam->budget, per(pilot->nodes, actions),
                              per(pilot->notes.choices, actions),
                              exam->long_game);
    free(pilot->games);
    free(pilot);
}

/* Returns the smallest node budget that a player would keep to. */
static uint64_t least_budget(const Examination *exam) {
    return affordable_nodes(exam->budget, 0, 1, 0);
}

static uint64_t beginner_nodes(const Examination *exam) {
    const uint64_t least = least_budget(exam);
    return least > BEGINNER_NODES ? least : BEGINNER_NODES;
}

static void play_beginners(Examination *exam) {
    Evidence *evidence = exam->evidence;
    size_up(exam, 1);
    evidence->is_cut_short =
        !is_screening(exam) &&
        exam->budget->max_moves <
            fmin(exam->long_game, exam->budget->plan->max_moves);
    exam->proof.seconds =
        fmin(GLANCE_SECONDS, proof_seconds(exam->budget->plan));
    finish_proof(exam);
    if (is_screening(exam))
        return;
    TrialPlan plan = plan_equals(searcher(beginner_nodes(exam)), SKILL_BEGINNER,
                                 QUICK_PORTION, CAREFUL_GAMES);
    plan.is_settled = balance_is_settled;
    try_if_affordable(exam, &evidence->beginners, plan);
    trial_run(&evidence->random,
              plan_equals(RANDOM_PLAYER, SKILL_BEGINNER, PILOT_PORTION,
                          scaled_games(exam, 4 * CAREFUL_GAMES)),
              exam->budget);
}

static void study_more(Examination *exam) {
    studies_make(exam->studies, SKILL_CAREFUL, exam->budget->plan,
                 exam->budget->cancel);
    exam->budget->other_seconds +=
        studies_seconds(SKILL_CAREFUL, exam->budget->plan);
    start_long_thoughts(exam);
    const uint64_t nodes = 2 * beginner_nodes(exam);
    if (is_affordable(exam->budget, exam->length * PILOT_GAMES, (double)nodes))
        size_up(exam, nodes);
}

static void play_carefully(Examination *exam) {
    const double portion =
        is_screening(exam) ? SCREENING_PORTION : CAREFUL_PORTION;
    exam->careful_nodes = affordable_nodes(
        exam->budget, portion, CAREFUL_GAMES * exam->length, CAREFUL_NODES);
    if (exam->careful_nodes < beginner_nodes(exam))
        exam->careful_nodes = beginner_nodes(exam);
    TrialPlan plan = plan_equals(searcher(exam->careful_nodes), SKILL_CAREFUL,
                                 portion, scaled_games(exam, CAREFUL_GAMES));
    plan.is_settled = careful_play_has_answer;
    plan.concerns = FLAWS_OF_EQUALS;
    trial_run(&exam->evidence->competent, plan, exam->budget);
    exam->evidence->competent.plan.is_settled = careful_play_is_settled;
}

/* Returns where to stop games that may all be endless, so that `portion` pays
 * for some: never near where others end, nor before they are too long. */
static uint32_t siege_length(const Examination *exam, double portion,
                             uint64_t nodes, double games) {
    const WorkBudget *budget = exam->budget;
    const double too_long = exam->long_game;
    const double least =
        fmax(SHORTEST_SIEGE, fmax(too_long, 3 * fmin(exam->length, too_long)));
    const double affordable =
        affordable_actions(budget, portion, (double)nodes) / games;
    return (uint32_t)fmin(budget->max_moves,
                          100 * ceil(fmax(affordable, least) / 100));
}

static uint64_t strong_nodes(const Examination *exam) {
    const uint64_t nodes =
        affordable_nodes(exam->budget, STRONG_PORTION,
                         STRONG_GAMES * exam->length, STRONG_NODES);
    const uint64_t least = STRONGER * exam->careful_nodes;
    return nodes > least ? nodes : least;
}

static void play_strongly(Examination *exam) {
    if (exam->student)
        task_wait(exam->student);
    else
        study_deeply(exam, NULL);
    exam->budget->other_seconds +=
        studies_seconds(SKILL_STRONG, exam->budget->plan);
    const uint64_t nodes = strong_nodes(exam);
    TrialPlan plan = plan_equals(searcher(nodes), SKILL_STRONG, STRONG_PORTION,
                                 scaled_games(exam, STRONG_GAMES));
    plan.max_moves =
        siege_length(exam, 2 * STRONG_PORTION, nodes, STRONG_GAMES);
    plan.is_settled = strong_play_is_settled;
    const Diagnosis diagnosis = diagnose(exam->evidence);
    if (flaws_answered(&diagnosis, ANSWER_YES))
        plan.portion /= 2; /* only a check is wanted */
    plan.concerns = FLAWS_OF_EQUALS;
    try_if_affordable(exam, &exam->evidence->strong, plan);
}

/* Tricks */

static bool trick_is_settled(const Trial *trial) {
    return is_sure(trick_holds(trial));
}

static bool guard_is_settled(const Trial *trial) {
    return !may_hold(trick_holds(trial)) ||
           (trick_is_settled(trial) && is_sure(leads_nowhere(trial)));
}

static bool standoff_is_settled(const Trial *trial) {
    return is_sure(leads_nowhere(trial));
}

static bool control_is_settled(const Trial *trial) {
    return is_sure(can_win(trial));
}

/* If a trick works, every game may run to the limit: budget for that. */
static TrialPlan plan_trick(const Examination *exam, PlayerKind trick,
                            Side side) {
    const double portion = TRICK_PORTION * (is_screening(exam) ? 2 : 1);
    const uint32_t shortest = siege_length(exam, 0, 1, 1);
    const uint64_t nodes = affordable_nodes(
        exam->budget, portion, TRICK_GAMES * shortest, 2 * CAREFUL_NODES);
    const bool guards = trick == PLAYER_GUARD;
    return (TrialPlan){
        .subject = {trick, (nodes + STRONGER - 1) / STRONGER},
        .opponent = searcher(nodes),
        .side = side,
        .max_moves = siege_length(exam, portion, nodes, 2 * TRICK_GAMES),
        .portion = portion,
        .is_settled = guards ? guard_is_settled : trick_is_settled,
        .concerns = 1U << (guards ? FINDING_FORTRESS : FINDING_MIRROR)};
}

/* A searcher may leave its own goal open, so that an unbeatable guard walks in.
 * Against another guard it cannot. */
static bool try_guards(Examination *exam) {
    Evidence *evidence = exam->evidence;
    const RuleSpec *spec = rules_spec(exam->budget->plan->rules);
    bool holds = false, needs_standoff = false;
    for (Side side = BLUE; side <= RED && !has_proven_win(evidence); side++) {
        Trial *trial = &evidence->guards[side];
        if (!spec || spec->end.goals[other_side(side)])
            try_if_affordable(exam, trial,
                              plan_trick(exam, PLAYER_GUARD, side));
        holds |= may_hold(trick_holds(trial));
        needs_standoff |= may_hold(trick_holds(trial)) &&
                          leads_nowhere(trial).answer != ANSWER_YES;
    }
    TrialPlan plan = plan_trick(exam, PLAYER_GUARD, BLUE);
    plan.opponent = plan.subject;
    plan.is_settled = standoff_is_settled;
    if (needs_standoff)
        try_if_affordable(exam, &evidence->standoff, plan);
    return holds;
}

static bool try_mirror(Examination *exam, Side side) {
    Trial *trial = &exam->evidence->mirrors[side];
    TrialPlan plan = plan_trick(exam, PLAYER_MIRROR, side);
    Copycat copycats[MOST_COPYCATS];
    const size_t count =
        copycats_find(side, COPYCAT_PORTION * (is_screening(exam) ? 3 : 1),
                      exam->budget, copycats);
    for (size_t i = 0; i < count && !may_hold(trick_holds(trial)); i++) {
        plan.copycat = copycats[i];
        try_if_affordable(exam, trial, plan);
    }
    return may_hold(trick_holds(trial));
}

static void try_tricks(Examination *exam) {
    bool holds = try_guards(exam);
    for (Side side = BLUE; side <= RED; side++)
        holds |= try_mirror(exam, side);
    if (holds)
        trial_run(&exam->evidence->control,
                  (TrialPlan){.subject = searcher(exam->careful_nodes),
                              .opponent = RANDOM_PLAYER,
                              .alternates = true,
                              .portion = TRICK_PORTION,
                              .is_settled = control_is_settled,
                              .concerns = 1U << FINDING_FORTRESS |
                                          1U << FINDING_MIRROR},
                  exam->budget);
}

/* Skill */

static bool span_is_settled(const Trial *span) {
    return is_sure(skill_is_wasted(span));
}

static void climb_ladder(Examination *exam) {
    Evidence *evidence = exam->evidence;
    const uint64_t least = least_budget(exam);
    const uint64_t wanted = exam->careful_nodes / SPAN_RATIO;
    const uint64_t lowest = wanted > least ? wanted : least;
    TrialPlan plan = {searcher(lowest * SPAN_RATIO),
                      searcher(lowest),
                      .subject_skill = SKILL_STRONG,
                      .opponent_skill = SKILL_BEGINNER,
                      .alternates = true,
                      .portion = SPAN_PORTION,
                      .wanted_games = scaled_games(exam, SPAN_GAMES),
                      .is_settled = span_is_settled,
                      .concerns = 1U << FINDING_SHALLOW};
    if (is_screening(exam)) { /* which can afford only a cruder test */
        plan.subject = searcher(exam->careful_nodes);
        plan.opponent = (Player){.kind = PLAYER_EASY};
    }
    try_if_affordable(exam, &evidence->span, plan);
    const double affordable = affordable_actions(exam->budget, LADDER_PORTION,
                                                 (double)(lowest * SPAN_RATIO));
    if (is_screening(exam) || affordable < SIDE_COUNT * exam->length)
        return;
    for (unsigned i = 0; i < RUNG_COUNT; i++)
        trial_run(
            &evidence->rungs[i],
            (TrialPlan){searcher(lowest << (i + 1)), searcher(lowest << i),
                        .alternates = true,
                        .portion = LADDER_PORTION * (1 << i) / (SPAN_RATIO - 1),
                        .wanted_games = plan.wanted_games},
            exam->budget);
}

static bool conversion_is_settled(const Trial *trial) {
    return is_sure(mostly_wins(trial));
}

/* A win is easy to find if a modest player gets it against a strong one. */
static void try_conversion(Examination *exam) {
    Evidence *evidence = exam->evidence;
    if (!has_proven_win(evidence))
        return;
    try_if_affordable(
        exam, &evidence->conversion,
        (TrialPlan){searcher(MODEST_NODES), searcher(strong_nodes(exam)),
                    SKILL_BEGINNER, SKILL_STRONG,
                    .side = winner_of(evidence->proven), .plays_to_win = true,
                    .portion = SPAN_PORTION, .wanted_games = STRONG_GAMES,
                    .is_settled = conversion_is_settled,
                    .concerns = 1U << FINDING_FORCED_WIN});
    /* It now matters which side beginners do better with. */
    if (evidence->beginners.tally.games)
        evidence->beginners.plan.concerns = 1U << FINDING_UNBALANCED;
}

/* Once a game is known to be flawed, only a likely flaw is worth more work. */
static unsigned open_questions(const Evidence *evidence) {
    const Diagnosis diagnosis = diagnose(evidence);
    unsigned kinds = flaws_answered(&diagnosis, ANSWER_UNSURE);
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
        if (flaws_answered(&diagnosis, ANSWER_YES) &&
            diagnosis.flaws[kind].lean < LIKELY)
            kinds &= ~(1U << kind);
    return kinds;
}

static bool is_worth_more(const Evidence *evidence, const Trial *trial) {
    const unsigned open = trial->plan.concerns & open_questions(evidence);
    /* If careful players leave no doubt, it comes from the strong ones. */
    if (trial == &evidence->strong &&
        careful_play_is_settled(&evidence->competent))
        return open;
    return open && !trial->plan.is_settled(trial);
}

static void look_again(Examination *exam) {
    const TrialList list = evidence_trials(exam->evidence);
    WorkBudget *budget = exam->budget;
    for (size_t i = 0; i < MOST_SECOND_LOOKS * TRIAL_COUNT; i++) {
        Trial *trial = list.trials[i % TRIAL_COUNT];
        if (budget->spent < budget->total &&
            is_worth_more(exam->evidence, trial))
            trial_extend(trial, SECOND_LOOK_PORTION, budget);
    }
}

static const struct {
    const char *name;
    void (*run)(Examination *exam);
    double width;     /* of the progress bar */
    bool is_thorough; /* and left out of a screening */
} STAGES[] = {{"Playing quick games", play_beginners, 0.04, false},
              {"Studying the game", study_more, 0.12, true},
              {"Playing careful games", play_carefully, 0.22, false},
              {"Trying to guard and to copy", try_tricks, 0.1, false},
              {"Trying to solve the game", finish_proof, 0.06, true},
              {"Playing strong games", play_strongly, 0.24, true},
              {"Climbing the skill ladder", climb_ladder, 0.08, false},
              {"Looking for the win", try_conversion, 0.02, false},
              {"Playing on where it is close", look_again, 0.11, false}};

void evidence_gather(Evidence *evidence, Studies *studies, WorkBudget *budget) {
    Examination exam = {evidence, studies, budget, .proof.budget = budget};
    evidence->start =
        rules_judge(budget->plan->rules, &budget->plan->start, NULL);
    evidence->proven = evidence->start.result;
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        if (is_cancelled(budget->cancel))
            break;
        work_budget_announce(budget, STAGES[i].name, STAGES[i].width);
        if (is_over(evidence->start)
                ? STAGES[i].run == play_carefully
                : !STAGES[i].is_thorough || !is_screening(&exam))
            STAGES[i].run(&exam);
    }
    task_end(exam.prover);
    task_end(exam.student);
    grid_game_free(&exam.proof.line);
}
