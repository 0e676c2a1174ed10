#include "lab/checkup/trial.h"

#include "ai/grid/thinker.h"
#include "ai/grid/tricks.h"
#include "base/batch.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* A side leads once its chance is this far above a half. */
static const double LEAD_MARGIN = 0.1;

/* The opening lasts until about this many others were possible... */
static const double ENOUGH_OPENINGS = 1e5;
/* ...and none of its moves gives up more than this of a side's chance. */
static const double OPENING_TOLERANCE = 0.08;

enum { LONGEST_OPENING = 12, OPENING_TRIES = 3 };

/* At the usual effort; enough for intervals of two points either way. */
enum { MOST_GAMES = 2000 };

typedef struct {
    Trial *trial;
    WorkBudget *budget;
    uint64_t first_game;
    double work_left;
} TrialRun;

/* What one thread plays its games with. */
typedef struct {
    const TrialRun *run;
    Thinker *thinker;
    const atomic_bool *cancel;
    GridGame game;
    uint64_t nodes; /* searched in this game */
    unsigned lead_changes;
} Worker;

/* Who seems to be winning. Start it as `{.chance = 0.5}`. */
typedef struct {
    double chance; /* Blue's, as the last player to think saw it */
    Result leader;
} Lead;

typedef struct {
    TrialGame game;
    Notes notes;
    uint64_t nodes;
} Played;

static Choice think(Worker *worker, Player player, Random *random) {
    const Choice choice = thinker_choose(worker->thinker, &worker->game, player,
                                         random, worker->cancel);
    worker->nodes += choice.nodes;
    return choice;
}

static double chance_for(Side side, Side mover, double movers_chance) {
    return side == mover ? movers_chance : 1 - movers_chance;
}

static Side mover_in(const GridGame *game) {
    return position_mover(grid_game_position(game));
}

/* Returns the mover's chance after `action`; 0 if that would end the game. */
static double chance_after(Worker *worker, Player player, GridAction action,
                           Random *random) {
    GridGame *game = &worker->game;
    const Side side = mover_in(game);
    const size_t length = game->length;
    double chance = 0;
    grid_game_play(game, action);
    while (!is_over(game->outcome)) {
        const Choice reply = think(worker, player, random);
        if (reply.action.kind != GRID_ROLL) {
            chance = chance_for(side, mover_in(game), reply.chance);
            break;
        }
        grid_game_play(game, reply.action);
    }
    while (game->length > length)
        grid_game_undo(game);
    return chance;
}

/* Swaps the best action for another as good, and counts the possibilities. */
static size_t vary_opening(Worker *worker, Player player, Choice *best,
                           Random *random) {
    if (best->proven == win_for(mover_in(&worker->game)))
        return 1;
    GridActionList legal;
    rules_actions(worker->game.rules, grid_game_position(&worker->game),
                  &legal);
    for (int i = 0; i < OPENING_TRIES && legal.count > 1; i++) {
        const GridAction other =
            legal.actions[random_below(random, (uint32_t)legal.count)];
        if (chance_after(worker, player, other, random) >=
            best->chance - OPENING_TOLERANCE) {
            best->action = other;
            return legal.count;
        }
    }
    return 1;
}

static void take_any_win(const GridGame *game, GridAction *action) {
    const Position *position = grid_game_position(game);
    GridActionList legal;
    rules_actions(game->rules, position, &legal);
    if (keep_actions(&legal, wins_at_once, game->rules, position, NULL))
        *action = legal.actions[0];
}

/* Follows the lead with a new estimate of Blue's chance, and tells whether it
 * passed from one side to the other. */
static bool lead_changes_hands(Lead *lead, double blue_chance) {
    /* Each player tends to flatter itself, which the mean of two cancels. */
    const double edge = (lead->chance + blue_chance) / 2 - 0.5;
    const Result before = lead->leader;
    lead->chance = blue_chance;
    if (edge > LEAD_MARGIN)
        lead->leader = RESULT_BLUE;
    else if (edge < -LEAD_MARGIN)
        lead->leader = RESULT_RED;
    return before != RESULT_NONE && before != lead->leader;
}

/* Plays the game that has been started to its end or to `max_moves`.
 * Players with a node budget pick their first moves at random among those that
 * look no worse than their best. Against `mirror`, `random` takes a win when it
 * has one, or the copy would get there first. */
static void play_out(Worker *worker, const Player players[SIDE_COUNT],
                     uint32_t max_moves, Random *random) {
    GridGame *game = &worker->game;
    Lead lead = {.chance = 0.5};
    double openings = 1;
    worker->nodes = 0;
    worker->lead_changes = 0;
    while (!is_over(game->outcome) && game->length < max_moves &&
           !is_cancelled(worker->cancel)) {
        const Side mover = mover_in(game);
        const Player player = players[mover];
        Choice choice = think(worker, player, random);
        if (player.kind == PLAYER_NODES && changes_board(choice.action)) {
            if (choice.nodes > 0)
                worker->lead_changes += lead_changes_hands(
                    &lead, chance_for(BLUE, mover, choice.chance));
            if (openings < ENOUGH_OPENINGS && game->length < LONGEST_OPENING)
                openings *=
                    (double)vary_opening(worker, player, &choice, random);
        } else if (player.kind == PLAYER_RANDOM &&
                   changes_board(choice.action) &&
                   players[other_side(mover)].kind == PLAYER_MIRROR) {
            take_any_win(game, &choice.action);
        }
        grid_game_play(game, choice.action);
    }
}

static Worker worker_open(const WorkBudget *budget) {
    return (Worker){.thinker = thinker_create(budget->evaluator),
                    .cancel = budget->cancel};
}

static void *equip(void *context) {
    const TrialRun *run = context;
    Worker *worker = allocate(1, sizeof *worker);
    *worker = worker_open(run->budget);
    worker->run = run;
    return worker;
}

static void release(void *tools) {
    Worker *worker = tools;
    thinker_free(worker->thinker);
    grid_game_free(&worker->game);
    free(worker);
}

/* Plays game number `index`, and returns the subject's side in it. */
static Side play(const Trial *trial, const CheckupPlan *plan, uint64_t index,
                 Worker *worker) {
    const bool is_swapped = trial->plan.alternates && index % 2;
    const Side side =
        is_swapped ? other_side(trial->plan.side) : trial->plan.side;
    Player players[SIDE_COUNT];
    players[side] = trial->plan.subject;
    players[other_side(side)] = trial->plan.opponent;
    Random random = random_stream(trial->seed, index);
    grid_game_start(&worker->game, plan->rules, &plan->start);
    play_out(worker, players, trial->plan.max_moves, &random);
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
    Worker *worker = tools;
    const Trial *trial = worker->run->trial;
    const Side side = play(trial, worker->run->budget->plan,
                           worker->run->first_game + index, worker);
    const GridGame *game = &worker->game;
    const PlayerKind kind = trial->plan.subject.kind;
    const bool kept_trick = (kind == PLAYER_GUARD && kept_guard(game, side)) ||
                            (kind == PLAYER_MIRROR && kept_copying(game, side));
    Played *played = result;
    *played = (Played){.game = {record_of(game), side, kept_trick},
                       .notes.lead_changes = worker->lead_changes,
                       .nodes = worker->nodes};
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
    trial->tricks_kept += game->kept_trick;
    trial->nodes += played->nodes;
    notes_add(&trial->notes, &played->notes);
}

static bool wants_more(const TrialRun *run) {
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
    TrialRun *run = context;
    const Played *played = results;
    const double work = (double)played->nodes +
                        played->game.record.length * run->budget->action_cost;
    add_game(run->trial, played);
    run->work_left -= work;
    work_budget_spend(run->budget, work);
    return wants_more(run);
}

void trial_run(Trial *trial, TrialPlan plan, WorkBudget *budget) {
    trial->plan = plan;
    if (plan.max_moves == 0)
        trial->plan.max_moves = budget->plan->max_moves;
    trial->seed = random_stream(budget->plan->seed, budget->trials++).state;
    trial_extend(trial, plan.portion, budget);
}

void trial_extend(Trial *trial, double portion, WorkBudget *budget) {
    TrialRun run = {trial, budget, trial->tally.games, portion * budget->total};
    const double most_pairs = MOST_GAMES * sqrt(budget->plan->effort) / 2;
    batch_run(&(Batch){.count = 2 * (uint64_t)most_pairs - run.first_game,
                       .chunk = 1,
                       .result_size = sizeof(Played),
                       .threads = budget->plan->threads,
                       .cancel = budget->cancel,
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

void trial_replay(const Trial *trial, GameFilter *filter,
                  const WorkBudget *budget, GridGame *example) {
    uint32_t median;
    if (!find_length(trial, filter, 0.5, &median)) {
        filter = NULL;
        median = trial_length_at(trial, 0.5);
    }
    size_t index = 0;
    while (trial->games[index].record.length != median ||
           (filter && !filter(&trial->games[index])))
        index++;
    Worker worker = worker_open(budget);
    play(trial, budget->plan, index, &worker);
    thinker_free(worker.thinker);
    *example = worker.game;
}
