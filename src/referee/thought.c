#include "referee/thought.h"

#include "base/memory.h"
#include "referee/live.h"

#include <stdlib.h>

struct Thought {
    Task *task;
    uint64_t revision;
    Rules *rules;
    GridGame game;
    Player player;
    Random random;
    Action action;
};

static void think(void *context, const atomic_bool *cancel) {
    Thought *thought = context;
    Thinker *thinker = thinker_create(thought->rules);
    const Choice choice = thinker_choose(
        thinker, &thought->game, thought->player, &thought->random, cancel);
    thought->action.grid = choice.action;
    thinker_free(thinker);
}

Thought *thought_start(Player player) {
    const Record *record = &live.record;
    Thought *thought = allocate(1, sizeof *thought);
    *thought = (Thought){
        .revision = live.revision,
        .rules = rules_share(record->game.grid),
        .player = player,
        .random = record_choice_stream(record),
        .action = {.kind = ACTION_GRID, .side = record_mover(record)}};
    record_to_grid_game(record, record->length, &thought->game);
    thought->task = task_start(think, thought);
    return thought;
}

bool thought_is_stale(const Thought *thought) {
    return thought->revision != live.revision;
}

bool thought_action(Thought *thought, bool wait, Action *action) {
    if (wait)
        task_wait(thought->task);
    if (!task_is_done(thought->task))
        return false;
    *action = thought->action;
    return true;
}

void thought_drop(Thought **thought) {
    if (!*thought)
        return;
    task_end((*thought)->task);
    grid_game_free(&(*thought)->game);
    rules_release((*thought)->rules);
    free(*thought);
    *thought = NULL;
}
