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

/* Classic games take about one turn each for every square, or fewer. */
enum { MOST_TURNS_A_SQUARE = 2, MOST_TURNS_AT_LEAST = 40 };

enum { FIRST_LOOK = 8, COPIES_AN_OWN_IDEA = 9 };

typedef struct {
    Trial *trial;
    WorkBudget *budget;
    uint64_t first_game;
    double work_left;
    atomic_bool is_over; /* so games that are under way will not count */
} TrialRun;

/* What one thread plays its games with. */
typedef struct {
    const TrialRun *run; /* NULL in a replay */
    const WorkBudget *budget;
    Thinker *thinkers[STUDY_COUNT]; /* each is made when it is first needed */
    GridGame game;
    Random random;
    /* Of this game. */
    uint64_t nodes;
    unsigned lead_changes;
    unsigned copies, own_ideas; /* of a `mirror` subject */
    uint32_t decided_at;
} Worker;

typedef struct {
    Player player;
    Thinker *thinker;
    bool varies; /* its opening */
} Contestant;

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

uint32_t most_turns_each(const Position *start) {
    const int turns = MOST_TURNS_A_SQUARE *
                      count_squares(position_area(start) & ~start->walls);
    return (uint32_t)(turns > MOST_TURNS_AT_LEAST ? turns
                                                  : MOST_TURNS_AT_LEAST);
}

static Choice think(Worker *worker, const Contestant *contestant) {
    const Choice choice =
        thinker_choose(contestant->thinker, &worker->game, contestant->player,
                       &worker->random, worker->budget->cancel);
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
static double chance_after(Worker *worker, const Contestant *contestant,
                           GridAction action) {
    GridGame *game = &worker->game;
    const Side side = mover_in(game);
    const size_t length = game->length;
    double chance = 0;
    grid_game_play(game, action);
    while (!is_over(game->outcome)) {
        const Choice reply = think(worker, contestant);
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
static size_t vary_opening(Worker *worker, const Contestant *contestant,
                           Choice *best) {
    if (best->proven == win_for(mover_in(&worker->game)))
        return 1;
    GridActionList legal;
    rules_actions(worker->game.rules, grid_game_position(&worker->game),
                  &legal);
    for (int i = 0; i < OPENING_TRIES && legal.count > 1; i++) {
        const GridAction other =
            legal.actions[random_below(&worker->random, (uint32_t)legal.count)];
        if (chance_after(worker, contestant, other) >=
            best->chance - OPENING_TOLERANCE) {
            best->action = other;
            return legal.count;
        }
    }
    return 1;
}

/* Follows the lead with a new estimate of Blue's chance. */
static void follow_lead(Worker *worker, Lead *lead, double blue_chance) {
    /* Each player tends to flatter itself, which the mean of two cancels. */
    const double edge = (lead->chance + blue_chance) / 2 - 0.5;
    const Result before = lead->leader;
    lead->chance = blue_chance;
    if (fabs(edge) > LEAD_MARGIN)
        lead->leader = edge > 0 ? RESULT_BLUE : RESULT_RED;
    if (lead->leader != before) {
        worker->lead_changes += before != RESULT_NONE;
        worker->decided_at = (uint32_t)worker->game.length + 1;
    }
}

static GridAction copy_or_think(Worker *worker, Contestant contestant,
                                const Copycat *copycat) {
    GridAction action;
    if (copycat_action(copycat, &worker->game, &action)) {
        worker->copies++;
        return action;
    }
    contestant.player.kind = PLAYER_NODES;
    action = think(worker, &contestant).action;
    worker->own_ideas += action.kind != GRID_ROLL;
    return action;
}

static bool is_wanted(const Worker *worker) {
    return !is_cancelled(worker->budget->cancel) &&
           !(worker->run && worker->run->is_over);
}

/* Plays the game that has been started to its end or to the plan's limit.
 * Players with a node budget pick their first moves at random among those that
 * look no worse than their best. */
static void play_out(Worker *worker, const Contestant contestants[SIDE_COUNT],
                     const TrialPlan *plan) {
    GridGame *game = &worker->game;
    Lead lead = {.chance = 0.5};
    double openings = 1;
    while (!is_over(game->outcome) && game->length < plan->max_moves &&
           is_wanted(worker)) {
        const Side mover = mover_in(game);
        const Contestant *contestant = &contestants[mover];
        if (contestant->player.kind == PLAYER_MIRROR) {
            grid_game_play(game,
                           copy_or_think(worker, *contestant, &plan->copycat));
            continue;
        }
        Choice choice = think(worker, contestant);
        if (contestant->varies && changes_board(choice.action)) {
            if (choice.nodes > 0)
                follow_lead(worker, &lead,
                            chance_for(BLUE, mover, choice.chance));
            if (openings < ENOUGH_OPENINGS && game->length < LONGEST_OPENING)
                openings *= (double)vary_opening(worker, contestant, &choice);
        }
        grid_game_play(game, choice.action);
    }
}

static void *equip(void *context) {
    const TrialRun *run = context;
    Worker *worker = allocate(1, sizeof *worker);
    worker->run = run;
    worker->budget = run->budget;
    return worker;
}

static void free_thinkers(Worker *worker) {
    for (size_t i = 0; i < STUDY_COUNT; i++)
        thinker_free(worker->thinkers[i]);
}

static void release(void *tools) {
    Worker *worker = tools;
    free_thinkers(worker);
    grid_game_free(&worker->game);
    free(worker);
}

static Contestant seat(Worker *worker, Player player, Skill skill) {
    const Studies *studies = worker->budget->studies;
    const size_t index = studies_pick(studies, skill, &worker->random);
    if (!worker->thinkers[index])
        worker->thinkers[index] = thinker_create(studies->evaluators[index]);
    return (Contestant){player, worker->thinkers[index],
                        player.kind == PLAYER_NODES};
}

/* Plays game number `index`, and returns the subject's side in it. */
static Side play(const Trial *trial, uint64_t index, Worker *worker) {
    const TrialPlan *plan = &trial->plan;
    const Side side =
        plan->alternates && index % 2 ? other_side(plan->side) : plan->side;
    Contestant contestants[SIDE_COUNT];
    worker->random = random_stream(trial->seed, index);
    worker->nodes = worker->decided_at = 0;
    worker->lead_changes = worker->copies = worker->own_ideas = 0;
    contestants[side] = seat(worker, plan->subject, plan->subject_skill);
    contestants[side].varies &= !plan->plays_to_win;
    contestants[other_side(side)] =
        seat(worker, plan->opponent, plan->opponent_skill);
    grid_game_start(&worker->game, worker->budget->plan->rules,
                    &worker->budget->plan->start);
    play_out(worker, contestants, plan);
    return side;
}

static uint32_t count_turns(const GridGame *game) {
    uint32_t turns = 0;
    for (size_t i = 0; i < game->length; i++)
        turns +=
            i == 0 || game->positions[i].mover != game->positions[i - 1].mover;
    return turns;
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
    const Side side = play(trial, worker->run->first_game + index, worker);
    const GridGame *game = &worker->game;
    const bool kept_trick =
        trial->plan.subject.kind == PLAYER_GUARD
            ? kept_guard(game, side)
            : worker->copies > COPIES_AN_OWN_IDEA * worker->own_ideas;
    Played *played = result;
    *played = (Played){.game = {record_of(game), side, kept_trick,
                                count_turns(game), worker->decided_at},
                       .notes.lead_changes = worker->lead_changes,
                       .nodes = worker->nodes};
    notes_take(&played->notes, game);
}

static void add_game(Trial *trial, const Played *played,
                     const Position *start) {
    const TrialGame *game = &played->game;
    const Result result = game->record.outcome.result;
    trial->games = reserve(trial->games, &trial->capacity,
                           trial->tally.games + 1, sizeof *trial->games);
    trial->games[trial->tally.games] = *game;
    tally_add(&trial->tally, &game->record);
    trial->won += result == win_for(game->side);
    trial->lost += result == win_for(other_side(game->side));
    trial->tricks_kept += game->kept_trick;
    trial->tricks_held +=
        game->kept_trick && result != win_for(other_side(game->side));
    trial->turns += game->turns;
    trial->long_games += game->turns > SIDE_COUNT * most_turns_each(start);
    trial->nodes += played->nodes;
    notes_add(&trial->notes, &played->notes);
}

/* Looking after every game would sooner or later stop on a fluke, so it is done
 * after 8, 12, 16, 24 and so on. */
static bool is_time_to_look(uint64_t games) {
    return games >= FIRST_LOOK && games >> __builtin_ctzll(games) <= 3;
}

static bool wants_more(const TrialRun *run) {
    const Trial *trial = run->trial;
    const TrialPlan *plan = &trial->plan;
    const uint64_t games = trial->tally.games;
    if (plan->alternates && games % 2)
        return true;
    if (games >= plan->wanted_games &&
        (!plan->is_settled ||
         (is_time_to_look(games) && plan->is_settled(trial))))
        return false;
    return run->work_left > 0;
}

static bool collect(void *context, const void *results, size_t count) {
    if (count == 0)
        return false;
    TrialRun *run = context;
    WorkBudget *budget = run->budget;
    const Played *played = results;
    const double work = (double)played->nodes +
                        played->game.record.length * budget->action_cost +
                        (double)played->notes.choices * budget->choice_cost;
    add_game(run->trial, played, &budget->plan->start);
    run->work_left -= work;
    work_budget_spend(budget, work);
    const bool goes_on = wants_more(run);
    run->is_over = !goes_on;
    if (budget->on_games &&
        (!goes_on || is_time_to_look(run->trial->tally.games)))
        budget->on_games(budget->context);
    return goes_on;
}

void trial_run(Trial *trial, TrialPlan plan, WorkBudget *budget) {
    free(trial->games);
    *trial = (Trial){.plan = plan};
    if (plan.max_moves == 0)
        trial->plan.max_moves = budget->max_moves;
    if (!plan.is_unseeded)
        trial->seed = random_stream(budget->plan->seed, budget->trials++).state;
    trial_extend(trial, plan.portion, budget);
}

void trial_extend(Trial *trial, double portion, WorkBudget *budget) {
    TrialRun run = {trial, budget, trial->tally.games,
                    .work_left = portion * budget->total};
    const double most_pairs =
        MOST_GAMES * sqrt(fmax(budget->plan->effort, 0.1)) / 2;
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

Share trial_outlasting(const Trial *trial, uint32_t length) {
    uint64_t count = 0;
    for (size_t i = 0; i < trial->tally.games; i++)
        count += trial->games[i].record.length > length ||
                 !is_over(trial->games[i].record.outcome);
    return tally_share(&trial->tally, count);
}

double trial_turns_each(const Trial *trial) {
    const double mean = per(trial->turns, SIDE_COUNT * trial->tally.games);
    return mean > 0 ? fmax(mean, 1) : 0;
}

const TrialGame *trial_replay(const Trial *trial, GameFilter *filter,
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
    Worker worker = {.budget = budget};
    play(trial, index, &worker);
    free_thinkers(&worker);
    *example = worker.game;
    return &trial->games[index];
}
