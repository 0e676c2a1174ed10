#include "lab/match.h"

#include "ai/grid/learn/study.h"
#include "ai/grid/thinker.h"
#include "ai/pig/computer.h"
#include "base/batch.h"
#include "base/memory.h"
#include "pig/dice.h"

#include <stdlib.h>

/* Games of a microsecond each are dealt out in bundles. */
enum { QUICK_GAMES_AT_ONCE = 1024 };

typedef struct {
    const MatchPlan *plan;
    Tally *tally;
    Progress *progress;
    const atomic_bool *cancel;
    const Evaluator *evaluators[SIDE_COUNT]; /* of the players that study */
} Match;

/* What one thread plays with. */
typedef struct {
    const MatchPlan *plan;
    const atomic_bool *cancel;
    GridGame game;
    Thinker *thinkers[SIDE_COUNT];
} MatchWorker;

static Random chance_of_game(const MatchPlan *plan, uint64_t index) {
    return random_stream(plan->seed, plan->first_game + index);
}

static void play_at_random(void *tools, uint64_t index, void *result) {
    MatchWorker *worker = tools;
    const MatchPlan *plan = worker->plan;
    Random random = chance_of_game(plan, index);
    Position position = plan->start;
    const Playout playout =
        rules_playout(worker->game.rules, &position, &worker->game.past,
                      &random, plan->max_moves);
    *(GameRecord *)result = (GameRecord){playout.outcome, playout.length, 0};
}

static void play_with_thought(void *tools, uint64_t index, void *result) {
    MatchWorker *worker = tools;
    const MatchPlan *plan = worker->plan;
    GridGame *game = &worker->game;
    Random random = chance_of_game(plan, index);
    uint64_t fingerprint = 0;
    grid_game_start(game, plan->rules, &plan->start);
    while (!is_over(game->outcome) && game->length < plan->max_moves &&
           !is_cancelled(worker->cancel)) {
        const Side mover = position_mover(grid_game_position(game));
        const Choice choice =
            thinker_choose(worker->thinkers[mover], game, plan->players[mover],
                           &random, worker->cancel);
        grid_game_play(game, choice.action);
        fingerprint = fingerprint_after(fingerprint, choice.action);
    }
    *(GameRecord *)result =
        (GameRecord){game->outcome, (uint32_t)game->length, fingerprint};
}

static void play_pig(void *tools, uint64_t index, void *result) {
    const MatchPlan *plan = ((const MatchWorker *)tools)->plan;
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

/* A way to play the games of a match. */
typedef struct {
    void (*play)(void *tools, uint64_t index, void *result);
    bool is_on_grid, has_thought;
} MatchKind;

static const MatchKind *kind_of(const MatchPlan *plan) {
    static const MatchKind PIG = {.play = play_pig},
                           GRID_AT_RANDOM = {play_at_random,
                                             .is_on_grid = true},
                           GRID_WITH_THOUGHT = {play_with_thought,
                                                .is_on_grid = true,
                                                .has_thought = true};
    const bool is_random = plan->players[BLUE].kind == PLAYER_RANDOM &&
                           plan->players[RED].kind == PLAYER_RANDOM;
    return !plan->rules ? &PIG
           : is_random  ? &GRID_AT_RANDOM
                        : &GRID_WITH_THOUGHT;
}

bool match_has_thought(const MatchPlan *plan) {
    return kind_of(plan)->has_thought;
}

static void *equip(void *context) {
    const Match *match = context;
    const MatchPlan *plan = match->plan;
    MatchWorker *worker = allocate(1, sizeof *worker);
    worker->plan = plan;
    worker->cancel = match->cancel;
    if (kind_of(plan)->is_on_grid)
        grid_game_start(&worker->game, plan->rules, &plan->start);
    for (Side side = BLUE; side <= RED && match_has_thought(plan); side++)
        worker->thinkers[side] = thinker_create(match->evaluators[side]);
    return worker;
}

static void release(void *tools) {
    MatchWorker *worker = tools;
    grid_game_free(&worker->game);
    thinker_free(worker->thinkers[BLUE]);
    thinker_free(worker->thinkers[RED]);
    free(worker);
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

static const Evaluator *study_for(const Match *match, Player player) {
    const MatchPlan *plan = match->plan;
    if (!plan->rules || player.kind == PLAYER_RANDOM)
        return NULL;
    return study((StudyRequest){
        plan->rules, study_work(plan->rules, thinker_study_length(player)),
        plan->threads, match->progress, .cancel = match->cancel});
}

void match_run(const MatchPlan *plan, Tally *tally, Progress *progress,
               const atomic_bool *cancel) {
    Match match = {plan, tally, progress, .cancel = cancel};
    for (Side side = BLUE; side <= RED; side++)
        match.evaluators[side] = study_for(&match, plan->players[side]);
    const Batch batch = {.count = plan->games,
                         .chunk =
                             match_has_thought(plan) ? 1 : QUICK_GAMES_AT_ONCE,
                         .result_size = sizeof(GameRecord),
                         .threads = plan->threads,
                         .cancel = cancel,
                         .context = &match,
                         .equip = equip,
                         .release = release,
                         .work = kind_of(plan)->play,
                         .collect = count_games};
    if (!is_cancelled(cancel))
        batch_run(&batch);
    study_release(match.evaluators[BLUE]);
    study_release(match.evaluators[RED]);
}
