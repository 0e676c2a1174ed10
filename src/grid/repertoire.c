#include "grid/repertoire.h"

#include "grid/traits.h"

unsigned move_sorts(const MoveSpec *move) {
    if (move->from_hand)
        return move->puts_wall ? SORT_PLACE_WALL : SORT_PLACE_PIECE;
    return SORT_MOVE | (move->copy ? SORT_COPY : 0U) |
           (move->puts_wall ? SORT_SEND_WALL : 0U);
}

static unsigned sorts_among(const RuleSpec *spec, unsigned sections,
                            Side side) {
    unsigned sorts = 0;
    for (size_t i = 0; i < spec->move_count; i++)
        if (sections >> i & 1 && spec->moves[i].sides[side])
            sorts |= move_sorts(&spec->moves[i]);
    return sorts;
}

unsigned side_sorts(const RuleSpec *spec, Side side) {
    return sorts_among(spec, ~0U, side);
}

unsigned spec_sorts(const RuleSpec *spec) {
    return side_sorts(spec, BLUE) | side_sorts(spec, RED);
}

unsigned sections_due(const RuleSpec *spec, const Position *position) {
    return position->follower ? 1U << position->follower
                              : ~following_sections(spec);
}

unsigned sorts_due(const RuleSpec *spec, const Position *position) {
    return sorts_among(spec, sections_due(spec, position),
                       position_mover(position));
}

bool spec_only_places(const RuleSpec *spec) {
    const unsigned sorts = spec_sorts(spec);
    return sorts && !(sorts & SORT_MOVE);
}

unsigned limited_kinds(const RuleSpec *spec, Side side) {
    unsigned kinds = placed_kinds(spec, side);
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].hands[side] == ANY_HAND)
            kinds &= ~(1U << kind);
    return kinds;
}
