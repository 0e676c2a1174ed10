#include "lab/checkup/evidence.h"

#include "ai/grid/solve/grid_solver.h"
#include "ai/grid/thinker.h"
#include "base/batch.h"
#include "lab/checkup/criteria.h"

#include <math.h>
#include <stdlib.h>

/* The most of the work that each question may take. Most are settled sooner,
 * and what they leave goes to the competent players. */
static const double PROOF_PORTION = 0.08, RANDOM_PORTION = 0.03,
                    TRICK_PORTION = 0.15, SPAN_PORTION = 0.2,
                    LADDER_PORTION = 0.22, COMPETENT_PORTION = 0.3,
                    SECOND_LOOK_PORTION = 0.15;

enum {
    PILOT_GAMES = 4,
    SHORTEST_SIEGE = 200, /* actions */
    MOST_SECOND_LOOKS = 3,
    FEWEST_GAMES = 16,  /* none lost of these is under a fifth, with 95% */
    STANDOFF_GAMES = 4, /* all of these is over a half, with 95% */
    TRICK_GAMES = 20,
    WANTED_GAMES = 120, /* players are weakened rather than play fewer */
    STRONGER = 4        /* times the nodes of `guard` and `mirror` */
};

static const Player RANDOM_PLAYER = {.kind = PLAYER_RANDOM};

typedef struct {
    Evidence *evidence;
    const WorkBudget *budget;
    uint64_t work; /* as the solver counts it */
} Proof;

static Player searcher(uint64_t nodes) {
    return (Player){PLAYER_NODES, nodes};
}

static void seek_proof(void *context, const atomic_bool *own_cancel) {
    (void)own_cancel;
    const Proof *proof = context;
    Evidence *evidence = proof->evidence;
    const SolveRequest request = {proof->work, .threads = 1,
                                  .cancel = proof->budget->cancel};
    Solver *solver = solver_create();
    Solution solution;
    solver_solve(solver, &evidence->proof, request, &solution);
    evidence->proven = solution.value;
    if (solution.value == RESULT_BLUE || solution.value == RESULT_RED)
        solver_play_on(solver, &evidence->proof, request, solution.length);
    solver_free(solver);
}

static void try_equals(Trial *trial, Player player, double portion,
                       uint64_t fewest_games, WorkBudget *budget) {
    trial_run(trial,
              (TrialPlan){.subject = player,
                          .opponent = player,
                          .portion = portion,
                          .fewest_games = fewest_games},
              budget);
}

/* A flaw that shows, but not yet beyond its interval, is worth more work than
 * was planned. */
static void look_again(Trial *trial, bool (*is_in_doubt)(const Trial *),
                       WorkBudget *budget) {
    for (int i = 0; i < MOST_SECOND_LOOKS && is_in_doubt(trial); i++)
        trial_extend(trial, SECOND_LOOK_PORTION, budget);
}

/* If a trick works, every game may run to the limit: budget for that. */
static uint64_t attackers_nodes(const WorkBudget *budget) {
    const uint64_t nodes = affordable_nodes(budget, TRICK_PORTION, TRICK_GAMES,
                                            budget->plan->max_moves);
    return nodes > budget->least_nodes ? nodes : 2 * nodes;
}

/* Where even the weakest players are too dear for that, the games are cut
 * short, though never near the length at which others are won. */
static uint32_t trick_length(const Evidence *evidence,
                             const WorkBudget *budget) {
    const Trial *competent = &evidence->competent;
    const double usual =
        tally_decided(&competent->tally) * 2 > competent->tally.games
            ? trial_length_at(competent, 0.5)
            : 0;
    const double affordable =
        affordable_actions(budget, TRICK_PORTION,
                           (double)attackers_nodes(budget)) /
        FEWEST_GAMES;
    return (uint32_t)fmin(budget->plan->max_moves,
                          fmax(affordable, fmax(SHORTEST_SIEGE, 4 * usual)));
}

static TrialPlan plan_trick(PlayerKind trick, Side side,
                            const Evidence *evidence,
                            const WorkBudget *budget) {
    const uint64_t nodes = attackers_nodes(budget);
    return (TrialPlan){.subject = {trick, (nodes + STRONGER - 1) / STRONGER},
                       .opponent = searcher(nodes),
                       .side = side,
                       .max_moves = trick_length(evidence, budget),
                       .portion = TRICK_PORTION,
                       .fewest_games = FEWEST_GAMES,
                       .is_settled = trick_is_settled};
}

static void try_guards(Evidence *evidence, WorkBudget *budget) {
    const RuleSpec *spec = rules_spec(budget->plan->rules);
    work_budget_announce(budget, "Looking for a fortress");
    for (Side side = BLUE; side <= RED; side++) {
        if (spec && !spec->end.goals[other_side(side)])
            continue;
        trial_run(&evidence->guards[side],
                  plan_trick(PLAYER_GUARD, side, evidence, budget), budget);
        look_again(&evidence->guards[side], guard_is_in_doubt, budget);
    }
}

bool fortress_holds(const Evidence *evidence, Side side) {
    const Trial *trial = &evidence->guards[side];
    return guard_holds(trial) &&
           (leads_nowhere(trial) || leads_nowhere(&evidence->standoff));
}

static bool won_by_guarding(const Trial *trial) {
    return guard_holds(trial) && !leads_nowhere(trial);
}

/* A searcher may leave its own goal open, so that an unbeatable guard walks in.
 * Against another guard it cannot. */
static void try_standoff(Evidence *evidence, WorkBudget *budget) {
    if (!won_by_guarding(&evidence->guards[BLUE]) &&
        !won_by_guarding(&evidence->guards[RED]))
        return;
    TrialPlan plan = plan_trick(PLAYER_GUARD, BLUE, evidence, budget);
    plan.opponent = plan.subject;
    plan.fewest_games = STANDOFF_GAMES;
    plan.is_settled = guard_is_settled;
    trial_run(&evidence->standoff, plan, budget);
}

/* A true mirror strategy holds against anyone. Players who merely stall would
 * not show that it fails, and a careless one does. */
static void try_mirror(Evidence *evidence, WorkBudget *budget) {
    const Side second = other_side(position_mover(&budget->plan->start));
    const TrialPlan plan = plan_trick(PLAYER_MIRROR, second, evidence, budget);
    TrialPlan careless = plan;
    careless.opponent = RANDOM_PLAYER;
    careless.max_moves = 0;
    work_budget_announce(budget, "Trying a copycat");
    trial_run(&evidence->careless_mirror, careless, budget);
    if (mirror_holds(&evidence->careless_mirror))
        trial_run(&evidence->mirror, plan, budget);
}

/* Never losing is no feat in a game that cannot be lost. */
static void try_control(Evidence *evidence, WorkBudget *budget) {
    if (!fortress_holds(evidence, BLUE) && !fortress_holds(evidence, RED) &&
        !mirror_holds(&evidence->mirror))
        return;
    trial_run(&evidence->control,
              (TrialPlan){.subject = searcher(attackers_nodes(budget)),
                          .opponent = RANDOM_PLAYER,
                          .alternates = true,
                          .portion = TRICK_PORTION,
                          .fewest_games = FEWEST_GAMES,
                          .is_settled = control_is_settled},
              budget);
}

static void try_ladder(Evidence *evidence, uint64_t nodes, WorkBudget *budget) {
    const uint64_t wanted = 2 * nodes / SPAN_RATIO;
    const uint64_t lowest =
        wanted > budget->least_nodes ? wanted : budget->least_nodes;
    TrialPlan plan = {.subject = searcher(lowest * SPAN_RATIO),
                      .opponent = searcher(lowest),
                      .alternates = true,
                      .portion = SPAN_PORTION,
                      .is_settled = span_is_settled};
    if (affordable_actions(budget, SPAN_PORTION, (double)plan.subject.amount) <
        tally_mean_length(&evidence->competent.tally))
        return; /* not even a game from each side */
    work_budget_announce(budget, "Climbing the skill ladder");
    trial_run(&evidence->span, plan, budget);
    look_again(&evidence->span, span_is_in_doubt, budget);
    plan.is_settled = nobody_wins;
    for (unsigned i = 0; i < RUNG_COUNT; i++) {
        plan.opponent = searcher(lowest << i);
        plan.subject = searcher(lowest << (i + 1));
        /* So each rung has about as many games. */
        plan.portion = LADDER_PORTION * (1 << i) / (SPAN_RATIO - 1);
        trial_run(&evidence->rungs[i], plan, budget);
    }
}

/* Returns the budget of a competent player, which long games bring down. */
static uint64_t size_up(Trial *pilot, WorkBudget *budget) {
    try_equals(pilot, searcher(1), 0, PILOT_GAMES, budget);
    while (3 * budget->least_nodes * pilot->notes.decisions < 2 * pilot->nodes)
        budget->least_nodes *= 2;
    /* A stall shows in a few games, and means more between better players. */
    const bool stalls = 2 * pilot->tally.results[RESULT_NONE] >= PILOT_GAMES;
    return affordable_nodes(budget, COMPETENT_PORTION,
                            stalls ? 2 * FEWEST_GAMES : WANTED_GAMES,
                            tally_mean_length(&pilot->tally));
}

static void play_trials(Evidence *evidence, WorkBudget *budget) {
    work_budget_announce(budget, "Playing quick games");
    try_equals(&evidence->random, RANDOM_PLAYER, RANDOM_PORTION, FEWEST_GAMES,
               budget);
    const uint64_t nodes = size_up(&evidence->pilot, budget);
    work_budget_announce(budget, "Playing careful games");
    try_equals(&evidence->competent, searcher(nodes), COMPETENT_PORTION,
               FEWEST_GAMES / 2, budget);
    if (is_over(evidence->start))
        return;
    try_guards(evidence, budget);
    try_standoff(evidence, budget);
    try_mirror(evidence, budget);
    try_control(evidence, budget);
    if (tally_decided(&evidence->competent.tally) > 0 &&
        !nobody_wins(&evidence->competent))
        try_ladder(evidence, nodes, budget);
    work_budget_announce(budget, "Playing more careful games");
    if (budget->spent < budget->total && !nobody_wins(&evidence->competent))
        trial_extend(&evidence->competent, 1 - budget->spent / budget->total,
                     budget);
    look_again(&evidence->competent, equals_are_in_doubt, budget);
}

void evidence_gather(Evidence *evidence, WorkBudget *budget) {
    const double proof_work = PROOF_PORTION * budget->total;
    grid_game_start(&evidence->proof, budget->plan->rules,
                    &budget->plan->start);
    evidence->start = evidence->proof.outcome;
    /* One search cannot be shared out, so it runs beside the games. */
    Proof proof = {
        evidence, budget,
        (uint64_t)(proof_work * solver_work_a_node(budget->evaluator))};
    Task *prover =
        is_over(evidence->start) ? NULL : task_start(seek_proof, &proof);
    work_budget_announce(budget, "Searching for a forced win");
    if (prover && thread_count(budget->plan->threads) == 1)
        task_wait(prover);
    work_budget_spend(budget, proof_work);
    play_trials(evidence, budget);
    task_end(prover);
}

enum { TRIAL_COUNT = 8 + SIDE_COUNT + RUNG_COUNT };

typedef struct {
    const Trial *trials[TRIAL_COUNT];
} TrialList;

static TrialList evidence_trials(const Evidence *evidence) {
    TrialList list = {{&evidence->competent, &evidence->random,
                       &evidence->pilot, &evidence->guards[BLUE],
                       &evidence->guards[RED], &evidence->standoff,
                       &evidence->careless_mirror, &evidence->mirror,
                       &evidence->control, &evidence->span}};
    for (size_t i = 0; i < RUNG_COUNT; i++)
        list.trials[TRIAL_COUNT - RUNG_COUNT + i] = &evidence->rungs[i];
    return list;
}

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

/* The parts of a move that is never played go without saying. */
static bool is_worth_naming(const Evidence *evidence, const ListedRule *rule) {
    if (rule->kind == RULE_CHAIN || ever_fired(evidence, rule->counter))
        return false;
    return !is_part_of_move(rule->kind) ||
           ever_fired(evidence, section_counter(rule->section, USE_PLAYED));
}

Share none_of_all_games(const Evidence *evidence) {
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

void list_unused_rules(const Evidence *evidence, const RuleSpec *spec,
                       RuleList *list) {
    list_rules(spec, list);
    size_t unused = 0;
    for (size_t i = 0; i < list->count; i++)
        if (is_worth_naming(evidence, &list->rules[i]))
            list->rules[unused++] = list->rules[i];
    list->count = unused;
}

void evidence_free(Evidence *evidence) {
    const TrialList list = evidence_trials(evidence);
    for (size_t i = 0; i < TRIAL_COUNT; i++)
        free(list.trials[i]->games);
    grid_game_free(&evidence->proof);
}
