#include "ui/table/grid/duties.h"

#include "grid/traits.h"
#include "referee/referee.h"

static void survey_actions(const Rules *rules, const Position *position,
                           Duties *duties) {
    const RuleSpec *spec = rules_spec(rules);
    GridActionList list;
    rules_actions(rules, position, &list);
    duties->must_place = spec && list.count > 0;
    duties->must_capture = duties->must_place && spec->turn.must_capture;
    for (size_t i = 0; i < list.count; i++) {
        const GridAction action = list.actions[i];
        duties->may_pass |= action.kind == GRID_PASS;
        if (!spec || !changes_board(action)) {
            duties->must_place = duties->must_capture = false;
            continue;
        }
        const MoveEffect effect = rules_effect(rules, position, action);
        duties->must_capture &= effect.removed || effect.converted;
        duties->must_place &= is_placement(action) || effect.wall == action.to;
        if (!is_placement(action))
            duties->capturers |= square_bit(action.from);
    }
    if (!duties->must_capture)
        duties->capturers = 0;
}

/* A copy is listed once, however many pieces could make it. */
static Bitboard copies_from(const Rules *rules, const Position *position,
                            Square from) {
    Bitboard copies = 0;
    for (Bitboard rest = rules_targets(rules, position, from); rest;) {
        GridAction move = {GRID_MOVE, from, take_square(&rest), 0};
        if (rules_complete(rules, position, &move) &&
            rules_effect(rules, position, move).copied)
            copies |= square_bit(move.to);
    }
    return copies;
}

const Duties *duties_in(const Scene *scene) {
    static struct {
        uint64_t rules_revision;
        Position position;
        Duties duties;
    } last;
    const Rules *rules = rules_for_search(scene->record->game.grid);
    const Position *position = &scene_state(scene)->grid;
    if (last.rules_revision == referee_rules_revision() &&
        position_equal(&last.position, position))
        return &last.duties;
    last.rules_revision = referee_rules_revision();
    last.position = *position;
    last.duties = (Duties){0};
    survey_actions(rules, position, &last.duties);
    const bool copies = spec_sorts(rules_spec(rules)) & SORT_COPY;
    for (Bitboard own = position->pieces[position->mover]; copies && own;) {
        const Square from = take_square(&own);
        last.duties.copies[from] = copies_from(rules, position, from);
    }
    return &last.duties;
}
