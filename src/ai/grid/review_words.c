#include "ai/grid/review_words.h"

#include "grid/english/nouns.h"
#include "grid/notation.h"
#include "grid/traits.h"

#include <math.h>

int rough_percent(double chance) {
    return 5 * (int)fmin(19, fmax(1, round(20 * chance)));
}

/* Only then is it known how many of a win's actions are the winner's. */
static bool turns_are_single(const RuleSpec *spec) {
    return spec && !spec_uses_die(spec) && !any_turn_is_long(&spec->turn) &&
           spec->turn.chain == CHAIN_NO && !following_sections(spec);
}

static void tell_win(const RuleSpec *spec, const Reason *reason, Text *out) {
    const char *enemy = side_name(other_side(reason->side));
    const unsigned own = (reason->count + 1) / 2;
    if (reason->kind == REASON_TWO_THREATS)
        text_addf(out,
                  "It threatens to win in two ways, %s and %s, and %s cannot "
                  "stop both.",
                  grid_action_name(reason->actions[0]).chars,
                  grid_action_name(reason->actions[1]).chars, enemy);
    else if (reason->count == 0)
        text_addf(out, "It forces a win, whatever %s does.", enemy);
    else if (turns_are_single(spec))
        text_addf(out, "It wins within %u move%s, whatever %s does.", own,
                  plural(own), enemy);
    else
        text_addf(out, "It forces a win within %u moves, counting both sides'.",
                  reason->count);
}

static void tell_defence(const Reason *reason, Text *out) {
    const char *enemy = side_name(other_side(reason->side));
    const GridAction threat = reason->actions[0];
    if (is_placement(threat) && threat.to == reason->advice.action.to)
        text_addf(out, "It blocks the square where %s would win", enemy);
    else if (changes_board(threat))
        text_addf(out, "It stops %s's threat to win with %s", enemy,
                  grid_action_name(threat).chars);
    else
        text_addf(out, "It stops %s from winning next turn", enemy);
    text_add(out, reason->advice.others_lose ? ", and every other move loses."
                                             : ".");
}

static void tell_capture(const Reason *reason, Text *out) {
    if (reason->count == 1)
        text_add(out, "It takes a piece");
    else
        text_addf(out, "It takes %u pieces", reason->count);
    if (reason->in_all > reason->count)
        text_addf(out, ", and the turn can go on to take %u in all",
                  reason->in_all);
    text_add(out, ".");
}

static void tell_progress(const Reason *reason, Text *out) {
    if (reason->count == 0)
        text_add(out, "It brings a piece to the goal.");
    else
        text_addf(out, "It takes the lead toward the goal: %u square%s to go.",
                  reason->count, plural(reason->count));
}

static void tell_chances(Advice advice, Text *out) {
    if (advice.proven == RESULT_DRAW)
        text_add(out, "It keeps the draw that best play leads to.");
    else if (advice.proven)
        text_add(out, "It plays on in hope of a slip.");
    else
        text_addf(out, "It keeps the best chances (about %d%%).",
                  rough_percent(advice.chance));
}

static void tell_attack(const Reason *reason, Text *out) {
    if (reason->count == 1)
        text_addf(out, "It attacks the piece on %s.",
                  square_name(reason->squares[0]).chars);
    else
        text_addf(out, "It attacks two pieces, on %s and %s.",
                  square_name(reason->squares[0]).chars,
                  square_name(reason->squares[1]).chars);
}

static void tell_tactic(const Reason *reason, Text *out) {
    const char *enemy = side_name(other_side(reason->side));
    const Notation action = grid_action_name(reason->actions[0]);
    const unsigned count = reason->count;
    if (reason->kind == REASON_THREATENS)
        text_addf(out, "It threatens to win with %s.", action.chars);
    else if (reason->kind == REASON_SAVES)
        text_addf(out, "It saves the piece on %s, which %s could take.",
                  square_name(reason->squares[0]).chars, enemy);
    else if (reason->kind == REASON_ATTACKS)
        tell_attack(reason, out);
    else if (reason->kind == REASON_OFFERS)
        text_addf(out,
                  "It offers a piece, to take %s back after %s's forced %s.",
                  count == 1 ? "one" : "more", enemy, action.chars);
    else if (reason->kind == REASON_SAFE)
        text_addf(out, "It gives %s nothing to take, unlike most moves here.",
                  enemy);
    else if (reason->kind == REASON_CRAMPS)
        text_addf(out, "It leaves %s only %u move%s.", enemy, count,
                  plural(count));
    else
        tell_chances(reason->advice, out);
}

void reason_tell(const Rules *rules, const Reason *reason, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    const ReasonKind kind = reason->kind;
    if (kind == REASON_WINS)
        text_add(out, "It wins at once.");
    else if (kind == REASON_TWO_THREATS || kind == REASON_FORCES_WIN)
        tell_win(spec, reason, out);
    else if (kind == REASON_ONLY_ACTION)
        text_add(out, "It is the only legal move.");
    else if (kind == REASON_STOPS_THREAT)
        tell_defence(reason, out);
    else if (kind == REASON_ONLY_DEFENCE)
        text_add(out, "Every other move loses.");
    else if (kind == REASON_CAPTURES)
        tell_capture(reason, out);
    else if (kind == REASON_CROWNS)
        text_addf(out, "It makes %s.", a_kind(spec, reason->count).chars);
    else if (kind == REASON_NEARS_GOAL)
        tell_progress(reason, out);
    else
        tell_tactic(reason, out);
    if (reason->advice.proven == win_for(other_side(reason->side)))
        text_addf(out, " With best play, though, %s wins.",
                  side_name(other_side(reason->side)));
}

static void tell_loss(const Mistake *mistake, Text *out) {
    const Reason *reply = &mistake->reply;
    text_addf(out, "%s loses", grid_action_name(mistake->played).chars);
    if (mistake->has_reply)
        text_addf(out, ": %s can %s with %s", side_name(reply->side),
                  reply->kind == REASON_WINS ? "win" : "force a win, starting",
                  grid_action_name(reply->advice.action).chars);
    text_add(out, ".");
}

static void tell_slip(const Mistake *mistake, Text *out) {
    const Reason *reply = &mistake->reply, *better = &mistake->better;
    text_addf(out, "%s cut %s's chances from about %d%% to %d%%",
              grid_action_name(mistake->played).chars, side_name(better->side),
              rough_percent(better->advice.chance),
              rough_percent(mistake->chance));
    const bool is_taken = mistake->has_reply && reply->kind == REASON_CAPTURES;
    if (is_taken && reply->in_all == 1)
        text_addf(out, ": %s can take a piece with %s", side_name(reply->side),
                  grid_action_name(reply->advice.action).chars);
    else if (is_taken)
        text_addf(out, ": %s can take %u pieces with %s",
                  side_name(reply->side), reply->in_all,
                  grid_action_name(reply->advice.action).chars);
    else if (mistake->has_reply)
        text_addf(out, ": %s can answer %s", side_name(reply->side),
                  grid_action_name(reply->advice.action).chars);
    text_add(out, ".");
}

void mistake_tell(const Rules *rules, const Mistake *mistake, Text *out) {
    const Reason *better = &mistake->better;
    if (mistake->kind == MISTAKE_MISSED_WIN)
        text_addf(out, "%s missed a win.",
                  grid_action_name(mistake->played).chars);
    else if (mistake->kind == MISTAKE_LOSES)
        tell_loss(mistake, out);
    else
        tell_slip(mistake, out);
    text_addf(out, " Better was %s.",
              grid_action_name(better->advice.action).chars);
    if (better->kind != REASON_CHANCES) {
        text_add(out, " ");
        reason_tell(rules, better, out);
    }
}
