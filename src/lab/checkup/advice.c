#include "lab/checkup/advice.h"

#include "base/memory.h"
#include "grid/file/directions.h"
#include "grid/file/keys.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "grid/traits.h"
#include "lab/checkup/criteria.h"

#include <stdio.h>
#include <stdlib.h>

enum { QUIET_TURNS_TO_TRY = 60, FEW_CHOICES = 3 };

/* Each returns false if no single line fits. */
typedef bool Remedy(Finding *finding, const RuleSpec *spec,
                    const Trial *competent);

/* Counts the hands too. Returns 0 if one is endless, since no number of pieces
 * is then worth advising. */
static unsigned smaller_army(const RuleSpec *spec) {
    const Position start = spec_start(spec);
    int armies[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++) {
        if (memchr(start.hands[side], ANY_HAND, MAX_KINDS))
            return 0;
        armies[side] =
            count_squares(start.pieces[side]) + position_hand(&start, side);
    }
    return (unsigned)(armies[BLUE] < armies[RED] ? armies[BLUE] : armies[RED]);
}

static bool carries_a_piece(const MoveSpec *move) {
    return move_is_used(move) && !move->from_hand && !move->puts_wall;
}

static bool may_land_on_enemy(const MoveSpec *move) {
    return carries_a_piece(move) && !move->copy && !move->repeat &&
           move->distance != DISTANCE_UNTIL_BLOCKED;
}

/* Where pieces or walls fill the board, the room that is left is an aim. */
static bool has_an_aim(const RuleSpec *spec) {
    const EndSpec *end = &spec->end;
    return spec_has_goal(spec) || end->connected || end->line ||
           end->line_loses || spec_has_captures(spec) ||
           spec_makes_walls(spec) || placed_kinds(spec, BLUE) ||
           placed_kinds(spec, RED);
}

/* A `reason` is a clause that says what the change would do. The proposers that
 * return a bool give false where the change would do nothing for the rules. */
static void propose_in(Finding *finding, const char *name, const char *key,
                       const char *value, const char *reason) {
    const char *section = SECTIONS[key_named(key)->section].word;
    text_addf(&finding->advice, "Try \"%s = %s\" in [%s%s%s]: %s.", key, value,
              section, *name ? " " : "", name, reason);
    text_addf(&finding->change, "%s%s%s.%s=%s", section, *name ? "." : "", name,
              key, value);
}

/* Proposes a `value` for a key of [turn] or [end]. */
static void propose(Finding *finding, const char *key, const char *value,
                    const char *reason) {
    propose_in(finding, "", key, value, reason);
}

static void propose_number(Finding *finding, const char *key, unsigned value,
                           const char *reason) {
    char digits[16];
    snprintf(digits, sizeof digits, "%u", value);
    propose(finding, key, digits, reason);
}

static bool is_playable_with(const CheckupPlan *plan, const char *change) {
    RuleSpec *changed = allocate(1, sizeof *changed);
    Text file = {0}, error = {0};
    spec_write(rules_spec(plan->rules), &file);
    bool is_playable = spec_parse(text_string(&file), "advice", 1,
                                  (Overrides){&change, 1}, changed, &error);
    if (is_playable) {
        Rules *rules = rules_from_spec(changed);
        const Position start = rules_set_up(rules, &plan->start);
        is_playable = !is_over(rules_judge(rules, &start, NULL));
        rules_release(rules);
    }
    text_free(&file);
    text_free(&error);
    free(changed);
    return is_playable;
}

/* Takes back a proposed change under which the game would not load, or would be
 * over at its start, and cuts the advice back to `kept` bytes. Returns true if
 * it did. */
static bool withdraw_if_fatal(Finding *finding, const CheckupPlan *plan,
                              size_t kept) {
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

/* In a race, takes away a move's steps that do not advance. */
static bool propose_only_forward(Finding *finding, const RuleSpec *spec,
                                 const char *reason) {
    bool fits = false;
    if (spec->end.goals[BLUE] != far_row(&spec->board, BLUE) &&
        spec->end.goals[RED] != far_row(&spec->board, RED))
        return false;
    for (size_t i = 0; i < spec->move_count && !fits; i++) {
        const MoveSpec *move = &spec->moves[i];
        Text steps = {0};
        const size_t advances = write_advances(move, &steps);
        fits = carries_a_piece(move) && move->onto & HOLDS_EMPTY &&
               advances > 0 && advances < move->direction_count;
        if (fits)
            propose_in(finding, move->name, "directions", text_string(&steps),
                       reason);
        text_free(&steps);
    }
    return fits;
}

/* Where nothing captures, lets a move land on an enemy. */
static bool propose_captures(Finding *finding, const RuleSpec *spec,
                             const char *reason) {
    for (size_t i = 0; i < spec->move_count && !spec_has_captures(spec); i++) {
        if (may_land_on_enemy(&spec->moves[i])) {
            propose_in(finding, spec->moves[i].name, "onto", "empty, enemy",
                       reason);
            return true;
        }
    }
    return false;
}

/* Where pieces are captured, makes it lose to have fewer of them than now. */
static bool propose_attrition(Finding *finding, const RuleSpec *spec,
                              const char *reason) {
    const unsigned least = (spec->end.min_pieces + smaller_army(spec) + 1) / 2;
    if (!spec_has_captures(spec) || least <= spec->end.min_pieces)
        return false;
    propose_number(finding, "min-pieces", least, reason);
    return true;
}

/* Gives the game's first turn fewer moves than the later ones. */
static bool propose_short_first_turn(Finding *finding, const RuleSpec *spec,
                                     const char *reason) {
    const TurnSpec *turn = &spec->turn;
    if (turn->moves_by_die || turn->length_count > 1)
        return false;
    const unsigned later = turn->lengths[0] > 1 ? turn->lengths[0] : 2;
    char lengths[24];
    snprintf(lengths, sizeof lengths, "%u, %u", later / 2, later);
    propose(finding, "moves", lengths, reason);
    return true;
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
    if (!has_an_aim(spec))
        propose(finding, "goal", "far-row",
                "as it is, there is nothing to play for");
    else if (force_a_decision(finding, spec))
        return true;
    else if (!end->quiet_turns)
        propose_number(finding, "quiet-turns", QUIET_TURNS_TO_TRY,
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
    const Side winner = winner_of(finding->example.outcome.result);
    const char *reason = "the win would take longer, with more to answer it";
    if (ending == ENDING_GOAL && end->goal_pieces != ALL_PIECES &&
        end->goal_kinds == ANY_KIND &&
        end->goal_pieces + 1U < smaller_army(spec) &&
        end->goal_pieces < count_squares(end->goals[winner]))
        propose_number(finding, "goal-pieces", end->goal_pieces + 1U, reason);
    else if (ending == ENDING_LINE &&
             (end->line < spec->board.columns || end->line < spec->board.rows))
        propose_number(finding, "line", end->line + 1U, reason);
    else if (ending == ENDING_MIN_PIECES && end->min_pieces > 1)
        propose_number(finding, "min-pieces", end->min_pieces - 1U, reason);
    return finding->change.length > 0;
}

static bool has_equal_hands(const RuleSpec *spec) {
    const Position start = spec_start(spec);
    return memcmp(start.hands[BLUE], start.hands[RED], MAX_KINDS) == 0;
}

static bool is_even_handed(const RuleSpec *spec) {
    const Position start = spec_start(spec);
    for (unsigned kind = MAN + 1; kind < spec->kind_count; kind++)
        if (count_squares(position_pieces(&start, BLUE, 1U << kind)) !=
            count_squares(position_pieces(&start, RED, 1U << kind)))
            return false;
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].sides[BLUE] != spec->moves[i].sides[RED])
            return false;
    return has_equal_hands(spec) && count_squares(spec->end.goals[BLUE]) ==
                                        count_squares(spec->end.goals[RED]);
}

static bool cure_unbalanced(Finding *finding, const RuleSpec *spec,
                            const Trial *competent) {
    const uint64_t *results = competent->tally.results;
    const Side strong = results[RESULT_BLUE] > results[RESULT_RED] ? BLUE : RED;
    const Side weak = other_side(strong);
    const int extra = count_squares(spec->board.pieces[strong]) -
                      count_squares(spec->board.pieces[weak]);
    if (extra > 0 && has_equal_hands(spec))
        text_addf(&finding->advice,
                  "%s starts with %d more piece%s. Try evening the armies in "
                  "[board].",
                  side_name(strong), extra, plural((size_t)extra));
    else if (!is_even_handed(spec))
        text_addf(&finding->advice,
                  "The sides have different pieces, moves or goals. Try giving "
                  "%s some "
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
        propose(finding, "stuck", "lose",
                "a game that runs out of moves would have a winner");
    else if (ending == ENDING_QUIET_TURNS &&
             quiet_turns < QUIET_TURNS_TO_TRY / 2)
        propose_number(finding, "quiet-turns", QUIET_TURNS_TO_TRY,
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
        propose_number(finding, "die", (spec->turn.die + 1U) / 2,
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
    return !spec_has_goal(spec) && spec->end.min_pieces > 0 &&
           spec_has_captures(spec) &&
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

static void propose_easier(const RuleSpec *spec, Ending ending,
                           Finding *finding) {
    const EndSpec *end = &spec->end;
    if (ending == ENDING_LINE && end->line > 3 &&
        end->line - 1 != end->line_loses)
        propose_number(finding, "line", end->line - 1U,
                       "a shorter line may be within reach");
    else if (ending == ENDING_MIN_PIECES && spec_has_captures(spec) &&
             end->min_pieces + 2U < smaller_army(spec))
        propose_number(finding, "min-pieces",
                       (end->min_pieces + smaller_army(spec)) / 2,
                       "fewer captures would then win");
}

static void advise_on_ending(const CheckupPlan *plan, const ListedRule *rule,
                             Finding *finding) {
    const size_t earlier = finding->advice.length;
    propose_easier(rules_spec(plan->rules), rule->ending, finding);
    if (finding->change.length && !withdraw_if_fatal(finding, plan, earlier))
        return;
    if (rule->ending == ENDING_REPETITIONS ||
        rule->ending == ENDING_QUIET_TURNS)
        text_addf(&finding->advice,
                  "Keep %s if it is a safety net against people who shuffle "
                  "for ever; otherwise delete the line, and the rules are "
                  "shorter.",
                  ending_word(rule->ending));
    else
        text_addf(
            &finding->advice,
            "No game got as far as %s. Delete it, make it easier to reach, "
            "or weaken the ending that comes first.",
            rule->label);
}

static void advise_on_section(const RuleSpec *spec, const ListedRule *rule,
                              Text *advice) {
    const MoveSpec *move = &spec->moves[rule->section];
    if (move->from_hand)
        text_addf(advice,
                  "Check that %s has something to place, and an empty "
                  "square for it",
                  rule->label);
    else
        text_addf(advice,
                  "Check that the steps of %s fit on the board, that its "
                  "\"over\" and \"onto\" can be met",
                  rule->label);
    if (move->kinds != ANY_KIND && !move->from_hand)
        text_add(advice, ", that a piece in its \"for\" is ever in play");
    if (move->needs)
        text_add(advice, ", that what it \"needs\" can happen");
    if (!is_everywhere(&spec->board, move->to[BLUE]) ||
        (!move->from_hand && !is_everywhere(&spec->board, move->from[BLUE])))
        text_add(advice, ", that its zones leave room for it");
    text_add(advice, following_sections(spec) >> rule->section & 1
                         ? ", and that the move which it follows is made."
                         : ", and that no earlier section allows the same "
                           "moves.");
    text_add(advice, " Otherwise delete it.");
}

static const char *const ADVICE_ON_UNUSED[] = {
    [RULE_CAPTURE] = "The pieces never met in the way this capture needs. Try "
                     "more pieces, a smaller board or another kind of capture, "
                     "or drop it.",
    [RULE_HOSTILE] = "No piece was flanked against a hostile square. Try "
                     "squares nearer to the fighting, or drop \"hostile\".",
    [RULE_REPEAT] = "No piece made the move twice in one action. Try more "
                    "directions or pieces, or drop \"repeat\".",
    [RULE_PROMOTION] = "No such piece landed on its \"becomes-on\". Try a "
                       "nearer zone, or drop \"becomes\".",
    [RULE_ROYAL] = "No game ended by the loss of that piece. Check that it "
                   "can be taken before another ending comes, or drop "
                   "\"royal\"."};

static void advise_on(const CheckupPlan *plan, const ListedRule *rule,
                      Finding *finding) {
    if (rule->kind == RULE_ENDING)
        advise_on_ending(plan, rule, finding);
    else if (rule->kind == RULE_SECTION)
        advise_on_section(rules_spec(plan->rules), rule, &finding->advice);
    else if (rule->counter ==
             section_counter(rule->section, USE_CAPTURE + CAPTURE_JUMPED))
        text_add(&finding->advice,
                 "A move can jump a piece only with a \"distance\" of 2 or "
                 "more, and \"enemy\" in its \"over\". Add those, or drop the "
                 "capture.");
    else
        text_add(&finding->advice, ADVICE_ON_UNUSED[rule->kind]);
}

void advise_on_unused(const CheckupPlan *plan, const RuleList *unused,
                      Finding *finding) {
    unsigned advised = 0; /* a bit for each RuleKind */
    for (size_t i = 0; i < unused->count; i++) {
        const ListedRule *rule = &unused->rules[i];
        if (advised >> rule->kind & 1)
            continue;
        text_add(&finding->advice, advised ? " " : "");
        advise_on(plan, rule, finding);
        advised |= 1U << rule->kind;
    }
}
