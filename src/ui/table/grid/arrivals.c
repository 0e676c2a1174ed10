#include "ui/table/grid/arrivals.h"

#include "grid/traits.h"
#include "ui/table/commands.h"

char kind_letter(const RuleSpec *spec, unsigned kind) {
    return (char)(kind == WALL_KIND ? WALL_LETTER : spec->kinds[kind].letter);
}

static unsigned placeable_kinds(const Rules *rules, const Position *position) {
    GridActionList list;
    unsigned kinds = 0;
    rules_actions(rules, position, &list);
    for (size_t i = 0; i < list.count; i++) {
        const GridAction action = list.actions[i];
        if (action.kind == WALL_LETTER)
            kinds |= 1U << WALL_KIND;
        else if (is_placement(action))
            kinds |= 1U << rules_effect(rules, position, action).kind;
    }
    return kinds;
}

/* A kind that was taken from the hand rules out everything else. */
static bool find_arrival(const Rules *rules, const Position *position,
                         bool is_held, GridAction *action) {
    const GridAction wanted = *action;
    if (rules_complete(rules, position, action))
        return !is_held || action->kind == wanted.kind;
    *action = placement('\0', wanted.to);
    return !is_held && rules_complete(rules, position, action);
}

Arrivals table_arrivals(const Table *table) {
    const Rules *rules = rules_for_search(table_game(table)->grid);
    const RuleSpec *spec = rules_spec(rules);
    const Position position = shown_position(table);
    Arrivals found = {0};
    if (!spec || !(sorts_due(spec, &position) & SORT_ARRIVAL) ||
        !person_may_act(table))
        return found;
    found.placeable = placeable_kinds(rules, &position);
    const unsigned held = found.placeable & table->entry.held;
    if (found.placeable)
        found.kind = (unsigned)__builtin_ctz(held ? held : found.placeable);
    for (Bitboard rest = position_area(&position); rest;) {
        const Square square = take_square(&rest);
        GridAction *action = &found.actions[square];
        *action = placement(kind_letter(spec, found.kind), square);
        if (!find_arrival(rules, &position, held != 0, action))
            continue;
        const uint8_t section = rules_effect(rules, &position, *action).section;
        found.squares |= square_bit(square);
        if (spec->moves[section].needs & NEEDS_SUPPORT)
            found.falling |= square_bit(square);
    }
    return found;
}

Square arrival_for(const Arrivals *arrivals, Square square) {
    if (square == NO_SQUARE || has_square(arrivals->squares, square))
        return square;
    Square found = NO_SQUARE;
    for (int row = 0; row < GRID_SIZE; row++) {
        const Square rest = square_at(column_of(square), row);
        if (!has_square(arrivals->falling, rest))
            continue;
        found = rest;
        if (row > row_of(square))
            break;
    }
    return found;
}
