#include "lab/checkup/pig_table.h"

#include "ai/pig/matchup.h"

enum {
    USUAL_STEP = 5,
    FIRST_STEP = 2, /* so the thresholds are 10, 15 and on to 35 */
    LAST_STEP = 7,
    HIGHEST_TRIED = 50
};

static const Player OPTIMAL = {.kind = PLAYER_OPTIMAL};

typedef struct {
    PigRules rules;
    const PigSolution *solution;
    const atomic_bool *cancel;
} TableSolver;

/* Each player's chance of winning when it starts. */
typedef struct {
    double first, second;
} Starts;

static Starts meet(const TableSolver *solver, Player first, Player second) {
    const Player seats[SIDE_COUNT] = {first, second};
    PigMatchup *matchup = pig_matchup_solve(solver->rules, seats,
                                            solver->solution, solver->cancel);
    if (!matchup)
        return (Starts){0};
    const Starts starts = {pig_matchup_chance(matchup, BLUE),
                           pig_matchup_chance(matchup, RED)};
    pig_matchup_free(matchup);
    return starts;
}

static double over_both_seats(Starts starts) {
    return (starts.first + 1 - starts.second) / 2;
}

static Player holder(int total) {
    return (Player){PLAYER_HOLD, (uint64_t)total};
}

static int best_threshold(const TableSolver *solver) {
    int best = 0;
    double best_chance = -1;
    for (int total = PIG_LEAST_GOAL;
         total <= solver->rules.goal && total <= HIGHEST_TRIED; total++) {
        const double chance =
            over_both_seats(meet(solver, holder(total), OPTIMAL));
        if (chance > best_chance) {
            best = total;
            best_chance = chance;
        }
    }
    return best;
}

static void choose_players(PigTable *table, const TableSolver *solver) {
    const int goal = solver->rules.goal;
    const int step = goal < LAST_STEP                ? 1
                     : goal < LAST_STEP * USUAL_STEP ? goal / LAST_STEP
                                                     : USUAL_STEP;
    const int best = best_threshold(solver);
    for (int total = PIG_LEAST_GOAL; total <= goal; total++) {
        const bool is_round = total % step == 0 && total >= FIRST_STEP * step &&
                              total <= LAST_STEP * step;
        if (total == best)
            table->best = table->count;
        if (total == best || is_round)
            table->players[table->count++] = holder(total);
    }
    table->players[table->count++] = OPTIMAL;
}

void pig_table_solve(PigTable *table, PigRules rules,
                     const PigSolution *solution, const atomic_bool *cancel) {
    const TableSolver solver = {rules, solution, cancel};
    choose_players(table, &solver);
    for (size_t i = 0; i < table->count; i++) {
        for (size_t j = 0; j <= i; j++) {
            const Starts starts =
                meet(&solver, table->players[i], table->players[j]);
            table->starting[i][j] = starts.first;
            table->starting[j][i] = starts.second;
        }
    }
    table->against_random = over_both_seats(
        meet(&solver, OPTIMAL, (Player){.kind = PLAYER_RANDOM}));
}

double pig_table_chance(const PigTable *table, size_t row, size_t column) {
    return over_both_seats(
        (Starts){table->starting[row][column], table->starting[column][row]});
}

double pig_table_starter_chance(const PigTable *table) {
    return table->starting[table->count - 1][table->count - 1];
}
