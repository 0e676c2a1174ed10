#include "grid/grid_game.h"

#include "base/memory.h"

#include <stdlib.h>

static void judge(GridGame *game) {
    game->outcome =
        rules_judge(game->rules, grid_game_position(game), &game->past);
}

static void arrive_at(GridGame *game, Position position) {
    game->positions = reserve(game->positions, &game->position_capacity,
                              game->length + 1, sizeof *game->positions);
    game->positions[game->length] = position;
    past_push(&game->past, &position);
    judge(game);
}

void grid_game_start(GridGame *game, const Rules *rules,
                     const Position *start) {
    game->rules = rules_for_search(rules);
    game->length = 0;
    past_clear(&game->past);
    arrive_at(game, *start);
}

const Position *grid_game_position(const GridGame *game) {
    return &game->positions[game->length];
}

void grid_game_play(GridGame *game, GridAction action) {
    Position next = *grid_game_position(game);
    rules_apply(game->rules, &next, action);
    game->actions = reserve(game->actions, &game->action_capacity,
                            game->length + 1, sizeof *game->actions);
    game->actions[game->length++] = action;
    arrive_at(game, next);
}

void grid_game_undo(GridGame *game) {
    game->length--;
    past_pop(&game->past);
    judge(game);
}

/* `past` is NULL where repetition cannot end the game. */
static uint64_t count_sequences(const Rules *rules, const Position *position,
                                Past *past, unsigned depth) {
    if (past && is_over(rules_judge(rules, position, past)))
        return 0;
    if (depth == 1)
        return rules_count_actions(rules, position);
    GridActionList list;
    rules_actions(rules, position, &list);
    uint64_t total = 0;
    for (size_t i = 0; i < list.count; i++) {
        Position next = *position;
        rules_apply(rules, &next, list.actions[i]);
        if (past)
            past_push(past, &next);
        total += count_sequences(rules, &next, past, depth - 1);
        if (past)
            past_pop(past);
    }
    return total;
}

uint64_t grid_game_perft(GridGame *game, unsigned depth) {
    if (depth == 0)
        return 1;
    const RuleSpec *spec = rules_spec(game->rules);
    Past *past = spec && spec->end.repetitions ? &game->past : NULL;
    return count_sequences(game->rules, grid_game_position(game), past, depth);
}

void grid_game_free(GridGame *game) {
    free(game->actions);
    free(game->positions);
    past_free(&game->past);
    *game = (GridGame){0};
}
