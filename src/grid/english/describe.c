#include "grid/english/describe.h"

#include "base/unicode.h"
#include "grid/english/move_prose.h"
#include "grid/english/phrases.h"
#include "grid/file/setting.h"
#include "grid/traits.h"

#include <ctype.h>
#include <string.h>

/* An author's text must not pass for a heading. */
static void add_authors_paragraph(const char *text, Text *out) {
    text += strspn(text, " \t\r\n");
    if (!*text)
        return;
    text_add(out, text[0] == '#' ? "About: " : "");
    text_add_one_line(out, text);
    text_add(out, "\n");
}

static void describe_army(const BoardSpec *board, Side side, Text *out) {
    const Bitboard pieces = board->pieces[side];
    text_addf(out, " %s starts with ", side_name(side));
    if (pieces) {
        add_counted((unsigned)count_squares(pieces), "piece", out);
        text_add(out, ", on ");
        add_squares(board, pieces, "and", out);
    }
    text_add(out, pieces ? "." : "no pieces.");
}

static void describe_board(const BoardSpec *board, Text *out) {
    text_addf(out,
              "# The board\nThe board has %d columns (A to %c) and %d rows, "
              "with A1 at the top left.",
              board->columns, 'A' + board->columns - 1, board->rows);
    for (Side side = BLUE; side <= RED; side++)
        describe_army(board, side, out);
    if (board->walls) {
        const BoardSpec bare = {.columns = board->columns, .rows = board->rows};
        text_addf(out, " No piece may enter the wall%s on ",
                  plural((size_t)count_squares(board->walls)));
        add_squares(&bare, board->walls, "and", out);
        text_add(out, ".");
    }
    text_add(out, "\n");
}

static void describe_lengths(const TurnSpec *turn, Text *out) {
    const size_t last = last_turn_of(turn);
    if (last == 1) {
        text_add(out, " The game's first turn is ");
        add_counted(turn->lengths[0], "move", out);
    } else if (last > 1) {
        text_add(out, " The game's first turns are ");
        for (size_t i = 0; i < last; i++) {
            text_add_separator(out, i, last, "and");
            text_add(out, number_word(turn->lengths[i]));
        }
        text_add(out, " moves long");
    }
    text_add(out, last > 0 ? ", and every later turn is " : " A turn is ");
    add_counted(turn->lengths[last], "move", out);
    text_add(out, ".");
}

static void describe_duty_to_capture(const TurnSpec *turn, Text *out) {
    if (turn->must_capture)
        text_add(out, "A player who can capture must do so.\n");
    if (turn->chain == CHAIN_NO)
        return;
    text_addf(out,
              "A piece that has just captured %s The whole chain counts as "
              "one move.\n",
              turn->chain == CHAIN_REQUIRED
                  ? "must go on capturing for as long as it can."
                  : "may go on capturing, or its player may pass to stop.");
}

static void describe_turns(const RuleSpec *spec, Text *out) {
    const TurnSpec *turn = &spec->turn;
    text_addf(out, "# Turns\n%s goes first, and then the players take turns.",
              side_name(turn->first));
    if (spec_uses_die(spec))
        text_addf(out,
                  " Each turn starts with one roll of a die numbered 1 "
                  "to %d.",
                  turn->die);
    if (turn->moves_by_die)
        text_add(out, " The player makes that many moves.");
    else
        describe_lengths(turn, out);
    if (any_turn_is_long(turn))
        text_add(out, " One piece may move more than once, and the turn ends "
                      "early if no move is left.");
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].distance == DISTANCE_DIE &&
            move_is_used(&spec->moves[i])) {
            text_add(out, " A player who cannot use the roll passes.");
            break;
        }
    text_add(out, "\n");
    describe_duty_to_capture(turn, out);
}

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

static void state_endings(const RuleSpec *spec, Text *out) {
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

static void tell_ending(const RuleSpec *spec, const Position *position,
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

static void describe_plugin(const Rules *rules, Text *out) {
    const Position start = rules_start(rules);
    const BoardSpec board = {start.columns,
                             start.rows,
                             {start.pieces[BLUE], start.pieces[RED]},
                             .walls = start.walls};
    describe_board(&board, out);
    text_addf(out,
              "# Playing\n%s goes first. These rules are written in C, and "
              "their code decides what is legal and who has won. Unless it "
              "says otherwise, a player who cannot move loses.\n",
              side_name(position_mover(&start)));
}

void describe_rules(const Rules *rules, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    add_authors_paragraph(rules_about(rules), out);
    if (!spec) {
        describe_plugin(rules, out);
        return;
    }
    describe_board(&spec->board, out);
    describe_turns(spec, out);
    text_add(out, "# Moving\n");
    describe_moves(spec, out);
    text_add(out, "# How the game ends\n");
    state_endings(spec, out);
    if (spec->credit[0]) {
        text_add(out, "# Credit\n");
        add_authors_paragraph(spec->credit, out);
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
        tell_ending(spec, position, outcome, out);
    else if (outcome.ending == ENDING_STUCK)
        text_addf(out, "%s cannot move, and a player with no move loses.",
                  side_name(other_side(winner)));
    else if (outcome.result == RESULT_DRAW)
        text_add(out, "The game's own rules call this a draw (has_won).");
    else
        text_addf(out, "The game's own rules give %s the win (has_won).",
                  side_name(winner));
}
