#include "grid/english/ending_prose.h"

#include "grid/english/phrases.h"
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

/* Appends "row 8", or "three pieces on row 8". */
static void add_goal(const RuleSpec *spec, Side side, size_t longest,
                     Text *out) {
    const unsigned needed = spec->end.goal_pieces;
    if (needed == ALL_PIECES)
        text_add(out, "every piece");
    else if (needed > 1)
        add_counted(needed, "piece", out);
    text_add(out, needed == 1 ? "" : " on ");
    Text squares = {0};
    add_squares(&spec->board, spec->end.goals[side], needed == 1 ? "or" : "and",
                &squares);
    const bool is_list = isupper((unsigned char)squares.chars[0]) &&
                         strstr(squares.chars, needed == 1 ? " to " : " ");
    if (squares.length > longest)
        text_add(out, "the goal");
    else
        text_addf(out, "%s%s", is_list ? "any of " : "", squares.chars);
    text_free(&squares);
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
    if (spec_has_goal(spec))
        text_add(out, end->goal_pieces == ALL_PIECES
                          ? ". Only the pieces still on the board count, and "
                            "there must be at least one.\n"
                          : ".\n");
}

static void tell_goal(const Finish *finish, Text *out) {
    text_addf(out, "%s %s ", side_name(finish->winner),
              finish->spec->end.goal_pieces == 1 ? "reached" : "has");
    add_goal(finish->spec, finish->winner, LONGEST_GOAL, out);
}

static void state_connected(const RuleSpec *spec, Text *out) {
    if (spec->end.connected)
        text_add(out, "A player wins when all their pieces touch in one group, "
                      "diagonals included. A lone piece is a group.\n");
}

static void tell_connected(const Finish *finish, Text *out) {
    text_addf(out, "%s's pieces are all in one group",
              side_name(finish->winner));
}

static void state_line(const RuleSpec *spec, Text *out) {
    if (spec->end.line)
        text_addf(out,
                  "A player wins with an unbroken line of %s or more pieces "
                  "along a row, column or diagonal.\n",
                  number_word(spec->end.line));
}

static void tell_line(const Finish *finish, Text *out) {
    text_addf(out, "%s has a line of %s", side_name(finish->winner),
              number_word(finish->spec->end.line));
}

static void state_min_pieces(const RuleSpec *spec, Text *out) {
    if (spec->end.min_pieces == 1) {
        text_add(out, "A player who has no pieces left loses.\n");
    } else if (spec->end.min_pieces) {
        text_add(out, "A player who has fewer than ");
        add_counted(spec->end.min_pieces, "piece", out);
        text_add(out, " loses.\n");
    }
}

static void tell_min_pieces(const Finish *finish, Text *out) {
    const Side loser = other_side(finish->winner);
    const int left = count_squares(finish->position->pieces[loser]);
    text_addf(out, "%s has %s", side_name(loser), left ? "only " : "no pieces");
    if (left)
        add_counted((unsigned)left, "piece", out);
    text_add(out, " left");
}

static void state_stuck(const RuleSpec *spec, Text *out) {
    static const char *const FATES[] = {
        [STUCK_LOSE] = "that player loses",
        [STUCK_WIN] = "that player wins",
        [STUCK_DRAW] = "the game is drawn",
        [STUCK_PASS] = "that player passes. If neither can move, whoever has "
                       "more pieces wins, and equal numbers draw"};
    text_addf(out, "If a player cannot move at the start of a turn%s, %s.\n",
              spec_uses_die(spec) ? ", whatever the die might show" : "",
              FATES[spec->end.stuck]);
}

static void tell_stuck(const Finish *finish, Text *out) {
    text_addf(out, "%s cannot move",
              side_name(position_mover(finish->position)));
}

static void tell_most_pieces(const Finish *finish, Text *out) {
    const int blue = count_squares(finish->position->pieces[BLUE]);
    text_addf(out, "Neither side can move, and Blue has %d piece%s to Red's %d",
              blue, plural((size_t)blue),
              count_squares(finish->position->pieces[RED]));
}

static void state_repetitions(const RuleSpec *spec, Text *out) {
    if (!spec->end.repetitions)
        return;
    text_add(out, "The game is drawn once the same board has come up ");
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
    text_addf(out, "%s in which nobody gains or loses a piece.\n",
              spec->end.quiet_turns > 1 ? " in a row (by either player)" : "");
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
    [ENDING_STUCK] = {state_stuck, tell_stuck},
    [ENDING_MOST_PIECES] = {NULL, tell_most_pieces},
    [ENDING_REPETITIONS] = {state_repetitions, tell_repetitions},
    [ENDING_QUIET_TURNS] = {state_quiet_turns, tell_quiet_turns}};

/* A capture or a push can complete the opponent's pattern too. */
static bool both_can_win_at_once(const RuleSpec *spec) {
    const EndSpec *end = &spec->end;
    const bool has_goal = spec_has_goal(spec);
    bool pushes = false;
    for (size_t i = 0; i < spec->move_count; i++)
        pushes |= spec->moves[i].push;
    return end->connected || (has_goal && end->goal_pieces == ALL_PIECES) ||
           (pushes && (has_goal || end->line));
}

void state_endings(const RuleSpec *spec, Text *out) {
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        /* The endings before this one are those that a move brings about. */
        if (ending == ENDING_STUCK && both_can_win_at_once(spec))
            text_add(out, "If a move wins for both players at once, the one "
                          "who made it wins.\n");
        if (PROSE[ending].state)
            PROSE[ending].state(spec, out);
    }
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

void tell_ending(const RuleSpec *spec, const Position *position,
                 Outcome outcome, Text *out) {
    const Finish finish = {spec, position, winner_of(outcome.result)};
    const Ending ending = outcome.ending;
    PROSE[ending].tell(&finish, out);
    cite_ending(&finish, ending == ENDING_MOST_PIECES ? ENDING_STUCK : ending,
                out);
}

static void add_aims(const RuleSpec *spec, Side side, Phrases *aims) {
    const EndSpec *end = &spec->end;
    const char *opponent = side_name(other_side(side));
    if (end->goals[side])
        add_goal(spec, side, LONGEST_GOAL,
                 phrases_add(aims, end->goal_pieces == 1 ? "reach " : "get "));
    if (end->connected)
        phrases_add(aims, "join all your pieces");
    if (end->line && aims->count < MOST_AIMS)
        phrases_add(aims, "make a line of %s", number_word(end->line));
    if (end->stuck == STUCK_PASS && aims->count == 0)
        phrases_add(aims, "end with more pieces");
    else if (end->min_pieces == 1 && aims->count < MOST_AIMS)
        phrases_add(aims, "capture all of %s's pieces", opponent);
    else if (end->min_pieces && aims->count < MOST_AIMS)
        add_counted(end->min_pieces - 1U, "piece",
                    phrases_add(aims, "reduce %s to ", opponent));
    if (end->stuck == STUCK_LOSE && aims->count == 0)
        phrases_add(aims, "leave %s without a move", opponent);
    else if (end->stuck == STUCK_WIN && aims->count < MOST_AIMS)
        phrases_add(aims, "run out of moves");
}

void state_aim(const RuleSpec *spec, Side side, Text *out) {
    Phrases aims = {0};
    add_aims(spec, side, &aims);
    const size_t start = out->length;
    const bool can_win = aims.count > 0;
    phrases_join(&aims, "or", out);
    text_add(out, can_win ? " to win." : "hold out for a draw.");
    capitalise_at(out, start);
}
