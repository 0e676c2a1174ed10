#include "ai/pig/matchup.h"

#include "ai/pig/computer.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How likely each end of a whole turn is. A plan never changes, so a sweep
 * needs only these, and not the rolls that lead to them. */
typedef struct {
    double win, lose_turn, lose_all;
    int least_score, score_count; /* the scores that holding may leave */
    size_t first_bank;            /* where their chances are in `banks` */
} TurnEnds;

/* How one player's turns end, from every pair of scores. */
typedef struct {
    TurnEnds *ends; /* laid out like `starts` */
    double *banks;
    size_t bank_count, bank_capacity;
} TurnTable;

struct PigMatchup {
    int goal;
    RollChances roll;
    Player seats[SIDE_COUNT];
    const PigSolution *solution;
    double *starts[SIDE_COUNT]; /* a side's chance, at [mine * goal + theirs] */
};

static void keep_banks(TurnTable *turns, const double *banks, int goal,
                       TurnEnds *ends) {
    int least = 0, beyond = goal;
    while (least < beyond && banks[least] == 0)
        least++;
    while (least < beyond && banks[beyond - 1] == 0)
        beyond--;
    const size_t count = (size_t)(beyond - least);
    ends->least_score = least;
    ends->score_count = beyond - least;
    ends->first_bank = turns->bank_count;
    turns->bank_count += count;
    turns->banks = reserve(turns->banks, &turns->bank_capacity,
                           turns->bank_count, sizeof *banks);
    memcpy(&turns->banks[ends->first_bank], &banks[least],
           count * sizeof *banks);
}

static TurnEnds follow_plan(const PigMatchup *matchup, const TurnPlan *plan,
                            int score, TurnTable *turns) {
    /* The chance of reaching each grand total, and then of holding there. */
    double reached[PIG_MOST_SOLVED_GOAL + PIG_MOST_GAIN] = {0};
    reached[score] = 1;
    double rolls = 0;
    for (int grand = score; grand < matchup->goal; grand++) {
        const double rolling =
            reached[grand] * (1 - plan->holds[grand - score]);
        reached[grand] -= rolling;
        rolls += rolling;
        for (int gain = 1; rolling > 0 && gain <= PIG_MOST_GAIN; gain++)
            reached[grand + gain] += rolling * matchup->roll.gain[gain];
    }
    TurnEnds ends = {.lose_turn = rolls * matchup->roll.lose_turn};
    /* With no score to lose, two 1s are no worse than one. */
    *(score ? &ends.lose_all : &ends.lose_turn) +=
        rolls * matchup->roll.lose_all;
    for (int i = 0; i < PIG_MOST_GAIN; i++)
        ends.win += reached[matchup->goal + i];
    keep_banks(turns, reached, matchup->goal, &ends);
    return ends;
}

static TurnTable tabulate_turns(const PigMatchup *matchup, Player player) {
    const int goal = matchup->goal;
    TurnTable turns = {
        .ends = allocate((size_t)goal * (size_t)goal, sizeof *turns.ends),
        .banks = allocate(1, sizeof *turns.banks)};
    for (int mine = 0; mine < goal; mine++) {
        TurnEnds *row = &turns.ends[mine * goal];
        for (int theirs = 0; theirs < goal; theirs++) {
            /* Nobody else looks at the opponent's score. */
            if (theirs > 0 && player.kind != PLAYER_OPTIMAL) {
                row[theirs] = row[0];
                continue;
            }
            TurnPlan plan;
            pig_computer_plan(player, mine, theirs, matchup->solution, &plan);
            row[theirs] = follow_plan(matchup, &plan, mine, &turns);
        }
    }
    return turns;
}

/* Returns the chance of winning by way of a turn that changes the score. */
static double chance_by_change(const TurnEnds *ends, const double *banks,
                               const double *replies) {
    double chance = ends->win + ends->lose_all * (1 - replies[0]);
    for (int i = 0; i < ends->score_count; i++)
        chance += banks[ends->first_bank + (size_t)i] *
                  (1 - replies[ends->least_score + i]);
    return chance;
}

/* Improves both sides' starts at one pair of scores, and returns the change.
 * Lost turns hand the dice to and fro between the two, so they are solved
 * together, as two linear equations. */
static double improve_pair(PigMatchup *matchup,
                           const TurnTable turns[SIDE_COUNT], int blue_score,
                           int red_score) {
    const int blue_row = blue_score * matchup->goal;
    const int red_row = red_score * matchup->goal;
    const TurnEnds *blue = &turns[BLUE].ends[blue_row + red_score];
    const TurnEnds *red = &turns[RED].ends[red_row + blue_score];
    double *blue_starts = &matchup->starts[BLUE][blue_row];
    double *red_starts = &matchup->starts[RED][red_row];
    const double blue_part =
        chance_by_change(blue, turns[BLUE].banks, red_starts);
    const double red_part =
        chance_by_change(red, turns[RED].banks, blue_starts);
    const double before = blue_starts[red_score];
    const double after =
        (blue_part + blue->lose_turn * (1 - red_part - red->lose_turn)) /
        (1 - blue->lose_turn * red->lose_turn);
    blue_starts[red_score] = after;
    red_starts[blue_score] = red_part + red->lose_turn * (1 - after);
    return fabs(after - before);
}

static bool converge(PigMatchup *matchup, const TurnTable turns[SIDE_COUNT],
                     const atomic_bool *cancel) {
    double change = 1;
    while (change > PIG_TOLERANCE && !is_cancelled(cancel)) {
        change = 0;
        for (int blue = matchup->goal - 1; blue >= 0; blue--)
            for (int red = matchup->goal - 1; red >= 0; red--) {
                const double moved = improve_pair(matchup, turns, blue, red);
                change = moved > change ? moved : change;
            }
    }
    return change <= PIG_TOLERANCE;
}

PigMatchup *pig_matchup_solve(PigRules rules, const Player seats[SIDE_COUNT],
                              const PigSolution *solution,
                              const atomic_bool *cancel) {
    PigMatchup *matchup = allocate(1, sizeof *matchup);
    *matchup = (PigMatchup){
        .goal = rules.goal, .roll = roll_chances(rules), .solution = solution};
    TurnTable turns[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++) {
        matchup->seats[side] = seats[side];
        matchup->starts[side] =
            allocate((size_t)rules.goal * (size_t)rules.goal, sizeof(double));
        turns[side] = tabulate_turns(matchup, seats[side]);
    }
    const bool solved = converge(matchup, turns, cancel);
    for (Side side = BLUE; side <= RED; side++) {
        free(turns[side].ends);
        free(turns[side].banks);
    }
    if (solved)
        return matchup;
    pig_matchup_free(matchup);
    return NULL;
}

void pig_matchup_free(PigMatchup *matchup) {
    for (Side side = BLUE; matchup && side <= RED; side++)
        free(matchup->starts[side]);
    free(matchup);
}

double pig_matchup_chance(const PigMatchup *matchup, Side starter) {
    return matchup->starts[starter][0];
}

PigOdds pig_matchup_odds(const PigMatchup *matchup, const PigState *state) {
    const Side opponent = other_side(state->mover);
    const int mine = state->scores[state->mover];
    const int theirs = state->scores[opponent];
    const PigTurn turn = {&matchup->roll, matchup->goal, mine,
                          &matchup->starts[opponent][theirs * matchup->goal]};
    TurnPlan plan;
    pig_computer_plan(matchup->seats[state->mover], mine, theirs,
                      matchup->solution, &plan);
    return turn_odds(&turn, &plan, state->turn_total);
}
