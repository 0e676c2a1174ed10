#include "grid/english/describe.h"

#include "base/unicode.h"
#include "grid/english/ending_prose.h"
#include "grid/english/move_prose.h"
#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/english/piece_prose.h"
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

static void add_army_by_kind(const RuleSpec *spec, Side side, Text *out) {
    const Position start = full_board(&spec->board);
    Phrases kinds = {0};
    for (unsigned kind = 0; kind < spec->kind_count; kind++) {
        const Bitboard pieces = position_pieces(&start, side, 1U << kind);
        const unsigned count = (unsigned)count_squares(pieces);
        if (!pieces)
            continue;
        const Noun noun =
            count == 1 ? a_kind(spec, kind) : counted_kind(spec, kind, count);
        add_squares(&spec->board, pieces, "and",
                    phrases_add(&kinds, "%s on ", noun.chars));
    }
    phrases_join(&kinds, "and", out);
}

static void describe_army(const BoardSpec *board, const RuleSpec *spec,
                          Side side, Text *out) {
    const Bitboard pieces = board->pieces[side];
    text_addf(out, " %s starts with ", side_name(side));
    if (!pieces) {
        text_addf(out, "no pieces%s",
                  spec && placed_kinds(spec, side) ? " on it" : "");
    } else if (spec && spec->kind_count > 1) {
        add_army_by_kind(spec, side, out);
    } else {
        add_counted((unsigned)count_squares(pieces), "piece", out);
        text_add(out, ", on ");
        add_squares(board, pieces, "and", out);
    }
    text_add(out, ".");
}

/* `spec` is NULL for rules in C. */
static void describe_board(const BoardSpec *board, const RuleSpec *spec,
                           Text *out) {
    text_addf(out,
              "# The board\nThe board has %d columns (A to %c) and %d rows, "
              "with A1 at the top left as Red sees it.",
              board->columns, 'A' + board->columns - 1, board->rows);
    if (spec_sorts(spec) & SORT_PLACE &&
        !(board->pieces[BLUE] | board->pieces[RED]))
        text_add(out, " It starts with no pieces on it.");
    else
        for (Side side = BLUE; side <= RED; side++)
            describe_army(board, spec, side, out);
    if (board->walls) {
        const BoardSpec bare = {.columns = board->columns, .rows = board->rows};
        text_addf(out, " No piece may enter the wall%s on ",
                  plural((size_t)count_squares(board->walls)));
        add_squares(&bare, board->walls, "and", out);
        text_add(out, ".");
    }
    text_add(out, "\n");
}

static void describe_lengths(const TurnSpec *turn, const char *noun,
                             Text *out) {
    const size_t last = last_turn_of(turn);
    if (last == 1) {
        text_add(out, " The game's first turn is ");
        add_counted(turn->lengths[0], noun, out);
    } else if (last > 1) {
        text_add(out, " The game's first turns are ");
        for (size_t i = 0; i < last; i++) {
            text_add_separator(out, i, last, "and");
            text_add(out, number_word(turn->lengths[i]));
        }
        text_addf(out, " %ss long", noun);
    }
    text_add(out, last > 0 ? ", and every later turn is " : " A turn is ");
    add_counted(turn->lengths[last], noun, out);
    text_add(out, ".");
}

static void describe_duties(const RuleSpec *spec, Text *out) {
    const TurnSpec *turn = &spec->turn;
    const unsigned sorts = spec_sorts(spec);
    const bool places_first =
        turn->place_first && sorts & SORT_PLACE && sorts & SORT_MOVE;
    if (places_first)
        text_addf(out,
                  "A player who can place %s must do so, and moves a piece "
                  "only when that is impossible.\n",
                  sorts & SORT_PLACE_WALL ? "anything" : "a piece");
    if (turn->must_capture)
        text_addf(out, "%s player who can capture must do so.\n",
                  places_first ? "Within that rule, a" : "A");
    if (following_sections(spec) && (places_first || turn->must_capture))
        text_addf(out, "In a %s of two parts, that binds only the first.\n",
                  action_noun(spec));
}

static void describe_chain(const RuleSpec *spec, Text *out) {
    if (spec->turn.chain == CHAIN_NO || spec_only_places(spec))
        return;
    text_addf(out,
              "A piece that has just captured %s The whole chain counts as "
              "one move.",
              spec->turn.chain == CHAIN_REQUIRED
                  ? "must go on capturing for as long as it can."
                  : "may go on capturing, or its player may pass to stop.");
    if (spec_sorts(spec) & SORT_PLACE)
        text_add(out, " It goes on only by moving, never by placing.");
    if (spec_sorts(spec) & SORT_COPY)
        text_add(out, " Where a new piece lands, that is the one to go on.");
    if (spec_sorts(spec) & SORT_BY_DIE)
        text_add(out, " It keeps the same roll.");
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (spec->kinds[kind].becomes != NO_KIND)
            text_addf(out, " It ends at once when %s becomes %s.",
                      a_kind(spec, kind).chars,
                      a_kind(spec, spec->kinds[kind].becomes).chars);
    text_add(out, "\n");
}

/* Says what may make up the moves that describe_lengths() has counted. */
static void describe_parts(const RuleSpec *spec, Text *out) {
    const bool only_places = spec_only_places(spec);
    const unsigned opening =
        opening_sorts(spec, BLUE) | opening_sorts(spec, RED);
    if (opening & SORT_PLACE && !only_places)
        text_add(out, " Placing counts as a move.");
    if (following_sections(spec))
        text_addf(out, " A %s can have two parts.", action_noun(spec));
    if (any_turn_is_long(&spec->turn))
        text_add(out,
                 only_places
                     ? " The turn ends early only if nothing can be placed."
                     : " One piece may move more than once, and the turn "
                       "ends early only if no move is left.");
}

void describe_turns(const RuleSpec *spec, Text *out) {
    const TurnSpec *turn = &spec->turn;
    text_addf(out, "%s goes first, and then the players take turns.",
              side_name(turn->first));
    if (spec_uses_die(spec))
        text_addf(out,
                  " Each turn starts with one roll of a die numbered 1 "
                  "to %d.",
                  turn->die);
    if (turn->moves_by_die)
        text_addf(out, " The player makes that many %ss.", action_noun(spec));
    else
        describe_lengths(turn, action_noun(spec), out);
    describe_parts(spec, out);
    if (spec_sorts(spec) & SORT_BY_DIE)
        text_add(out, " A player who cannot use the roll passes.");
    text_add(out, "\n");
    describe_duties(spec, out);
    describe_chain(spec, out);
}

void describe_aim(const Rules *rules, Side side, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    if (spec)
        state_aim(spec, side, out);
    else
        text_add(out, "See the rules for how to win.");
}

static void describe_plugin(const Rules *rules, Text *out) {
    const Position start = rules_start(rules);
    const BoardSpec board = {start.columns,
                             start.rows,
                             {start.pieces[BLUE], start.pieces[RED]},
                             .walls = start.walls};
    describe_board(&board, NULL, out);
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
    describe_board(&spec->board, spec, out);
    describe_pieces(spec, out);
    text_add(out, "# Turns\n");
    describe_turns(spec, out);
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
    else if (spec)
        tell_finish(spec, position, outcome, out);
    else if (outcome.ending == ENDING_STUCK)
        text_addf(out, "%s cannot move, and a player with no move loses.",
                  side_name(other_side(winner)));
    else if (outcome.result == RESULT_DRAW)
        text_add(out, "The game's own rules call this a draw (has_won).");
    else
        text_addf(out, "The game's own rules give %s the win (has_won).",
                  side_name(winner));
}
