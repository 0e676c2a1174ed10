#include "ai/grid/candidates.h"

#include "grid/traits.h"

enum { LONG_TURN = 3 };

/* Where a run has brought its piece. */
typedef struct {
    Position position;
    Square square; /* NO_SQUARE before any piece has moved */
    WinningRun run;
} RunEnd;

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

/* Each square is gone on from once, when it is first reached. */
WinningRun find_winning_run(const Rules *rules, const Position *position,
                            GridActionList *scratch) {
    const RuleSpec *spec = rules_spec(rules);
    if (!spec || turn_length(&spec->turn, position) < LONG_TURN ||
        (spec_uses_die(spec) && !position->die))
        return (WinningRun){0};
    RunEnd ends[SQUARE_COUNT + 1];
    ends[0] = (RunEnd){*position, .square = NO_SQUARE};
    Bitboard reached = 0;
    uint64_t nodes = 0;
    for (size_t next = 0, count = 1; next < count; next++) {
        const RunEnd *end = &ends[next];
        rules_actions(rules, &end->position, scratch);
        nodes += rules_listing_cost(rules);
        for (size_t i = 0; i < scratch->count; i++) {
            const GridAction move = scratch->actions[i];
            if (!changes_board(move) || has_square(reached, move.to) ||
                (next > 0 && move.from != end->square))
                continue;
            const Position after = after_action(rules, &end->position, move);
            const WinningRun run = {next ? end->run.first : move,
                                    end->run.length + 1, ++nodes};
            const Result result = rules_judge(rules, &after, NULL).result;
            if (result == win_for(position_mover(position)))
                return run;
            if (result || after.mover != position->mover ||
                position_starts_turn(&after))
                continue;
            reached |= square_bit(move.to);
            ends[count++] = (RunEnd){after, move.to, run};
        }
    }
    return (WinningRun){.nodes = nodes};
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
