#include "lab/checkup/advice.h"

#include "lab/checkup/change.h"
#include "lab/checkup/criteria.h"

enum { QUIET_TURNS_TO_TRY = 60, LONGEST_LINE = 8, FEW_CHOICES = 3 };

/* Each returns false if no single line fits. */
typedef bool Remedy(Finding *finding, const RuleSpec *spec,
                    const Trial *competent);

static bool has_goal(const RuleSpec *spec) {
    return spec->end.goals[BLUE] || spec->end.goals[RED];
}

/* What makes a side win sooner, without calling anything a draw. */
static bool force_a_decision(Finding *finding, const RuleSpec *spec) {
    return propose_only_forward(finding, spec,
                                "if every move advances, nobody can wait") ||
           propose_attrition(finding, spec,
                             "a lead in captures would be enough to win") ||
           propose_captures(finding, spec,
                            "pieces in the way could then be taken");
}

static bool cure_stalls(Finding *finding, const RuleSpec *spec,
                        const Trial *competent) {
    (void)competent;
    const EndSpec *end = &spec->end;
    if (!has_goal(spec) && !end->connected && !end->line && !can_capture(spec))
        propose(finding, "end", "goal", "far-row",
                "as it is, there is nothing to play for");
    else if (force_a_decision(finding, spec))
        return true;
    else if (!end->quiet_turns)
        propose_number(finding, "end", "quiet-turns", QUIET_TURNS_TO_TRY,
                       "a game that goes nowhere would at least end");
    return finding->change.length > 0;
}

static bool cure_fortress(Finding *finding, const RuleSpec *spec,
                          const Trial *competent) {
    (void)competent;
    return propose_captures(finding, spec, "the guards could then be taken") ||
           propose_only_forward(finding, spec,
                                "without moves to spare, the guards must "
                                "sooner or later leave") ||
           propose_attrition(finding, spec,
                             "a side that only guards would lose on pieces");
}

static bool cure_mirror(Finding *finding, const RuleSpec *spec,
                        const Trial *competent) {
    (void)competent;
    return propose_short_first_turn(
        finding, spec,
        "a turn that is longer than the one before cannot be a copy");
}

static bool cure_forced_win(Finding *finding, const RuleSpec *spec,
                            const Trial *competent) {
    (void)competent;
    const EndSpec *end = &spec->end;
    const Ending ending = finding->example.outcome.ending;
    const char *reason = "the win would take longer, with more to answer it";
    if (ending == ENDING_GOAL && end->goal_pieces != ALL_PIECES &&
        end->goal_pieces + 1U < smaller_army(spec) &&
        end->goal_pieces < count_squares(end->goals[BLUE]))
        propose_number(finding, "end", "goal-pieces", end->goal_pieces + 1U,
                       reason);
    else if (ending == ENDING_LINE && end->line < LONGEST_LINE)
        propose_number(finding, "end", "line", end->line + 1U, reason);
    else if (ending == ENDING_MIN_PIECES && end->min_pieces > 1)
        propose_number(finding, "end", "min-pieces", end->min_pieces - 1U,
                       reason);
    return finding->change.length > 0;
}

static bool is_even_handed(const RuleSpec *spec) {
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].sides[BLUE] != spec->moves[i].sides[RED])
            return false;
    return count_squares(spec->end.goals[BLUE]) ==
           count_squares(spec->end.goals[RED]);
}

static bool cure_unbalanced(Finding *finding, const RuleSpec *spec,
                            const Trial *competent) {
    const uint64_t *results = competent->tally.results;
    const Side strong = results[RESULT_BLUE] > results[RESULT_RED] ? BLUE : RED;
    const Side weak = other_side(strong);
    const int extra = count_squares(spec->board.pieces[strong]) -
                      count_squares(spec->board.pieces[weak]);
    if (extra > 0)
        text_addf(&finding->advice,
                  "%s starts with %d more piece%s. Try evening the armies in "
                  "[board].",
                  side_name(strong), extra, plural((size_t)extra));
    else if (!is_even_handed(spec))
        text_addf(&finding->advice,
                  "The sides have different moves or goals. Try giving %s some "
                  "of what %s has, or more pieces.",
                  side_name(weak), side_name(strong));
    else if (spec->turn.first == strong)
        return propose_short_first_turn(
            finding, spec, "each side in turn would be one move ahead");
    else
        return propose_captures(finding, spec,
                                "having to move first would hurt less if a "
                                "piece in the way could be taken");
    return finding->advice.length > 0;
}

static bool cure_drawish(Finding *finding, const RuleSpec *spec,
                         const Trial *competent) {
    const Ending ending = finding->example.outcome.ending;
    const uint32_t quiet_turns = spec->end.quiet_turns;
    (void)competent;
    if (ending == ENDING_STUCK || ending == ENDING_MOST_PIECES)
        propose(finding, "end", "stuck", "lose",
                "a game that runs out of moves would have a winner");
    else if (ending == ENDING_QUIET_TURNS &&
             quiet_turns < QUIET_TURNS_TO_TRY / 2)
        propose_number(finding, "end", "quiet-turns", QUIET_TURNS_TO_TRY,
                       "a slow plan would have time to work");
    else
        return force_a_decision(finding, spec);
    return true;
}

static bool cure_shallow(Finding *finding, const RuleSpec *spec,
                         const Trial *competent) {
    const Notes *notes = &competent->notes;
    if (favours(&competent->tally, BLUE) || favours(&competent->tally, RED)) {
        text_add(&finding->advice, "Even the sides first: as it is, the seat "
                                   "counts for more than the play.");
        return true;
    }
    if (notes->choices < FEW_CHOICES * notes->decisions) {
        text_add(&finding->advice,
                 "There is hardly anything to choose between. Try more "
                 "directions, more pieces or a wider board.");
        return true;
    }
    if (spec_uses_die(spec) && spec->turn.die > 2) {
        propose_number(finding, "turn", "die", (spec->turn.die + 1U) / 2,
                       "one roll would decide less");
        return true;
    }
    return propose_captures(finding, spec,
                            "the sides would have threats to see coming");
}

static const struct {
    Remedy *remedy;
    const char *otherwise;
} CURES[FINDING_KIND_COUNT] = {
    [FINDING_STALLS] = {cure_stalls,
                        "Make every move use something up, such as distance or "
                        "pieces, or add an easier way to win. If the game is "
                        "meant to be long, allow the lab more moves."},
    [FINDING_FORTRESS] = {cure_fortress,
                          "Try a way to take or dislodge the guards, a goal "
                          "too wide to fill, or no moves to wait with."},
    [FINDING_MIRROR] = {cure_mirror,
                        "Break the symmetry: try a starting board that differs "
                        "between the sides, or one with a centre square that "
                        "only one of them can take."},
    [FINDING_FORCED_WIN] = {cure_forced_win,
                            "Try a larger board or more pieces, or start the "
                            "sides farther from their aims."},
    [FINDING_UNBALANCED] = {cure_unbalanced,
                            "Try starting the weaker side nearer to its aim, "
                            "or with one more piece."},
    [FINDING_DRAWISH] = {cure_drawish,
                         "Try a second way to win, or give the drawn ending to "
                         "one side: to whoever has more pieces, say."},
    [FINDING_SHALLOW] = {cure_shallow,
                         "Try a larger board, or more ways for the sides to "
                         "get in each other's way."}};

static bool saw_a_capture(const Trial *trial) {
    for (size_t i = 0; i < SQUARE_COUNT; i++)
        if (trial->notes.captures[i])
            return true;
    return false;
}

/* No change to the count of pieces helps where even random players take none.
 */
static bool sides_never_meet(const Checkup *checkup, const RuleSpec *spec) {
    return !has_goal(spec) && spec->end.min_pieces > 0 && can_capture(spec) &&
           !saw_a_capture(&checkup->evidence.random) &&
           !saw_a_capture(main_trial(checkup));
}

void advise(const Checkup *checkup, Finding *finding) {
    const RuleSpec *spec = rules_spec(checkup->plan.rules);
    const bool lacks_winner =
        finding->kind == FINDING_STALLS || finding->kind == FINDING_DRAWISH;
    if (spec && lacks_winner && sides_never_meet(checkup, spec))
        text_add(&finding->advice,
                 "No piece was ever taken. Check that the sides can reach each "
                 "other: a diagonal step, for one, never leaves its colour.");
    else if (!spec ||
             !CURES[finding->kind].remedy(finding, spec, main_trial(checkup)) ||
             withdraw_if_fatal(finding, &checkup->plan, 0))
        text_add(&finding->advice, CURES[finding->kind].otherwise);
}
