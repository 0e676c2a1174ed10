#include "lab/checkup/trial.h"

#include "ai/grid/tricks.h"
#include "base/memory.h"
#include "lab/batch.h"
#include "lab/checkup/bout.h"

#include <math.h>
#include <stdlib.h>

/* At the usual effort; enough for intervals of two points either way. */
enum { MOST_GAMES = 2000 };

typedef struct {
    Trial *trial;
    Workshop *shop;
    uint64_t first_game;
    double work_left;
} Run;

typedef struct {
    const Run *run;
    Bout bout;
} Bench;

typedef struct {
    TrialGame game;
    Notes notes;
    uint64_t nodes;
} Played;

static Bout bout_open(const Workshop *shop) {
    return (Bout){.thinker = thinker_create(shop->plan->rules),
                  .cancel = shop->cancel};
}

static void *equip(void *context) {
    Bench *bench = allocate(1, sizeof *bench);
    bench->run = context;
    bench->bout = bout_open(bench->run->shop);
    return bench;
}

static void release(void *tools) {
    Bench *bench = tools;
    thinker_free(bench->bout.thinker);
    grid_game_free(&bench->bout.game);
    free(bench);
}

/* Plays game number `index`, and returns the subject's side in it. */
static Side play(const Trial *trial, const CheckupPlan *plan, uint64_t index,
                 Bout *bout) {
    const bool is_swapped = trial->plan.alternates && index % 2;
    const Side side =
        is_swapped ? other_side(trial->plan.side) : trial->plan.side;
    Player players[SIDE_COUNT];
    players[side] = trial->plan.subject;
    players[other_side(side)] = trial->plan.opponent;
    Random random = random_stream(trial->seed, index);
    grid_game_start(&bout->game, plan->rules, &plan->start);
    bout_play(bout, players, trial->plan.max_moves, &random);
    return side;
}

static GameRecord record_of(const GridGame *game) {
    GameRecord record = {game->outcome, (uint32_t)game->length, 1};
    for (size_t i = 0; i < game->length; i++)
        record.fingerprint =
            fingerprint_after(record.fingerprint, game->actions[i]);
    return record;
}

static void play_and_note(void *tools, uint64_t index, void *result) {
    Bench *bench = tools;
    const Trial *trial = bench->run->trial;
    const Side side = play(trial, bench->run->shop->plan,
                           bench->run->first_game + index, &bench->bout);
    const GridGame *game = &bench->bout.game;
    const PlayerKind kind = trial->plan.subject.kind;
    const bool kept_habit = (kind == PLAYER_GUARD && kept_guard(game, side)) ||
                            (kind == PLAYER_MIRROR && kept_copying(game, side));
    Played *played = result;
    *played = (Played){.game = {record_of(game), side, kept_habit},
                       .notes.lead_changes = bench->bout.lead_changes,
                       .nodes = bench->bout.nodes};
    notes_take(&played->notes, game);
}

static void add_game(Trial *trial, const Played *played) {
    const TrialGame *game = &played->game;
    const Result result = game->record.outcome.result;
    trial->games = reserve(trial->games, &trial->capacity,
                           trial->tally.games + 1, sizeof *trial->games);
    trial->games[trial->tally.games] = *game;
    tally_add(&trial->tally, &game->record);
    trial->won += result == win_for(game->side);
    trial->lost += result == win_for(other_side(game->side));
    trial->habits_kept += game->kept_habit;
    trial->nodes += played->nodes;
    notes_add(&trial->notes, &played->notes);
}

static bool wants_more(const Run *run) {
    const Trial *trial = run->trial;
    const TrialPlan *plan = &trial->plan;
    if (plan->alternates && trial->tally.games % 2)
        return true;
    if (plan->is_settled && plan->is_settled(trial))
        return false;
    return run->work_left > 0 || trial->tally.games < plan->fewest_games;
}

static bool collect(void *context, const void *results, size_t count) {
    if (count == 0)
        return false;
    Run *run = context;
    const Played *played = results;
    const double work = (double)played->nodes * run->shop->node_cost +
                        played->game.record.length * run->shop->action_cost;
    add_game(run->trial, played);
    run->work_left -= work;
    workshop_spend(run->shop, work);
    return wants_more(run);
}

void trial_run(Trial *trial, TrialPlan plan, Workshop *shop) {
    trial->plan = plan;
    if (plan.max_moves == 0)
        trial->plan.max_moves = shop->plan->max_moves;
    trial->seed = random_stream(shop->plan->seed, shop->trials++).state;
    trial_extend(trial, plan.portion, shop);
}

void trial_extend(Trial *trial, double portion, Workshop *shop) {
    Run run = {trial, shop, trial->tally.games, portion * shop->budget};
    const double most_pairs = MOST_GAMES * sqrt(shop->plan->effort) / 2;
    batch_run(&(Batch){.count = 2 * (uint64_t)most_pairs - run.first_game,
                       .chunk = 1,
                       .result_size = sizeof(Played),
                       .threads = shop->plan->threads,
                       .cancel = shop->cancel,
                       .context = &run,
                       .equip = equip,
                       .release = release,
                       .work = play_and_note,
                       .collect = collect});
}

static int compare_lengths(const void *first, const void *second) {
    const uint32_t left = *(const uint32_t *)first;
    const uint32_t right = *(const uint32_t *)second;
    return (left > right) - (left < right);
}

/* False if `filter` accepts no game. */
static bool find_length(const Trial *trial, GameFilter *filter, double fraction,
                        uint32_t *length) {
    uint32_t *lengths = allocate(trial->tally.games + 1, sizeof *lengths);
    size_t count = 0;
    for (size_t i = 0; i < trial->tally.games; i++)
        if (!filter || filter(&trial->games[i]))
            lengths[count++] = trial->games[i].record.length;
    qsort(lengths, count, sizeof *lengths, compare_lengths);
    *length = count ? lengths[lround(fraction * (double)(count - 1))] : 0;
    free(lengths);
    return count > 0;
}

uint32_t trial_length_at(const Trial *trial, double fraction) {
    uint32_t length;
    find_length(trial, NULL, fraction, &length);
    return length;
}

void trial_replay(const Trial *trial, GameFilter *filter, const Workshop *shop,
                  GridGame *example) {
    uint32_t median;
    if (!find_length(trial, filter, 0.5, &median)) {
        filter = NULL;
        median = trial_length_at(trial, 0.5);
    }
    size_t index = 0;
    while (trial->games[index].record.length != median ||
           (filter && !filter(&trial->games[index])))
        index++;
    Bout bout = bout_open(shop);
    play(trial, shop->plan, index, &bout);
    thinker_free(bout.thinker);
    *example = bout.game;
}
