#include "lab/checkup/change.h"

#include "base/memory.h"
#include "grid/file/directions.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "grid/traits.h"

#include <stdio.h>
#include <stdlib.h>

bool can_capture(const RuleSpec *spec) {
    return side_can_capture(spec, BLUE) || side_can_capture(spec, RED);
}

unsigned smaller_army(const RuleSpec *spec) {
    const int blue = count_squares(spec->board.pieces[BLUE]);
    const int red = count_squares(spec->board.pieces[RED]);
    return (unsigned)(blue < red ? blue : red);
}

static void propose_in(Finding *finding, const char *section, const char *name,
                       const char *key, const char *value, const char *reason) {
    text_addf(&finding->advice, "Try \"%s = %s\" in [%s%s%s]: %s.", key, value,
              section, *name ? " " : "", name, reason);
    text_addf(&finding->change, "%s%s%s.%s=%s", section, *name ? "." : "", name,
              key, value);
}

void propose(Finding *finding, const char *section, const char *key,
             const char *value, const char *reason) {
    propose_in(finding, section, "", key, value, reason);
}

void propose_number(Finding *finding, const char *section, const char *key,
                    unsigned value, const char *reason) {
    char digits[16];
    snprintf(digits, sizeof digits, "%u", value);
    propose(finding, section, key, digits, reason);
}

static bool is_playable_with(const CheckupPlan *plan, const char *change) {
    RuleSpec *changed = allocate(1, sizeof *changed);
    Text file = {0}, error = {0};
    spec_write(rules_spec(plan->rules), &file);
    bool is_playable = spec_parse(text_string(&file), "advice", 1,
                                  (Overrides){&change, 1}, changed, &error);
    if (is_playable) {
        Rules *rules = rules_from_spec(changed);
        const Position start = rules_set_up(rules, plan->start.pieces,
                                            position_mover(&plan->start));
        is_playable = !is_over(rules_judge(rules, &start, NULL));
        rules_release(rules);
    }
    text_free(&file);
    text_free(&error);
    free(changed);
    return is_playable;
}

bool withdraw_if_fatal(Finding *finding, const CheckupPlan *plan, size_t kept) {
    if (finding->change.length == 0 ||
        is_playable_with(plan, text_string(&finding->change)))
        return false;
    text_free(&finding->change);
    text_truncate(&finding->advice, kept);
    return true;
}

/* Lists the steps that advance, by their names where they have any, and
 * returns how many there are. */
static size_t write_advances(const MoveSpec *move, Text *out) {
    MoveSpec forward = *move;
    forward.direction_count = 0;
    for (size_t i = 0; i < move->direction_count; i++)
        if (move->directions[i].ahead > 0)
            forward.directions[forward.direction_count++] = move->directions[i];
    directions_write(&forward, out);
    return forward.direction_count;
}

bool propose_only_forward(Finding *finding, const RuleSpec *spec,
                          const char *reason) {
    bool fits = false;
    if (spec->end.goals[BLUE] != far_row(&spec->board, BLUE) &&
        spec->end.goals[RED] != far_row(&spec->board, RED))
        return false;
    for (size_t i = 0; i < spec->move_count && !fits; i++) {
        const MoveSpec *move = &spec->moves[i];
        Text steps = {0};
        const size_t advances = write_advances(move, &steps);
        fits = move_is_used(move) && move->onto & HOLDS_EMPTY && advances > 0 &&
               advances < move->direction_count;
        if (fits)
            propose_in(finding, "move", move->name, "directions",
                       text_string(&steps), reason);
        text_free(&steps);
    }
    return fits;
}

bool propose_captures(Finding *finding, const RuleSpec *spec,
                      const char *reason) {
    for (size_t i = 0; i < spec->move_count && !can_capture(spec); i++) {
        if (move_is_used(&spec->moves[i])) {
            propose_in(finding, "move", spec->moves[i].name, "onto",
                       "empty, enemy", reason);
            return true;
        }
    }
    return false;
}

bool propose_attrition(Finding *finding, const RuleSpec *spec,
                       const char *reason) {
    const unsigned least = (spec->end.min_pieces + smaller_army(spec) + 1) / 2;
    if (!can_capture(spec) || least <= spec->end.min_pieces)
        return false;
    propose_number(finding, "end", "min-pieces", least, reason);
    return true;
}

bool propose_short_first_turn(Finding *finding, const RuleSpec *spec,
                              const char *reason) {
    const TurnSpec *turn = &spec->turn;
    if (turn->moves_by_die || turn->length_count > 1)
        return false;
    const unsigned later = turn->lengths[0] > 1 ? turn->lengths[0] : 2;
    char lengths[24];
    snprintf(lengths, sizeof lengths, "%u, %u", later / 2, later);
    propose(finding, "turn", "moves", lengths, reason);
    return true;
}
