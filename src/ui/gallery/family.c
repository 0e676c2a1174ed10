#include "ui/gallery/family.h"

#include "grid/english/step_prose.h"
#include "grid/traits.h"

#include <stdlib.h>

static bool is_about_lines(const RuleSpec *spec) {
    return spec->end.line || spec->end.line_loses || spec->end.connected;
}

static unsigned royals(const RuleSpec *spec) {
    return royal_kinds(spec, BLUE) | royal_kinds(spec, RED);
}

unsigned spec_families(const RuleSpec *spec) {
    unsigned families = spec_has_goal(spec) ? FAMILY_RACES : 0;
    if (is_about_lines(spec))
        families |= FAMILY_LINES;
    if (!families || royals(spec))
        families |= FAMILY_BATTLES;
    return spec_uses_die(spec) ? families | FAMILY_DICE : families;
}

static bool any_move(const RuleSpec *spec, bool (*test)(const MoveSpec *)) {
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]) && test(&spec->moves[i]))
            return true;
    return false;
}

static bool jumps(const MoveSpec *move) {
    return move->captures & 1U << CAPTURE_JUMPED;
}

static bool slides(const MoveSpec *move) {
    return move->distance == DISTANCE_UNTIL_BLOCKED;
}

static bool crowns(const RuleSpec *spec) {
    for (size_t kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].becomes != NO_KIND)
            return true;
    return false;
}

/* `kinds` must not be empty. */
static const char *first_name(const RuleSpec *spec, unsigned kinds) {
    size_t kind = 0;
    while (!(kinds >> kind & 1))
        kind++;
    return spec->kinds[kind].name;
}

static void tell_of_lines(const RuleSpec *spec, Text *out) {
    const EndSpec *end = &spec->end;
    if (end->line && end->line_loses)
        text_addf(out, "Line up %d, not %d", end->line, end->line_loses);
    else if (end->line_loses)
        text_addf(out, "Avoid %d in a row", end->line_loses);
    else if (!end->line)
        text_add(out, "Gather into one");
    else if (spec_sorts(spec) & SORT_SUPPORTED)
        text_add(out, "Drop and line up");
    else if (any_move(spec, slides))
        text_add(out, "Slide and line up");
    else
        text_addf(out, "Get %d in a row", end->line);
}

static const char *race_gist(const RuleSpec *spec) {
    const unsigned sorts = spec_sorts(spec);
    if (!spec->end.goals[BLUE] || !spec->end.goals[RED])
        return "One runs, one hunts";
    if (spec_uses_die(spec))
        return "Race with a die";
    if (spec->end.goal_pieces == ALL_PIECES)
        return "Get them all across";
    if (spec_makes_walls(spec))
        return "Race round walls";
    if (sorts & SORT_PUSH)
        return "Race and shove";
    if (sorts & SORT_FLANK)
        return "Race and trap";
    if (any_move(spec, jumps))
        return "Race and jump";
    if (any_move(spec, move_has_leaps))
        return "Race in leaps";
    return sorts & SORT_CAPTURE ? "Race and capture" : "The plain race";
}

static const char *battle_gist(const RuleSpec *spec) {
    const unsigned sorts = spec_sorts(spec);
    if (spec->end.stuck == STUCK_WIN)
        return "Run out of moves";
    if (spec_makes_walls(spec))
        return "Wall them in";
    if (sorts & SORT_CONVERT)
        return sorts & SORT_COPY ? "Spread and convert" : "Turn them over";
    if (sorts & SORT_PUSH)
        return "Shove them off";
    if (any_move(spec, jumps))
        return crowns(spec) ? "Jump and crown" : "Jump and take";
    if (sorts & SORT_FLANK)
        return "Trap between two";
    if (spec->end.stuck == STUCK_PASS)
        return "End with the most";
    if (sorts & SORT_CAPTURE)
        return any_move(spec, move_may_be_quiet) ? "Take them all"
                                                 : "Every move takes";
    return spec->end.stuck == STUCK_LOSE ? "Have the last move"
                                         : "Keep on the move";
}

void spec_gist(const RuleSpec *spec, Text *out) {
    if (spec_has_goal(spec) && spec->end.goal_kinds != ANY_KIND)
        text_addf(out, "Get the %s home",
                  first_name(spec, spec->end.goal_kinds));
    else if (royals(spec))
        text_addf(out, "Take the %s", first_name(spec, royals(spec)));
    else if (is_about_lines(spec))
        tell_of_lines(spec, out);
    else
        text_add(out,
                 spec_has_goal(spec) ? race_gist(spec) : battle_gist(spec));
}
