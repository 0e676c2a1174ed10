#include "lab/checkup/pig_checkup.h"

#include "lab/checkup/criteria.h"
#include "lab/match.h"

enum { USUAL_GAMES = 100000 };

static const char HIGHER_GOAL[] =
    "Try a higher goal: a longer game has more decisions, and starting counts "
    "for less.";

static void play_best(Checkup *checkup, const PigSolution *solution,
                      Progress *progress, const atomic_bool *cancel) {
    const CheckupPlan *plan = &checkup->plan;
    const Player optimal = {.kind = PLAYER_OPTIMAL};
    const MatchPlan match = {.pig = plan->pig,
                             .solution = solution,
                             .players = {optimal, optimal},
                             .seed = plan->seed,
                             .games = (uint64_t)(USUAL_GAMES * plan->effort),
                             .max_moves = plan->max_moves,
                             .threads = plan->threads};
    Trial *trial = &checkup->evidence.competent;
    trial->plan = (TrialPlan){.subject = optimal, .opponent = optimal};
    match_run(&match, &trial->tally, progress, cancel);
}

static void find_flaws(Checkup *checkup) {
    const double starter = pig_table_starter_chance(&checkup->pig);
    if (is_unfair_chance(starter)) {
        Finding *finding = add_finding(checkup, FINDING_UNBALANCED);
        text_add(&finding->title, "Blue has the better side");
        text_addf(&finding->evidence,
                  "Between two optimal players, whoever starts wins exactly "
                  "%s of the games.",
                  percent(starter).chars);
        text_add(&finding->advice, HIGHER_GOAL);
    }
    if (!is_skilful_chance(checkup->pig.against_random)) {
        Finding *finding = add_finding(checkup, FINDING_SHALLOW);
        text_add(&finding->title, "Thinking hardly helps");
        text_addf(&finding->evidence,
                  "Over both seats, optimal beats random in exactly %s of the "
                  "games.",
                  percent(checkup->pig.against_random).chars);
        text_add(&finding->advice, HIGHER_GOAL);
    }
}

void examine_pig(Checkup *checkup, Progress *progress,
                 const atomic_bool *cancel) {
    PigSolution *solution = pig_solve(checkup->plan.pig, cancel);
    if (!solution)
        return;
    pig_table_solve(&checkup->pig, checkup->plan.pig, solution, cancel);
    play_best(checkup, solution, progress, cancel);
    pig_solution_free(solution);
    find_flaws(checkup);
}
