#include "grid/english/describe.h"

#include "base/unicode.h"
#include "grid/english/ending_prose.h"
#include "grid/english/move_prose.h"
#include "grid/english/phrases.h"
#include "grid/traits.h"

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

static void describe_plugin(const Rules *rules, Text *out) {
    const Position start = rules_start(rules);
    const BoardSpec board = {start.columns,
                             start.rows,
                             {start.pieces[BLUE], start.pieces[RED]},
                             start.walls};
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

void describe_aim(const Rules *rules, Side side, Text *out) {
    if (rules_spec(rules))
        state_aim(rules_spec(rules), side, out);
    else
        text_add(out, "See the rules for how to win.");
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
