#include "referee/seats/seat.h"

#include "ai/grid/thinker.h"
#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Task *task;
    Rules *rules;
    GridGame game;
    Player player;
    Random random;
    GridAction choice;
} Thought;

static void think(void *context, const atomic_bool *is_dropped) {
    Thought *thought = context;
    Thinker *thinker = thinker_create(thought->game.rules);
    const Choice choice = thinker_choose(
        thinker, &thought->game, thought->player, &thought->random, is_dropped);
    thought->choice = choice.action;
    thinker_free(thinker);
}

static void *start(const Record *record, Player player) {
    Thought *thought = allocate(1, sizeof *thought);
    *thought = (Thought){.rules = rules_share(record->game.grid),
                         .player = player,
                         .random = record_choice_stream(record)};
    record_to_grid_game(record, record->length, &thought->game);
    thought->task = task_start(think, thought);
    return thought;
}

static SeatAnswer poll(void *work, bool wait, Action *action, Text *words) {
    const Thought *thought = work;
    if (wait)
        task_wait(thought->task);
    if (!task_is_done(thought->task))
        return SEAT_THINKS;
    *action = (Action){.kind = ACTION_GRID, .grid = thought->choice};
    text_addf(words, "try %s.", action_name(*action).chars);
    return SEAT_DECIDED;
}

static void cancel(void *work) {
    Thought *thought = work;
    task_end(thought->task);
    grid_game_free(&thought->game);
    rules_release(thought->rules);
    free(thought);
}

const Seat SEARCH_SEAT = {
    .game = GAME_GRID,
    .players = 1 << PLAYER_RANDOM | 1 << PLAYER_EASY | 1 << PLAYER_MEDIUM |
               1 << PLAYER_HARD | 1 << PLAYER_NODES | 1 << PLAYER_TIME |
               1 << PLAYER_GUARD | 1 << PLAYER_MIRROR,
    .start = start,
    .poll = poll,
    .cancel = cancel,
};
