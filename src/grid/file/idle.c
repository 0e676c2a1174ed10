#include "grid/file/idle.h"

#include "grid/prospects.h"
#include "grid/traits.h"

const char *idle_becomes(const RuleSpec *spec, size_t index) {
    if (kind_can_change(spec, (unsigned)index))
        return NULL;
    return "has no effect: no such piece can land on 'becomes-on'. Check that "
           "zone and the piece's moves.";
}

const char *idle_becomes_on(const RuleSpec *spec, size_t index) {
    if (spec->kinds[index].becomes != NO_KIND)
        return NULL;
    return "has no effect without 'becomes'.";
}

const char *idle_royal(const RuleSpec *spec, size_t index) {
    if (!((royal_kinds(spec, BLUE) | royal_kinds(spec, RED)) >> index & 1))
        return "has no effect: it binds only a side that starts with this kind "
               "on the board. Draw one in [board].";
    if (side_can_lose_royal(spec, BLUE, (unsigned)index) ||
        side_can_lose_royal(spec, RED, (unsigned)index))
        return NULL;
    return "has no effect, since no move of the other side captures. Give one "
           "'captures', or 'enemy' in 'onto'.";
}

static const char *idle_unless_placed(unsigned placed, size_t kind) {
    if (placed >> kind & 1)
        return NULL;
    return "has no effect: no move places from that hand. Add one with 'from = "
           "hand', and this kind in 'for'.";
}

const char *idle_hand(const RuleSpec *spec, size_t index) {
    return idle_unless_placed(
        placed_kinds(spec, BLUE) | placed_kinds(spec, RED), index);
}

const char *idle_blue_hand(const RuleSpec *spec, size_t index) {
    return idle_unless_placed(placed_kinds(spec, BLUE), index);
}

const char *idle_red_hand(const RuleSpec *spec, size_t index) {
    return idle_unless_placed(placed_kinds(spec, RED), index);
}

const char *idle_for(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec->kind_count > 1)
        return NULL;
    return "has no effect while every piece is a man. Add a [piece NAME].";
}

const char *idle_over(const RuleSpec *spec, size_t index) {
    if (move_passes_squares(&spec->moves[index]))
        return NULL;
    return "has no effect: a single step passes over nothing. Raise "
           "'distance'.";
}

const char *idle_jump(const RuleSpec *spec, size_t index) {
    const MoveSpec *move = &spec->moves[index];
    if (!(move->captures & 1U << CAPTURE_JUMPED) ||
        (move_passes_squares(move) && move->over & HOLDS_ENEMY))
        return NULL;
    return "can never jump an enemy. That needs a 'distance' of 2 or more, and "
           "'enemy' in 'over'.";
}

const char *idle_around(const RuleSpec *spec, size_t index) {
    if (spec->moves[index].captures & CAPTURES_LOOKING_AROUND)
        return NULL;
    return "has no effect. It needs 'captures' to be flanked, flanked-line, "
           "between or adjacent.";
}

const char *idle_captured(const RuleSpec *spec, size_t index) {
    if (spec->moves[index].captures)
        return NULL;
    return "has no effect without 'captures': a piece that is landed on is "
           "never converted.";
}

const char *idle_hostile(const RuleSpec *spec, size_t index) {
    if (spec->moves[index].captures & CAPTURES_FLANKING)
        return NULL;
    return "has no effect. It needs 'captures' to be flanked or flanked-line.";
}

const char *idle_needs(const RuleSpec *spec, size_t index) {
    const MoveSpec *move = &spec->moves[index];
    if (!(move->needs & NEEDS_CAPTURE) || move_sorts(move) & SORT_CAPTURE)
        return NULL;
    return "can never be met, since the move takes nothing. Give it "
           "'captures'.";
}

const char *idle_then(const RuleSpec *spec, size_t index) {
    const bool *leads = spec->moves[index].sides;
    const bool *follows = spec->moves[spec->moves[index].then].sides;
    if ((leads[BLUE] && follows[BLUE]) || (leads[RED] && follows[RED]))
        return NULL;
    return "leads to nothing: no side has both moves. Check their 'side'.";
}

const char *idle_die(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_uses_die(spec))
        return NULL;
    return "has no effect until 'moves' or a 'distance' is die.";
}

const char *idle_without_captures(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_has_captures(spec))
        return NULL;
    return "has no effect, since no move captures. Give one 'captures', or "
           "'enemy' in 'onto'.";
}

const char *idle_place_first(const RuleSpec *spec, size_t index) {
    (void)index;
    for (Side side = BLUE; side <= RED; side++)
        if (opening_sorts(spec, side) & SORT_PLACE &&
            opening_sorts(spec, side) & SORT_MOVE)
            return NULL;
    return "has no effect until a side can choose between a move with 'from = "
           "hand' and one without.";
}

const char *idle_without_goal(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_has_goal(spec))
        return NULL;
    return "has no effect without a 'goal'.";
}

const char *idle_goal_for(const RuleSpec *spec, size_t index) {
    const char *reason = idle_without_goal(spec, index);
    return reason ? reason : idle_for(spec, index);
}

#define ENDLESS_HAND(whom)                                                     \
    "can never apply to " whom ": a hand of 'any' is never empty. Give "       \
    "'hand' a number under [piece NAME]."

const char *idle_with_endless_hand(const RuleSpec *spec, size_t index) {
    (void)index;
    const bool for_red = hand_is_endless(spec, RED);
    if (hand_is_endless(spec, BLUE))
        return for_red ? ENDLESS_HAND("either side") : ENDLESS_HAND("Blue");
    return for_red ? ENDLESS_HAND("Red") : NULL;
}

static const char *idle_length(const RuleSpec *spec, int length) {
    if (side_can_make_line(spec, BLUE, length) ||
        side_can_make_line(spec, RED, length))
        return NULL;
    return "can never be met: the board or the armies are too small for it.";
}

const char *idle_line(const RuleSpec *spec, size_t index) {
    (void)index;
    return idle_length(spec, spec->end.line);
}

/* Only a push can make the opponent's line, whose loss is then tested first. */
const char *idle_line_loses(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_sorts(spec) & SORT_PUSH || !spec->end.line ||
        spec->end.line > spec->end.line_loses)
        return idle_length(spec, spec->end.line_loses);
    return "has no effect: such a line also wins, and that comes first. Make "
           "it shorter than 'line'.";
}

const char *idle_min_pieces(const RuleSpec *spec, size_t index) {
    if (side_most_pieces(spec, BLUE, ANY_KIND) < spec->end.min_pieces ||
        side_most_pieces(spec, RED, ANY_KIND) < spec->end.min_pieces)
        return NULL;
    const char *reason = idle_with_endless_hand(spec, index);
    return reason ? reason : idle_without_captures(spec, index);
}
