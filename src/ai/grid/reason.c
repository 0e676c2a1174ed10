#include "ai/grid/reason.h"

#include "ai/grid/candidates.h"
#include "grid/engine/bits.h"
#include "grid/traits.h"

#include <string.h>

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
} TurnSearch;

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

static void note_result(TurnSearch *search, const Position *after,
                        Result result) {
    Reach *reach = &search->reach;
    const Side side = position_mover(search->root), enemy = other_side(side);
    const unsigned taken = count_taken(search->root, after);
    if (taken > reach->most_taken)
        reach->most_taken = taken;
    if (taken > 0)
        reach->victims |= search->root->pieces[enemy] & ~after->pieces[enemy];
    if (result == win_for(side) &&
        (reach->win_count == 0 ||
         (reach->win_count == 1 && reach->wins[0].to != search->first.to)))
        reach->wins[reach->win_count++] = search->first;
}

static void try_turn(TurnSearch *search, const Position *position,
                     unsigned depth) {
    GridActionList list;
    rules_actions(search->rules, position, &list);
    for (size_t i = 0; i < list.count && search->reach.is_known; i++) {
        Position after = *position;
        if (depth == 0)
            search->first = list.actions[i];
        rules_apply(search->rules, &after, list.actions[i]);
        const Result result = rules_judge(search->rules, &after, NULL).result;
        note_result(search, &after, result);
        search->reach.work += 1 + rules_listing_cost(search->rules);
        if (search->reach.work > MOST_TURN_WORK || depth == MOST_TURN_ACTIONS)
            search->reach.is_known = false;
        else if (!result && after.mover == position->mover)
            try_turn(search, &after, depth + 1);
    }
}

static Reach reach_from(const Rules *rules, const Position *position) {
    TurnSearch search = {rules, position, .reach.is_known = true};
    try_turn(&search, position, 0);
    if (spec_sorts(rules_spec(rules)) & SORT_PUSH)
        search.reach.victims = 0;
    return search.reach;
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

static bool nears_goal(const Case *at, Reason *reason) {
    const GridAction action = reason->advice.action;
    if (!at->spec || !travels(at, action))
        return false;
    const Bitboard goals = at->spec->end.goals[at->side];
    const Bitboard runner =
        goal_runners(at->spec, &at->after, at->side) & square_bit(action.to);
    const int steps = steps_to(goals, runner, 1);
    reason->count = (unsigned)steps;
    return steps <
           steps_to(goals, goal_runners(at->spec, &at->before, at->side), 1);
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
