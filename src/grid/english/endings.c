#include "grid/english/endings.h"

#include "grid/english/describe.h"
#include "grid/english/phrases.h"
#include "grid/file/setting.h"

#include <ctype.h>
#include <string.h>

/* In an aim, which has to fit beside the board. */
enum { LONGEST_GOAL = 24, MOST_AIMS = 2 };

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

static void describe_goals(const RuleSpec *spec, Text *out) {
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
    if (end->goals[BLUE] || end->goals[RED])
        text_add(out, end->goal_pieces == ALL_PIECES
                          ? ". Only the pieces still on the board count, and "
                            "there must be at least one.\n"
                          : ".\n");
}

/* A capture or a push can complete the opponent's pattern too. */
static bool both_can_win_at_once(const RuleSpec *spec) {
    const EndSpec *end = &spec->end;
    const bool has_goal = end->goals[BLUE] || end->goals[RED];
    bool pushes = false;
    for (size_t i = 0; i < spec->move_count; i++)
        pushes |= spec->moves[i].push;
    return end->connected || (has_goal && end->goal_pieces == ALL_PIECES) ||
           (pushes && (has_goal || end->line));
}

static void describe_wins(const RuleSpec *spec, Text *out) {
    const EndSpec *end = &spec->end;
    describe_goals(spec, out);
    if (end->connected)
        text_add(out, "A player wins when all their pieces touch in one group, "
                      "diagonals included. A lone piece is a group.\n");
    if (end->line)
        text_addf(out,
                  "A player wins with an unbroken line of %s or more pieces "
                  "along a row, column or diagonal.\n",
                  number_word(end->line));
    if (end->min_pieces == 1) {
        text_add(out, "A player who has no pieces left loses.\n");
    } else if (end->min_pieces) {
        text_add(out, "A player who has fewer than ");
        add_counted(end->min_pieces, "piece", out);
        text_add(out, " loses.\n");
    }
    if (both_can_win_at_once(spec))
        text_add(out, "If a move wins for both players at once, the one who "
                      "made it wins.\n");
}

void describe_endings(const RuleSpec *spec, Text *out) {
    static const char *const IF_STUCK[] = {[STUCK_LOSE] = "that player loses",
                                           [STUCK_WIN] = "that player wins",
                                           [STUCK_DRAW] = "the game is drawn",
                                           [STUCK_PASS] = "that player passes"};
    const EndSpec *end = &spec->end;
    describe_wins(spec, out);
    text_addf(out, "If a player cannot move at the start of a turn%s, %s.",
              spec_uses_die(spec) ? ", whatever the die might show" : "",
              IF_STUCK[end->stuck]);
    if (end->stuck == STUCK_PASS)
        text_add(out, " If neither can move, whoever has more pieces wins, and "
                      "equal numbers draw.");
    text_add(out, "\n");
    if (end->repetitions) {
        text_add(out, "The game is drawn once the same board has come up ");
        add_times(end->repetitions, out);
        text_add(out, " at the start of the same player's turn.\n");
    }
    if (end->quiet_turns) {
        text_add(out, "The game is drawn after ");
        add_counted(end->quiet_turns, "turn", out);
        text_addf(out, "%s in which nobody gains or loses a piece.\n",
                  end->quiet_turns > 1 ? " in a row (by either player)" : "");
    }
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

void describe_aim(const Rules *rules, Side side, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    if (!spec) {
        text_add(out, "See the rules for how to win.");
        return;
    }
    Phrases aims = {0};
    add_aims(spec, side, &aims);
    const size_t start = out->length;
    const bool can_win = aims.count > 0;
    phrases_join(&aims, "or", out);
    text_add(out, can_win ? " to win." : "hold out for a draw.");
    capitalise_at(out, start);
}

static void add_rule(const RuleSpec *spec, KeyId key, Text *out) {
    text_add(out, " (");
    setting_write(spec, 0, key, out);
    if (is_goal(key) && spec->end.goal_pieces != 1) {
        text_add(out, "; ");
        setting_write(spec, 0, KEY_GOAL_PIECES, out);
    }
    text_add(out, ").");
}

/* These return the key of the rule that they tell of. */
static KeyId tell_win(const RuleSpec *spec, const Position *position,
                      Outcome outcome, Text *out) {
    const Side winner = winner_of(outcome.result), loser = other_side(winner);
    if (outcome.ending == ENDING_CONNECTED) {
        text_addf(out, "%s's pieces are all in one group", side_name(winner));
        return KEY_CONNECTED;
    }
    if (outcome.ending == ENDING_LINE) {
        text_addf(out, "%s has a line of %s", side_name(winner),
                  number_word(spec->end.line));
        return KEY_LINE;
    }
    if (outcome.ending == ENDING_MIN_PIECES) {
        const unsigned left = (unsigned)count_squares(position->pieces[loser]);
        text_addf(out, "%s has %s", side_name(loser),
                  left ? "only " : "no pieces");
        if (left)
            add_counted(left, "piece", out);
        text_add(out, " left");
        return KEY_MIN_PIECES;
    }
    text_addf(out, "%s %s ", side_name(winner),
              spec->end.goal_pieces == 1 ? "reached" : "has");
    add_goal(spec, winner, LONGEST_GOAL, out);
    return goal_key(spec, winner);
}

static KeyId tell_ending(const RuleSpec *spec, const Position *position,
                         Outcome outcome, Text *out) {
    switch (outcome.ending) {
    case ENDING_STUCK:
        text_addf(out, "%s cannot move", side_name(position_mover(position)));
        return KEY_STUCK;
    case ENDING_MOST_PIECES:
        text_add(out, "Neither side can move, and Blue has ");
        text_addf(out, "%d piece%s to Red's %d",
                  count_squares(position->pieces[BLUE]),
                  plural((size_t)count_squares(position->pieces[BLUE])),
                  count_squares(position->pieces[RED]));
        return KEY_STUCK;
    case ENDING_REPETITIONS:
        text_add(out, "The same position came up ");
        add_times(spec->end.repetitions, out);
        return KEY_REPETITIONS;
    case ENDING_QUIET_TURNS:
        text_add(out, "Nobody gained or lost a piece for ");
        add_counted(spec->end.quiet_turns, "turn", out);
        return KEY_QUIET_TURNS;
    default:
        return tell_win(spec, position, outcome, out);
    }
}

void describe_ending(const Rules *rules, const Position *position,
                     Outcome outcome, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    const Side winner = winner_of(outcome.result);
    if (!is_over(outcome))
        text_add(out, "The game is not over.");
    else if (outcome.ending == ENDING_RESIGNED)
        text_addf(out, "%s resigned.", side_name(other_side(winner)));
    else if (outcome.ending == ENDING_AGREED)
        text_add(out, "The players agreed to a draw.");
    else if (spec)
        add_rule(spec, tell_ending(spec, position, outcome, out), out);
    else if (outcome.ending == ENDING_STUCK)
        text_addf(out, "%s cannot move, and a player with no move loses.",
                  side_name(other_side(winner)));
    else if (outcome.result == RESULT_DRAW)
        text_add(out, "The game's own rules call this a draw (has_won).");
    else
        text_addf(out, "The game's own rules give %s the win (has_won).",
                  side_name(winner));
}
