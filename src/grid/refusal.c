/* Why an action is refused, in words for players. Nothing here decides what is
 * legal: it looks for the reason once the rules have said no. */
#include "grid/rules.h"

#include "base/unicode.h"
#include "grid/notation.h"
#include "grid/obstacle.h"

enum { MOST_CAPTURES_NAMED = 6 };

static bool must_pass(const Rules *rules, const Position *position) {
    GridAction pass = {.kind = GRID_PASS};
    return rules_count_actions(rules, position) == 1 &&
           rules_complete(rules, position, &pass);
}

static void explain_forced_pass(const Position *position, Text *why) {
    if (position->die)
        text_addf(why,
                  "You have no move with a %d, so you must pass ([move] "
                  "distance = die).",
                  position->die);
    else
        text_add(why, "You have no move, so you must pass ([end] stuck = "
                      "pass).");
}

static void explain_roll_due(const RuleSpec *spec, Text *why) {
    text_addf(why, "You must roll first: every turn starts with a roll (%s).",
              spec->turn.moves_by_die ? "[turn] moves = die"
                                      : "[move] distance = die");
}

static void explain_roll(const Rules *rules, const Position *position,
                         Text *why) {
    const unsigned die = rules_die(rules);
    if (!die)
        text_add(why, "This game has no die. Make a move instead.");
    else if (position->die)
        text_addf(why,
                  "You have rolled a %d, and a turn has one roll. Make a "
                  "move.",
                  position->die);
    else
        text_addf(why, "The die shows 1 to %u ([turn] die = %u).", die, die);
}

static void explain_chain(const RuleSpec *spec, const Position *position,
                          Text *why) {
    const bool optional = spec->turn.chain == CHAIN_OPTIONAL;
    text_addf(why,
              "The chain must go on with a capture by the piece on %s%s "
              "([turn] chain = %s).",
              square_name(position->chain).chars,
              optional ? ", or end with a pass" : "",
              optional ? "optional" : "required");
}

static void explain_must_capture(const Rules *rules, const Position *position,
                                 Text *why) {
    GridActionList list;
    rules_actions(rules, position, &list);
    const bool many = list.count > MOST_CAPTURES_NAMED;
    const size_t named = many ? MOST_CAPTURES_NAMED : list.count;
    text_addf(why,
              "You must capture when you can ([turn] must-capture = yes). "
              "Play %s",
              many ? "a capture such as " : "");
    for (size_t i = 0; i < named; i++) {
        text_add_separator(why, i, named, "or");
        text_add(why, grid_action_name(list.actions[i]).chars);
    }
    text_add(why, ".");
}

static void add_targets(const Rules *rules, const Position *position,
                        Square from, Text *why) {
    Bitboard targets = rules_targets(rules, position, from);
    if (!targets) {
        text_addf(why, " The piece on %s has no move.",
                  square_name(from).chars);
        return;
    }
    text_addf(why, " From %s:", square_name(from).chars);
    while (targets)
        text_addf(why, " %s", square_name(take_square(&targets)).chars);
    text_add(why, ".");
}

static bool explain_off_board(const Position *position, Square square,
                              Text *why) {
    const bool named = square < SQUARE_COUNT;
    if (named && has_square(position_area(position), square))
        return false;
    const Square last = square_at(position->columns - 1, position->rows - 1);
    text_addf(why, "%s is off the board, which goes from A1 to %s.",
              named ? square_name(square).chars : "That square",
              square_name(last).chars);
    return true;
}

static void explain_origin(const Position *position, Square from, Text *why) {
    const Side mover = position_mover(position);
    const Notation name = square_name(from);
    if (has_square(position->pieces[other_side(mover)], from))
        text_addf(why, "The piece on %s is not yours: it is %s's.", name.chars,
                  side_name(other_side(mover)));
    else
        text_addf(why, "There is no piece on %s%s.", name.chars,
                  has_square(position->walls, from) ? ", only a wall" : "");
    text_addf(why, " Move one of %s's pieces.", side_name(mover));
}

/* Three functions give no reason, so say what is likeliest to be it. */
static void explain_by_guess(const Rules *rules, const Position *position,
                             GridAction move, Text *why) {
    const char target = position_symbol(position, move.to);
    text_addf(why, "The rules of %s do not allow %s",
              excerpt(rules_name(rules)).chars, grid_action_name(move).chars);
    if (target != '.' && move.from != move.to)
        text_addf(why, ": %s is %s", square_name(move.to).chars,
                  target == 'X' ? "a wall" : "occupied");
    text_add(why, ".");
}

static void explain_move(const Rules *rules, const Position *position,
                         GridAction move, Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    if (explain_off_board(position, move.from, why) ||
        explain_off_board(position, move.to, why))
        return;
    if (!has_square(position->pieces[position->mover], move.from) &&
        !rules_targets(rules, position, move.from)) {
        explain_origin(position, move.from, why);
        return;
    }
    if (!spec) {
        explain_by_guess(rules, position, move, why);
    } else if (position->chain != NO_SQUARE) {
        explain_chain(spec, position, why);
        move.from = position->chain;
    } else if (move.from == move.to) {
        text_addf(why, "%s goes nowhere: a piece must leave its square.",
                  grid_action_name(move).chars);
    } else if (!explain_obstacle(spec, position, move, why)) {
        explain_must_capture(rules, position, why);
        return;
    }
    add_targets(rules, position, move.from, why);
}

static void explain_pass(const Rules *rules, const Position *position,
                         Text *why) {
    text_add(why, "You cannot pass while you have a move.");
    if (position->chain == NO_SQUARE)
        return;
    text_add(why, " ");
    explain_chain(rules_spec(rules), position, why);
    add_targets(rules, position, position->chain, why);
}

static void explain_refusal(const Rules *rules, const Position *position,
                            GridAction action, Text *why) {
    if (is_over(rules_judge(rules, position, NULL)))
        text_add(why, "The game is over, so nothing more can be played.");
    else if (must_pass(rules, position))
        explain_forced_pass(position, why);
    else if (action.kind == GRID_ROLL)
        explain_roll(rules, position, why);
    else if (rules_die(rules) && !position->die)
        explain_roll_due(rules_spec(rules), why);
    else if (action.kind == GRID_PASS)
        explain_pass(rules, position, why);
    else
        explain_move(rules, position, action, why);
}

bool rules_allow(const Rules *rules, const Position *position,
                 GridAction *action, Text *why) {
    const bool allowed = rules_complete(rules, position, action);
    if (!allowed && why)
        explain_refusal(rules, position, *action, why);
    return allowed;
}
