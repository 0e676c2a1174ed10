#include "brute_force.h"

#include "base/memory.h"

#include <search.h>
#include <stdlib.h>

typedef struct State State;

struct State {
    Position position;
    uint64_t history; /* a sum over the turns so far, if they can matter */
    const State *parent;
    unsigned depth;
    unsigned lengths[SIDE_COUNT];
    bool is_roll;
    State **children;
    size_t child_count;
};

typedef struct {
    const GridGame *game;
    Past past;
    void *tree;
    State **states;
    size_t count, capacity;
} World;

static int compare_states(const void *first, const void *second) {
    return memcmp(first, second, offsetof(State, parent));
}

static State *find_state(World *world, State wanted) {
    State **found = tfind(&wanted, &world->tree, compare_states);
    if (found)
        return *found;
    State *state = allocate(1, sizeof *state);
    *state = wanted;
    state->lengths[BLUE] = state->lengths[RED] = NO_FORCED_WIN;
    tsearch(state, &world->tree, compare_states);
    world->states = reserve(world->states, &world->capacity, world->count + 1,
                            sizeof *world->states);
    return world->states[world->count++] = state;
}

static State *state_after(World *world, const State *state, GridAction action) {
    const RuleSpec *spec = rules_spec(world->game->rules);
    State next = {state->position, state->history, state, state->depth + 1};
    rules_apply(world->game->rules, &next.position, action);
    if (spec && spec->end.repetitions && position_starts_turn(&next.position)) {
        const Identity identity = position_identity(&next.position);
        next.history += scramble(
            scramble(scramble(identity.rest + 1) + identity.pieces[BLUE]) +
            identity.pieces[RED]);
    }
    return find_state(world, next);
}

static void expand(World *world, State *state) {
    const Rules *rules = world->game->rules;
    past_truncate(&world->past, world->game->length + 1);
    for (const State *step = state; step->parent; step = step->parent)
        past_push(&world->past, &step->position);
    const Result result =
        rules_judge(rules, &state->position, &world->past).result;
    if (result == RESULT_BLUE || result == RESULT_RED)
        state->lengths[winner_of(result)] = 0;
    if (result)
        return;
    GridActionList list;
    rules_actions(rules, &state->position, &list);
    state->is_roll = list.actions[0].kind == GRID_ROLL;
    state->children = allocate(list.count, sizeof *state->children);
    for (; state->child_count < list.count; state->child_count++)
        state->children[state->child_count] =
            state_after(world, state, list.actions[state->child_count]);
}

static bool improve(State *state, Side side) {
    const bool chooses = state->position.mover == side && !state->is_roll;
    unsigned length = chooses ? NO_FORCED_WIN : 0;
    for (size_t i = 0; i < state->child_count; i++) {
        const unsigned after = state->children[i]->lengths[side];
        if (chooses ? after < length : after > length)
            length = after;
    }
    if (!state->child_count || length + 1 >= state->lengths[side])
        return false;
    state->lengths[side] = length + 1;
    return true;
}

/* Returns the horizon. */
static unsigned explore(World *world, size_t most_states) {
    size_t next = 0;
    while (next < world->count && (world->count < most_states || next == 0))
        expand(world, world->states[next++]);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = next; i-- > 0;)
            for (Side side = BLUE; side <= RED; side++)
                has_changed |= improve(world->states[i], side);
    }
    return next == world->count ? NO_FORCED_WIN
                                : world->states[next]->depth - 1;
}

void brute_force(const GridGame *game, size_t most_states, Truth *truth) {
    World world = {.game = game};
    for (size_t i = 0; i <= game->length; i++)
        past_push(&world.past, &game->positions[i]);
    const State *root =
        find_state(&world, (State){.position = *grid_game_position(game)});
    truth->horizon = explore(&world, most_states);
    memcpy(truth->lengths, root->lengths, sizeof truth->lengths);
    rules_actions(game->rules, &root->position, &truth->actions);
    for (size_t i = 0; i < root->child_count; i++)
        memcpy(truth->after[i], root->children[i]->lengths,
               sizeof truth->lengths);
    for (size_t i = 0; i < world.count; i++) {
        tdelete(world.states[i], &world.tree, compare_states);
        free(world.states[i]->children);
        free(world.states[i]);
    }
    free(world.states);
    past_free(&world.past);
}
