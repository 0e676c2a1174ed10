#include "ai/grid/reason.h"

#include "ai/grid/candidates.h"
#include "grid/english/nouns.h"
#include "grid/notation.h"
#include "grid/traits.h"

#include <math.h>
#include <stdlib.h>

/* For each turn that is tried out; the units are rules_listing_cost()'s. */
enum { MOST_TURN_WORK = 40000, MOST_TURN_ACTIONS = 16 };

enum { MOST_COMPARED = 64, FEW_REPLIES = 6 };

/* What the mover can do in the rest of a turn, whatever luck that takes. */
typedef struct {
    bool is_known; /* every way was tried: so what is not listed cannot be */
    size_t win_count;
    GridAction wins[2]; /* each starts a win, on a different square */
    Bitboard victims;   /* none where pieces are pushed, and so change places */
    unsigned most_taken, work;
} Reach;

typedef struct {
    const Rules *rules;
    const Position *root;
    GridAction first;
    Reach reach;
} Trial;

/* An action, and how the game stands on each side of it. */
typedef struct {
    const Rules *rules;
    const RuleSpec *spec;
    Position before, after;
    Side side;
    bool ends_turn;        /* the rest is known only if it does */
    Reach feared, allowed; /* the opponent's, before and after */
    Reach had, gained;     /* the mover's own */
} Case;

static unsigned count_taken(const Position *before, const Position *after) {
    const Side enemy = other_side(position_mover(before));
    const int taken = count_squares(before->pieces[enemy]) -
                      count_squares(after->pieces[enemy]);
    return taken > 0 ? (unsigned)taken : 0;
}

static void note_result(Trial *trial, const Position *after, Result result) {
    Reach *reach = &trial->reach;
    const Side side = position_mover(trial->root), enemy = other_side(side);
    const unsigned taken = count_taken(trial->root, after);
    if (taken > reach->most_taken)
        reach->most_taken = taken;
    if (taken > 0)
        reach->victims |= trial->root->pieces[enemy] & ~after->pieces[enemy];
    if (result == win_for(side) &&
        (reach->win_count == 0 ||
         (reach->win_count == 1 && reach->wins[0].to != trial->first.to)))
        reach->wins[reach->win_count++] = trial->first;
}

static void try_turn(Trial *trial, const Position *position, unsigned depth) {
    GridActionList list;
    rules_actions(trial->rules, position, &list);
    for (size_t i = 0; i < list.count && trial->reach.is_known; i++) {
        Position after = *position;
        if (depth == 0)
            trial->first = list.actions[i];
        rules_apply(trial->rules, &after, list.actions[i]);
        const Result result = rules_judge(trial->rules, &after, NULL).result;
        note_result(trial, &after, result);
        trial->reach.work += 1 + rules_listing_cost(trial->rules);
        if (trial->reach.work > MOST_TURN_WORK || depth == MOST_TURN_ACTIONS)
            trial->reach.is_known = false;
        else if (!result && after.mover == position->mover)
            try_turn(trial, &after, depth + 1);
    }
}

static Reach reach_from(const Rules *rules, const Position *position) {
    Trial trial = {rules, position, .reach.is_known = true};
    try_turn(&trial, position, 0);
    if (spec_sorts(rules_spec(rules)) & SORT_PUSH)
        trial.reach.victims = 0;
    return trial.reach;
}

static Reach threats_of(const Rules *rules, Position position, Side side) {
    position.mover = (uint8_t)side;
    position = rules_set_up(rules, &position);
    return reach_from(rules, &position);
}

static Case case_of(const Rules *rules, const Position *before,
                    GridAction action) {
    Case at = {rules, rules_spec(rules), *before, *before,
               .side = position_mover(before)};
    rules_apply(rules, &at.after, action);
    at.ends_turn = at.after.mover != at.side &&
                   !is_over(rules_judge(rules, &at.after, NULL));
    if (at.ends_turn) {
        at.feared = threats_of(rules, at.before, other_side(at.side));
        at.allowed = reach_from(rules, &at.after);
        at.had = threats_of(rules, at.before, at.side);
        at.gained = threats_of(rules, at.after, at.side);
    }
    return at;
}

/* Each of these tells whether its reason holds, and if so gives the details. */
typedef bool ReasonTest(const Case *at, Reason *reason);

static bool wins(const Case *at, Reason *reason) {
    return wins_at_once(at->rules, &at->before, reason->advice.action, NULL);
}

static bool forces_win(const Case *at, Reason *reason) {
    reason->count = reason->advice.length;
    return reason->advice.proven == win_for(at->side);
}

static bool threatens(const Case *at, Reason *reason) {
    memcpy(reason->actions, at->gained.wins, sizeof reason->actions);
    return at->gained.win_count > 0 && changes_board(at->gained.wins[0]);
}

static bool makes_two_threats(const Case *at, Reason *reason) {
    return forces_win(at, reason) && threatens(at, reason) &&
           at->gained.win_count == 2 && reason->count <= 3 &&
           reason->actions[0].from != reason->actions[1].from;
}

static bool is_only_action(const Case *at, Reason *reason) {
    (void)reason;
    return rules_count_actions(at->rules, &at->before) == 1;
}

static bool stops_threat(const Case *at, Reason *reason) {
    reason->actions[0] = at->feared.wins[0];
    return at->feared.win_count > 0 && at->allowed.is_known &&
           at->allowed.win_count == 0;
}

static bool is_only_defence(const Case *at, Reason *reason) {
    return reason->advice.others_lose &&
           reason->advice.proven != win_for(other_side(at->side));
}

/* Where every action captures, only the largest is chosen for that. */
static bool is_notable_capture(const Case *at, unsigned count) {
    GridActionList list;
    bool is_largest = true, differs = false;
    rules_actions(at->rules, &at->before, &list);
    for (size_t i = 0; i < list.count; i++) {
        Position other = at->before;
        rules_apply(at->rules, &other, list.actions[i]);
        const unsigned taken = count_taken(&at->before, &other);
        if (taken == 0)
            return true;
        is_largest &= taken <= count;
        differs |= taken != count;
    }
    return is_largest && (differs || list.count <= 2);
}

static bool captures(const Case *at, Reason *reason) {
    reason->count = reason->in_all = count_taken(&at->before, &at->after);
    if (reason->count > 0 && at->after.mover == at->side)
        reason->in_all += reach_from(at->rules, &at->after).most_taken;
    return reason->count > 0 && is_notable_capture(at, reason->count);
}

/* Tells whether a piece leaves one square and stands on the other. */
static bool travels(const Case *at, GridAction action) {
    const Bitboard own = at->after.pieces[at->side];
    return action.kind == GRID_MOVE && !has_square(own, action.from) &&
           has_square(own, action.to);
}

static bool crowns(const Case *at, Reason *reason) {
    const GridAction action = reason->advice.action;
    reason->count = position_kind(&at->after, action.to);
    return travels(at, action) &&
           reason->count != position_kind(&at->before, action.from);
}

static bool saves(const Case *at, Reason *reason) {
    const GridAction action = reason->advice.action;
    Bitboard saved = at->feared.victims;
    if (at->allowed.most_taken > 0)
        saved &=
            travels(at, action) && !has_square(at->allowed.victims, action.to)
                ? square_bit(action.from)
                : 0;
    const bool lost_one = count_squares(at->after.pieces[at->side]) <
                          count_squares(at->before.pieces[at->side]);
    if (!saved || !at->allowed.is_known || lost_one)
        return false;
    reason->squares[0] = take_square(&saved);
    return true;
}

static bool risks_nothing(const Case *at) {
    return at->allowed.is_known && at->allowed.most_taken == 0;
}

static bool attacks(const Case *at, Reason *reason) {
    Bitboard attacked = at->gained.victims & ~at->had.victims;
    while (attacked && reason->count < 2)
        reason->squares[reason->count++] = take_square(&attacked);
    return reason->count > 0 && risks_nothing(at);
}

/* Counts squares as a king would go; GRID_SIZE if either set is empty. */
static unsigned distance_between(Bitboard pieces, Bitboard goals) {
    int least = GRID_SIZE;
    while (pieces) {
        const Square piece = take_square(&pieces);
        for (Bitboard rest = goals; rest;) {
            const Square goal = take_square(&rest);
            const int across = abs(column_of(goal) - column_of(piece));
            const int along = abs(row_of(goal) - row_of(piece));
            const int distance = across > along ? across : along;
            least = distance < least ? distance : least;
        }
    }
    return (unsigned)least;
}

/* Returns the pieces that would count at the goal. */
static Bitboard runners(const Case *at, const Position *position) {
    const unsigned kinds = at->spec->end.goal_kinds;
    return is_some_kinds(at->spec, kinds)
               ? position_pieces(position, at->side, kinds)
               : position->pieces[at->side];
}

static bool nears_goal(const Case *at, Reason *reason) {
    const GridAction action = reason->advice.action;
    if (!at->spec || !travels(at, action))
        return false;
    const Bitboard goals = at->spec->end.goals[at->side];
    reason->count = distance_between(
        runners(at, &at->after) & square_bit(action.to), goals);
    return reason->count < distance_between(runners(at, &at->before), goals);
}

static bool is_safe(const Case *at, Reason *reason) {
    (void)reason;
    GridActionList list;
    size_t risky = 0;
    rules_actions(at->rules, &at->before, &list);
    if (!risks_nothing(at) || list.count > MOST_COMPARED ||
        at->allowed.work > MOST_TURN_WORK / MOST_COMPARED)
        return false;
    for (size_t i = 0; i < list.count; i++) {
        Position other = at->before;
        rules_apply(at->rules, &other, list.actions[i]);
        risky += other.mover != at->side &&
                 reach_from(at->rules, &other).most_taken > 0;
    }
    return 2 * risky > list.count;
}

/* This matters only where pieces are few or hemmed in. */
static bool cramps(const Case *at, Reason *reason) {
    GridActionList list;
    rules_actions(at->rules, &at->after, &list);
    reason->count = (unsigned)list.count;
    if (!at->ends_turn || list.count > FEW_REPLIES ||
        (at->spec && at->spec->turn.must_capture) ||
        !changes_board(list.actions[0]))
        return false;
    size_t roomier = 0;
    rules_actions(at->rules, &at->before, &list);
    for (size_t i = 0; i < list.count && list.count <= MOST_COMPARED; i++) {
        Position other = at->before;
        rules_apply(at->rules, &other, list.actions[i]);
        roomier += other.mover != at->side &&
                   rules_count_actions(at->rules, &other) > reason->count;
    }
    return 2 * roomier > list.count;
}

static bool offers(const Case *at, Reason *reason) {
    GridActionList list;
    rules_actions(at->rules, &at->after, &list);
    if (!at->ends_turn || list.count != 1)
        return false;
    Position next = at->after;
    reason->actions[0] = list.actions[0];
    rules_apply(at->rules, &next, list.actions[0]);
    if (next.mover != at->side || count_taken(&at->after, &next) != 1)
        return false;
    reason->count = reach_from(at->rules, &next).most_taken;
    return reason->count > 0;
}

Reason reason_for(const Rules *rules, const Position *position, Advice advice) {
    static ReasonTest *const TESTS[REASON_COUNT] = {
        [REASON_WINS] = wins,
        [REASON_TWO_THREATS] = makes_two_threats,
        [REASON_FORCES_WIN] = forces_win,
        [REASON_ONLY_ACTION] = is_only_action,
        [REASON_STOPS_THREAT] = stops_threat,
        [REASON_ONLY_DEFENCE] = is_only_defence,
        [REASON_CAPTURES] = captures,
        [REASON_CROWNS] = crowns,
        [REASON_THREATENS] = threatens,
        [REASON_SAVES] = saves,
        [REASON_ATTACKS] = attacks,
        [REASON_NEARS_GOAL] = nears_goal,
        [REASON_SAFE] = is_safe,
        [REASON_CRAMPS] = cramps,
        [REASON_OFFERS] = offers};
    const Case at = case_of(rules_for_search(rules), position, advice.action);
    for (ReasonKind kind = REASON_WINS; kind < REASON_COUNT; kind++) {
        Reason reason = {kind, advice, .side = at.side};
        if (TESTS[kind](&at, &reason))
            return reason;
    }
    return (Reason){REASON_CHANCES, advice, .side = at.side};
}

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
