#include "ai/grid/candidates.h"

static Position after_action(const Rules *rules, const Position *position,
                             GridAction action) {
    Position after = *position;
    rules_apply(rules, &after, action);
    return after;
}

bool wins_at_once(const Rules *rules, const Position *position,
                  GridAction action, GridActionList *scratch) {
    (void)scratch;
    const Position after = after_action(rules, position, action);
    return rules_judge(rules, &after, NULL).result ==
           win_for(position_mover(position));
}

static bool is_sure_to_win(const Rules *rules, const Position *position,
                           GridActionList *scratch) {
    rules_actions(rules, position, scratch);
    if (scratch->count > 0 && scratch->actions[0].kind == GRID_ROLL) {
        for (unsigned face = 1; face <= rules_die(rules); face++) {
            GridAction roll = {.kind = GRID_ROLL, .detail = (uint8_t)face};
            const Position rolled = after_action(rules, position, roll);
            if (!is_sure_to_win(rules, &rolled, scratch))
                return false;
        }
        return true;
    }
    for (size_t i = 0; i < scratch->count; i++)
        if (wins_at_once(rules, position, scratch->actions[i], NULL))
            return true;
    return false;
}

bool survives(const Rules *rules, const Position *position, GridAction action,
              GridActionList *scratch) {
    const Side opponent = other_side(position_mover(position));
    const Position after = after_action(rules, position, action);
    const Outcome outcome = rules_judge(rules, &after, NULL);
    if (is_over(outcome))
        return outcome.result != win_for(opponent);
    return after.mover != opponent || !is_sure_to_win(rules, &after, scratch);
}

bool keep_actions(GridActionList *list, ActionTest *test, const Rules *rules,
                  const Position *position, GridActionList *scratch) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (test(rules, position, list->actions[i], scratch))
            list->actions[kept++] = list->actions[i];
    if (kept > 0)
        list->count = kept;
    return kept > 0;
}

void shuffle_actions(GridActionList *list, Random *random) {
    for (size_t left = list->count; left > 1; left--) {
        const uint32_t drawn = random_below(random, (uint32_t)left);
        const GridAction action = list->actions[drawn];
        list->actions[drawn] = list->actions[left - 1];
        list->actions[left - 1] = action;
    }
}
