#include "lab/match.h"

#include "ai/grid/thinker.h"
#include "ai/pig/computer.h"
#include "base/memory.h"
#include "lab/batch.h"
#include "pig/dice.h"

#include <stdlib.h>

/* Games of a microsecond each are dealt out in bundles. */
enum { QUICK_GAMES_AT_ONCE = 1024 };

typedef struct {
    const MatchPlan *plan;
    Tally *tally;
    Progress *progress;
    const atomic_bool *cancel;
} Match;

/* What one thread plays with. */
typedef struct {
    const MatchPlan *plan;
    const atomic_bool *cancel;
    GridGame game;
    Thinker *thinker;
} Table;

bool match_has_thought(const MatchPlan *plan) {
    return plan->rules && (plan->players[BLUE].kind != PLAYER_RANDOM ||
                           plan->players[RED].kind != PLAYER_RANDOM);
}

static void *lay_table(void *context) {
    const Match *match = context;
    const MatchPlan *plan = match->plan;
    Table *table = allocate(1, sizeof *table);
    table->plan = plan;
    table->cancel = match->cancel;
    if (plan->rules)
        grid_game_start(&table->game, plan->rules, &plan->start);
    if (match_has_thought(plan))
        table->thinker = thinker_create(plan->rules);
    return table;
}

static void clear_table(void *tools) {
    Table *table = tools;
    grid_game_free(&table->game);
    thinker_free(table->thinker);
    free(table);
}

static Random chance_of_game(const MatchPlan *plan, uint64_t index) {
    return random_stream(plan->seed, plan->first_game + index);
}

static void play_at_random(void *tools, uint64_t index, void *result) {
    Table *table = tools;
    const MatchPlan *plan = table->plan;
    Random random = chance_of_game(plan, index);
    Position position = plan->start;
    const Playout playout = rules_playout(
        plan->rules, &position, &table->game.past, &random, plan->max_moves);
    *(GameRecord *)result = (GameRecord){playout.outcome, playout.length, 0};
}

static void play_with_thought(void *tools, uint64_t index, void *result) {
    Table *table = tools;
    const MatchPlan *plan = table->plan;
    GridGame *game = &table->game;
    Random random = chance_of_game(plan, index);
    uint64_t fingerprint = 0;
    grid_game_start(game, plan->rules, &plan->start);
    while (!is_over(game->outcome) && game->length < plan->max_moves &&
           !is_cancelled(table->cancel)) {
        const Player player = plan->players[grid_game_position(game)->mover];
        const Choice choice = thinker_choose(table->thinker, game, player,
                                             &random, table->cancel);
        grid_game_play(game, choice.action);
        fingerprint = fingerprint_after(fingerprint, choice.action);
    }
    *(GameRecord *)result =
        (GameRecord){game->outcome, (uint32_t)game->length, fingerprint};
}

static void play_pig(void *tools, uint64_t index, void *result) {
    const MatchPlan *plan = ((const Table *)tools)->plan;
    Random random = chance_of_game(plan, index);
    PigState state = plan->pig_start;
    GameRecord game = {.outcome = pig_judge(plan->pig, &state)};
    while (!is_over(game.outcome) && game.length < plan->max_moves) {
        const bool holds =
            pig_may_hold(&state) &&
            pig_computer_holds(plan->players[state.mover], plan->pig, &state,
                               plan->solution, &random);
        pig_apply(plan->pig, &state,
                  holds ? (PigAction){{0}} : pig_roll(plan->pig, &random));
        game.outcome = pig_judge(plan->pig, &state);
        game.length++;
    }
    *(GameRecord *)result = game;
}

static bool count_games(void *context, const void *results, size_t count) {
    const Match *match = context;
    const MatchPlan *plan = match->plan;
    const GameRecord *games = results;
    for (size_t i = 0; i < count; i++) {
        const uint64_t number = plan->first_game + match->tally->games;
        if (plan->on_game && !plan->on_game(number, &games[i]))
            return false;
        tally_add(match->tally, &games[i]);
    }
    progress_set(match->progress,
                 (double)match->tally->games / (double)plan->games);
    return true;
}

void match_run(const MatchPlan *plan, Tally *tally, Progress *progress,
               const atomic_bool *cancel) {
    Match match = {plan, tally, progress, cancel};
    Batch batch = {.count = plan->games,
                   .chunk = QUICK_GAMES_AT_ONCE,
                   .result_size = sizeof(GameRecord),
                   .threads = plan->threads,
                   .cancel = cancel,
                   .context = &match,
                   .equip = lay_table,
                   .release = clear_table,
                   .work = plan->rules ? play_at_random : play_pig,
                   .collect = count_games};
    if (match_has_thought(plan)) {
        batch.work = play_with_thought;
        batch.chunk = 1;
    }
    batch_run(&batch);
}
