#include "grid/english/ending_prose.h"

#include "base/memory.h"
#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/english/zone_prose.h"
#include "grid/file/setting.h"
#include "grid/traits.h"

#include <ctype.h>
#include <string.h>

/* In an aim, which has to fit beside the board. */
enum { LONGEST_GOAL = 24, MOST_AIMS = 2 };

/* A game that has ended. In a draw, `winner` means nothing. */
typedef struct {
    const RuleSpec *spec;
    const Position *position;
    Side winner;
} Finish;

static bool has_hands(const RuleSpec *spec) {
    return spec_sorts(spec) & SORT_PLACE_PIECE;
}

/* Ends a rule that a piece in hand keeps from being met. */
static void state_empty_hand(const RuleSpec *spec, Text *out) {
    if (hand_is_endless(spec, BLUE) || hand_is_endless(spec, RED))
        text_add(out, " The hand must be empty, and an endless one never is.");
    else if (has_hands(spec))
        text_add(out, " The player must have nothing left in hand.");
    text_add(out, "\n");
}

/* Appends "every piece on ", "three kings on ", or nothing if one will do. */
static void add_goal_pieces(const RuleSpec *spec, Text *out) {
    const unsigned needed = spec->end.goal_pieces;
    if (needed == 1)
        return;
    if (needed == ALL_PIECES)
        text_add(out, "every");
    else
        add_number(needed, out);
    const unsigned kinds = spec->end.goal_kinds;
    const bool is_mix = is_some_kinds(spec, kinds) && kinds & (kinds - 1);
    text_add(out, " ");
    add_kinds(spec, kinds, needed == ALL_PIECES ? 1 : needed, out);
    text_add(out,
             is_mix && needed != ALL_PIECES ? ", in any mix, on " : " on ");
}

/* Appends "row 8", "three pieces on row 8" or "a corner with a king". */
static void add_goal(const RuleSpec *spec, Side side, size_t longest,
                     Text *out) {
    const EndSpec *end = &spec->end;
    const bool is_single = end->goal_pieces == 1;
    const bool is_for_kinds = is_single && is_some_kinds(spec, end->goal_kinds);
    add_goal_pieces(spec, out);
    Text squares = {0};
    if (is_for_kinds)
        add_zone(&spec->board, end->goals,
                 (const bool[SIDE_COUNT]){side == BLUE, side == RED}, &squares);
    else
        add_squares(&spec->board, end->goals[side], is_single ? "or" : "and",
                    &squares);
    const bool is_list = isupper((unsigned char)squares.chars[0]) &&
                         strstr(squares.chars, is_single ? " to " : " ");
    if (squares.length > longest)
        text_add(out, "the goal");
    else
        text_addf(out, "%s%s", is_list ? "any of " : "", squares.chars);
    text_free(&squares);
    if (is_for_kinds) {
        text_add(out, " with ");
        add_one_of_kinds(spec, end->goal_kinds, NULL, out);
    }
}

static void add_times(unsigned count, Text *out) {
    if (count == 2)
        text_add(out, "twice");
    else
        add_counted(count, "time", out);
}

static void state_goal(const RuleSpec *spec, Text *out) {
    const EndSpec *end = &spec->end;
    const char *verb = end->goal_pieces == 1 ? "reaching" : "having";
    const bool is_shared = end->goals[BLUE] == end->goals[RED];
    for (Side side = BLUE; side <= (is_shared ? BLUE : RED); side++) {
        if (!end->goals[side])
            continue;
        if (side == RED && end->goals[BLUE])
            text_addf(out, ", and Red by %s ", verb);
        else
            text_addf(out, "%s wins by %s ",
                      is_shared ? "A player" : side_name(side), verb);
        add_goal(spec, side, SIZE_MAX, out);
    }
    if (!spec_has_goal(spec))
        return;
    if (end->goal_pieces != ALL_PIECES) {
        text_add(out, ".\n");
        return;
    }
    text_add(out, ". Only the ");
    add_kinds(spec, end->goal_kinds, 2, out);
    text_add(out, " still on the board count, and there must be at least one.");
    state_empty_hand(spec, out);
}

static void tell_goal(const Finish *finish, Text *out) {
    text_addf(out, "%s %s ", side_name(finish->winner),
              finish->spec->end.goal_pieces == 1 ? "reached" : "has");
    add_goal(finish->spec, finish->winner, LONGEST_GOAL, out);
}

static void state_connected(const RuleSpec *spec, Text *out) {
    if (!spec->end.connected)
        return;
    text_add(out, "A player wins when all their pieces touch in one group, "
                  "diagonals included. A lone piece is a group.");
    state_empty_hand(spec, out);
}

static void tell_connected(const Finish *finish, Text *out) {
    text_addf(out, "%s's pieces are all in one group",
              side_name(finish->winner));
}

static void state_line(const RuleSpec *spec, Text *out) {
    if (spec->end.line)
        text_addf(out,
                  "A player wins with an unbroken line of %s or more of their "
                  "own pieces along a row, column or diagonal.\n",
                  number_word(spec->end.line));
}

static void tell_line(const Finish *finish, Text *out) {
    text_addf(out, "%s has a line of %s", side_name(finish->winner),
              number_word(finish->spec->end.line));
}

static void state_line_loses(const RuleSpec *spec, Text *out) {
    if (spec->end.line_loses)
        text_addf(out,
                  "A player loses with an unbroken line of %s or more of their "
                  "own pieces along a row, column or diagonal.\n",
                  number_word(spec->end.line_loses));
}

static void tell_line_loses(const Finish *finish, Text *out) {
    text_addf(out, "%s has a line of %s, which loses",
              side_name(other_side(finish->winner)),
              number_word(finish->spec->end.line_loses));
}

static void state_min_pieces(const RuleSpec *spec, Text *out) {
    if (!spec->end.min_pieces)
        return;
    if (spec->end.min_pieces == 1) {
        text_add(out, "A player who has no pieces left");
    } else {
        text_add(out, "A player who has fewer than ");
        add_counted(spec->end.min_pieces, "piece", out);
    }
    text_addf(out, "%s loses.\n",
              has_hands(spec) ? ", counting those in hand," : "");
}

static void tell_min_pieces(const Finish *finish, Text *out) {
    const Side loser = other_side(finish->winner);
    const int left = count_squares(finish->position->pieces[loser]) +
                     position_hand(finish->position, loser);
    text_addf(out, "%s has %s", side_name(loser), left ? "only " : "no pieces");
    if (left)
        add_counted((unsigned)left, "piece", out);
    text_add(out, " left");
}

static void state_royal(const RuleSpec *spec, Text *out) {
    for (unsigned kind = 0; kind < spec->kind_count; kind++) {
        const bool blue = royal_kinds(spec, BLUE) >> kind & 1;
        const bool red = royal_kinds(spec, RED) >> kind & 1;
        if (!blue && !red)
            continue;
        text_addf(out, "%s loses on having no %s left on the board",
                  blue && red ? "A player" : side_name(blue ? BLUE : RED),
                  kind_noun(spec, kind, 1).chars);
        if (spec->kinds[kind].becomes != NO_KIND)
            text_addf(out, ", even because the last has become %s",
                      a_kind(spec, spec->kinds[kind].becomes).chars);
        text_add(out, ".\n");
    }
}

static void tell_royal(const Finish *finish, Text *out) {
    const Side loser = other_side(finish->winner);
    unsigned lost = 0;
    for (unsigned kind = 0; kind < finish->spec->kind_count; kind++)
        if (royal_kinds(finish->spec, loser) >> kind & 1 &&
            !position_pieces(finish->position, loser, 1U << kind))
            lost = kind;
    text_addf(out, "%s has no %s left on the board (royal = yes).",
              side_name(loser), kind_noun(finish->spec, lost, 1).chars);
}

/* Returns what a player who is stuck cannot do. */
static const char *acting(const RuleSpec *spec) {
    if (!spec_only_places(spec))
        return "move";
    return spec_sorts(spec) & SORT_PLACE_WALL ? "place anything"
                                              : "place a piece";
}

static void state_stuck(const RuleSpec *spec, Text *out) {
    static const char *const FATES[] = {[STUCK_LOSE] = "that player loses",
                                        [STUCK_WIN] = "that player wins",
                                        [STUCK_DRAW] = "the game is drawn",
                                        [STUCK_PASS] = "that player passes"};
    text_addf(out, "If a player cannot %s at the start of a turn%s, %s.",
              acting(spec),
              spec_uses_die(spec) ? ", whatever the die might show" : "",
              FATES[spec->end.stuck]);
    if (spec->end.stuck == STUCK_PASS)
        text_addf(out,
                  " If neither can %s, whoever has more pieces%s wins, and "
                  "equal numbers draw.",
                  acting(spec), has_hands(spec) ? " on the board" : "");
    text_add(out, "\n");
}

static bool is_filled(const Finish *finish) {
    return spec_only_places(finish->spec) && !position_empty(finish->position);
}

static void tell_stuck(const Finish *finish, Text *out) {
    const Side side = position_mover(finish->position);
    if (!finish->position->pieces[side] && finish->spec->board.pieces[side] &&
        !(side_sorts(finish->spec, side) & SORT_PLACE)) {
        text_addf(out, "%s has no pieces left", side_name(side));
        return;
    }
    text_addf(out, "%s%s cannot %s",
              is_filled(finish) ? "The board is full, so " : "",
              side_name(side), acting(finish->spec));
}

static void tell_most_pieces(const Finish *finish, Text *out) {
    const int blue = count_squares(finish->position->pieces[BLUE]);
    if (is_filled(finish))
        text_add(out, "The board is full");
    else
        text_addf(out, "Neither side can %s", acting(finish->spec));
    text_addf(out, ", and Blue has %d piece%s to Red's %d", blue,
              plural((size_t)blue),
              count_squares(finish->position->pieces[RED]));
}

static void state_repetitions(const RuleSpec *spec, Text *out) {
    if (!spec->end.repetitions)
        return;
    text_addf(out, "The game is drawn once the same board%s has come up ",
              limited_kinds(spec, BLUE) || limited_kinds(spec, RED)
                  ? ", with the same hands,"
                  : "");
    add_times(spec->end.repetitions, out);
    text_add(out, " at the start of the same player's turn.\n");
}

static void tell_repetitions(const Finish *finish, Text *out) {
    text_add(out, "The same position came up ");
    add_times(finish->spec->end.repetitions, out);
}

static void state_quiet_turns(const RuleSpec *spec, Text *out) {
    if (!spec->end.quiet_turns)
        return;
    text_add(out, "The game is drawn after ");
    add_counted(spec->end.quiet_turns, "turn", out);
    text_addf(out, "%s in which nobody gains or loses a piece%s.\n",
              spec->end.quiet_turns > 1 ? " in a row (by either player)" : "",
              has_hands(spec) ? ". Placing one counts as a gain" : "");
}

static void tell_quiet_turns(const Finish *finish, Text *out) {
    text_add(out, "Nobody gained or lost a piece for ");
    add_counted(finish->spec->end.quiet_turns, "turn", out);
}

/* `state` gives the rule, if the game has it; `tell` says what happened. */
static const struct {
    void (*state)(const RuleSpec *spec, Text *out);
    void (*tell)(const Finish *finish, Text *out);
} PROSE[ENDING_COUNT] = {
    [ENDING_GOAL] = {state_goal, tell_goal},
    [ENDING_CONNECTED] = {state_connected, tell_connected},
    [ENDING_LINE] = {state_line, tell_line},
    [ENDING_MIN_PIECES] = {state_min_pieces, tell_min_pieces},
    [ENDING_ROYAL] = {state_royal, tell_royal},
    [ENDING_LINE_LOSES] = {state_line_loses, tell_line_loses},
    [ENDING_STUCK] = {state_stuck, tell_stuck},
    [ENDING_MOST_PIECES] = {NULL, tell_most_pieces},
    [ENDING_REPETITIONS] = {state_repetitions, tell_repetitions},
    [ENDING_QUIET_TURNS] = {state_quiet_turns, tell_quiet_turns}};

/* A capture or a push can complete the opponent's pattern too. */
static bool both_can_win_at_once(const RuleSpec *spec) {
    const EndSpec *end = &spec->end;
    const bool has_goal = spec_has_goal(spec);
    return end->connected || (has_goal && end->goal_pieces == ALL_PIECES) ||
           (spec_sorts(spec) & SORT_PUSH && (has_goal || end->line));
}

static bool can_lose_by_own_move(const RuleSpec *spec) {
    const unsigned royal = royal_kinds(spec, BLUE) | royal_kinds(spec, RED);
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (royal >> kind & 1 && spec->kinds[kind].becomes != NO_KIND)
            return true;
    return spec->end.line_loses;
}

/* What "reaching" and "winning" do not say by themselves. */
static void state_fine_points(const RuleSpec *spec, Text *out) {
    const EndSpec *end = &spec->end;
    const unsigned sorts = spec_sorts(spec);
    const bool has_long_turns = any_turn_is_long(&spec->turn) ||
                                spec->turn.chain != CHAIN_NO ||
                                following_sections(spec);
    if (has_long_turns &&
        (spec_has_goal(spec) || end->connected || end->line || end->line_loses))
        text_add(out, "A win or loss counts at once, even in the middle of a "
                      "turn.\n");
    Phrases ways = {0};
    if (spec_has_goal(spec) && sorts & SORT_PLACE_PIECE)
        phrases_add(&ways, "is placed there");
    if (spec_has_goal(spec) && sorts & SORT_PUSH)
        phrases_add(&ways, "is pushed there");
    if (spec_has_goal(spec) && sorts & SORT_CONVERT)
        phrases_add(&ways, "changes sides there");
    if (ways.count > 0) {
        text_add(out, "A piece also counts on its goal if it ");
        phrases_join(&ways, "or", out);
        text_add(out, ".\n");
    }
}

void state_endings(const RuleSpec *spec, Text *out) {
    static const Ending AFTER_MOVES[] = {ENDING_GOAL,  ENDING_CONNECTED,
                                         ENDING_LINE,  ENDING_MIN_PIECES,
                                         ENDING_ROYAL, ENDING_LINE_LOSES};
    static const Ending BEFORE_TURNS[] = {ENDING_STUCK, ENDING_REPETITIONS,
                                          ENDING_QUIET_TURNS};
    for (size_t i = 0; i < COUNT_OF(AFTER_MOVES); i++)
        PROSE[AFTER_MOVES[i]].state(spec, out);
    state_fine_points(spec, out);
    if (can_lose_by_own_move(spec))
        text_addf(out,
                  "If a %s would both win and lose at once, the player who "
                  "made it wins.\n",
                  action_noun(spec));
    else if (both_can_win_at_once(spec))
        text_addf(out,
                  "If a %s wins for both players at once, the one who made it "
                  "wins.\n",
                  action_noun(spec));
    for (size_t i = 0; i < COUNT_OF(BEFORE_TURNS); i++)
        PROSE[BEFORE_TURNS[i]].state(spec, out);
}

/* Cites the ending's first key, and any others that a file has changed. */
static void cite_ending(const Finish *finish, Ending ending, Text *out) {
    const RuleSpec *spec = finish->spec;
    const size_t start = out->length;
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        const bool is_first = out->length == start;
        if (key->ending != ending || key->sides > FOR_BOTH ||
            (!is_first && setting_is_default(spec, 0, key)))
            continue;
        text_add(out, is_first ? " (" : "; ");
        setting_write(spec, 0, setting_key_for(spec, 0, key, finish->winner),
                      out);
    }
    text_add(out, ").");
}

void tell_finish(const RuleSpec *spec, const Position *position,
                 Outcome outcome, Text *out) {
    const Finish finish = {spec, position, winner_of(outcome.result)};
    const Ending ending = outcome.ending;
    PROSE[ending].tell(&finish, out);
    if (ending != ENDING_ROYAL) /* whose key is not in [end] */
        cite_ending(&finish,
                    ending == ENDING_MOST_PIECES ? ENDING_STUCK : ending, out);
}

static void add_royal_aims(const RuleSpec *spec, Side opponent, Phrases *aims) {
    const Position start = full_board(&spec->board);
    for (unsigned kind = 0; kind < spec->kind_count; kind++) {
        const size_t count = (size_t)count_squares(
            position_pieces(&start, opponent, 1U << kind));
        if (royal_kinds(spec, opponent) >> kind & 1 && aims->count < MOST_AIMS)
            phrases_add(aims, "capture %s%s's %s", count > 1 ? "all of " : "",
                        side_name(opponent),
                        kind_noun(spec, kind, count).chars);
    }
}

/* The wins that come of where a side's own pieces stand. */
static void add_own_aims(const RuleSpec *spec, Side side, Phrases *aims) {
    const EndSpec *end = &spec->end;
    const bool is_endless = hand_is_endless(spec, side);
    if (end->goals[side] && !(is_endless && end->goal_pieces == ALL_PIECES))
        add_goal(spec, side, LONGEST_GOAL,
                 phrases_add(aims, end->goal_pieces == 1 ? "reach " : "get "));
    if (end->connected && !is_endless)
        phrases_add(aims, "join all your pieces");
    if (end->line && aims->count < MOST_AIMS)
        phrases_add(aims, "make a line of %s", number_word(end->line));
}

static void add_aims(const RuleSpec *spec, Side side, Phrases *aims) {
    const EndSpec *end = &spec->end;
    const char *opponent = side_name(other_side(side));
    const unsigned fewest =
        hand_is_endless(spec, other_side(side)) ? 0 : end->min_pieces;
    add_own_aims(spec, side, aims);
    if (side_can_capture(spec, side))
        add_royal_aims(spec, other_side(side), aims);
    if (end->stuck == STUCK_PASS && aims->count == 0)
        phrases_add(aims, "end with more pieces");
    else if (fewest == 1 && aims->count < MOST_AIMS)
        phrases_add(aims, "capture all of %s's pieces", opponent);
    else if (fewest && aims->count < MOST_AIMS)
        add_counted(fewest - 1, "piece",
                    phrases_add(aims, "reduce %s to ", opponent));
    if (end->stuck == STUCK_LOSE && aims->count == 0)
        phrases_add(aims, "leave %s without a %s", opponent, action_noun(spec));
    else if (end->stuck == STUCK_WIN && aims->count < MOST_AIMS)
        phrases_add(aims, "run out of %ss", action_noun(spec));
}

void state_aim(const RuleSpec *spec, Side side, Text *out) {
    Phrases aims = {0};
    add_aims(spec, side, &aims);
    const bool can_win = aims.count > 0;
    const unsigned losing = spec->end.line_loses;
    /* At the end it would be misread, as in "without a move to win". */
    text_add(out, can_win ? "To win, " : "");
    phrases_join(&aims, "or", out);
    if (can_win && losing)
        text_addf(out, ". A line of %s loses.", number_word(losing));
    else if (losing)
        text_addf(out, "The first to make a line of %s loses.",
                  number_word(losing));
    else
        text_add(out, can_win ? "." : "Hold out for a draw.");
}
