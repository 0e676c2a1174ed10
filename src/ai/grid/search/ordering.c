#include "ai/grid/search/ordering.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_HISTORY = 8192 };

void ordering_reset(Ordering *ordering) {
    memset(ordering->history, 0, sizeof ordering->history);
    for (size_t ply = 0; ply < MAX_PLY; ply++)
        ordering->pickers[ply].killer = (GridAction){0};
}

Picker *ordering_list(Ordering *ordering, const Rules *rules,
                      const Position *position, int ply) {
    const GridActionList *listed = &ordering->listed;
    const Bitboard enemies = position->pieces[!position->mover];
    Picker *picker = &ordering->pickers[ply];
    rules_actions(rules, position, &ordering->listed);
    if (listed->count > picker->capacity)
        picker->actions = reserve(picker->actions, &picker->capacity,
                                  listed->count, sizeof(RankedAction));
    for (size_t i = 0; i < listed->count; i++) {
        const GridAction action = listed->actions[i];
        const int rank =
            ordering->history[position->mover][action.from][action.to] +
            MOST_HISTORY * (grid_action_equal(action, picker->killer) +
                            has_square(enemies, action.to));
        picker->actions[i] = (RankedAction){action, (int16_t)rank, UNGUESSED};
    }
    picker->count = listed->count;
    return picker;
}

bool pick_out(Picker *picker, GridAction action, RankedAction *picked) {
    for (size_t i = 0; i < picker->count; i++)
        if (grid_action_equal(picker->actions[i].action, action)) {
            *picked = picker->actions[i];
            picker->actions[i] = picker->actions[--picker->count];
            return true;
        }
    return false;
}

RankedAction pick_next(Picker *picker) {
    size_t best = 0;
    int32_t best_rank = picker->actions[0].rank;
    for (size_t i = 1; i < picker->count; i++) {
        const int32_t rank = picker->actions[i].rank;
        best = rank > best_rank ? i : best;
        best_rank = rank > best_rank ? rank : best_rank;
    }
    const RankedAction picked = picker->actions[best];
    picker->actions[best] = picker->actions[--picker->count];
    return picked;
}

void ordering_learn(Ordering *ordering, Side side, int ply, GridAction action,
                    int merit) {
    if (!changes_board(action))
        return;
    if (merit > 0)
        ordering->pickers[ply].killer = action;
    /* Old lessons fade as new ones come, which also keeps them in range. */
    int16_t *history = &ordering->history[side][action.from][action.to];
    *history =
        (int16_t)(*history + merit - *history * abs(merit) / MOST_HISTORY);
}

void ordering_free(Ordering *ordering) {
    for (size_t ply = 0; ply < MAX_PLY; ply++)
        free(ordering->pickers[ply].actions);
}
