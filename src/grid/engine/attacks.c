#include "grid/engine/attacks.h"

#include "base/memory.h"

#include <stdlib.h>

static void add_section(AttackTable *table, const RuleSpec *spec,
                        const MoveSpec *move, Side side) {
    MoveTable *moves = move_table_of_slides(spec, move, side);
    for (unsigned kinds = move_kinds(spec, move); kinds; kinds &= kinds - 1)
        for (size_t i = 0; i < moves->slide_count; i++) {
            table->slides = reserve(table->slides, &table->capacity,
                                    table->count + 1, sizeof(Slides));
            table->slides[table->count] = moves->slides[i];
            table->slides[table->count++].scope.kinds = kinds & -kinds;
        }
    move_table_free(moves);
    free(moves);
}

AttackTable attack_table_compile(const RuleSpec *spec, Side side) {
    AttackTable table = {0};
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->sides[side] && move->onto & HOLDS_ENEMY && !move->push &&
            move->distance != DISTANCE_LINE &&
            !(following_sections(spec) >> i & 1))
            add_section(&table, spec, move, side);
    }
    return table;
}
