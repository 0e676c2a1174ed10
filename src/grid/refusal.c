/* Why an action is refused, in words for players. Nothing here decides what is
 * legal: it looks for the reason once the rules have said no. */
#include "grid/rules.h"

#include "base/unicode.h"
#include "grid/board_text.h"
#include "grid/english/move_prose.h"
#include "grid/english/nouns.h"
#include "grid/english/obstacle_prose.h"
#include "grid/file/setting.h"
#include "grid/notation.h"
#include "grid/traits.h"

enum { MOST_ACTIONS_NAMED = 6 };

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

/* Appends "A1-B2 or C1-B2", or with too many, `sample` and some of them. */
static void add_actions(const GridActionList *list, const char *sample,
                        Text *why) {
    const bool many = list->count > MOST_ACTIONS_NAMED;
    const size_t named = many ? MOST_ACTIONS_NAMED : list->count;
    text_add(why, many ? sample : "");
    for (size_t i = 0; i < named; i++) {
        text_add_separator(why, i, named, "or");
        text_add(why, grid_action_name(list->actions[i]).chars);
    }
}

static void add_choices(const GridActionList *list, const char *sample,
                        Text *why) {
    text_add(why, " Play ");
    add_actions(list, sample, why);
    text_add(why, ".");
}

static void add_any_choices(const Rules *rules, const Position *position,
                            Text *why) {
    GridActionList list;
    rules_actions(rules, position, &list);
    add_choices(&list, "something such as ", why);
}

/* Offers other squares for the same thing, or if it has none, anything. */
static void add_like_choices(const Rules *rules, const Position *position,
                             GridAction wanted, Text *why) {
    GridActionList list;
    rules_actions(rules, position, &list);
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++)
        if (list.actions[i].kind == wanted.kind)
            list.actions[count++] = list.actions[i];
    list.count = count ? count : list.count;
    add_choices(&list, "something such as ", why);
}

static bool has_legal(const Rules *rules, const Position *position,
                      bool placing) {
    GridActionList list;
    rules_actions(rules, position, &list);
    for (size_t i = 0; i < list.count; i++)
        if (is_placement(list.actions[i]) == placing)
            return true;
    return false;
}

static void explain_must_capture(const Rules *rules, const Position *position,
                                 Text *why) {
    text_add(why, "You must capture when you can ([turn] must-capture = yes).");
    GridActionList list;
    rules_actions(rules, position, &list);
    add_choices(&list, "a capture such as ", why);
}

static bool must_place(const Rules *rules, const Position *position) {
    return rules_spec(rules)->turn.place_first && !position->follower &&
           has_legal(rules, position, true);
}

static void explain_must_place(const Rules *rules, const Position *position,
                               Text *why) {
    text_add(why, "You must place while you can, and may move a piece only "
                  "after that ([turn] place-first = yes).");
    add_any_choices(rules, position, why);
}

static void explain_follower(const Rules *rules, const Position *position,
                             Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    size_t leader = 0;
    for (size_t i = spec->move_count; i-- > 0;)
        if (spec->moves[i].then == position->follower &&
            spec->moves[i].sides[position->mover])
            leader = i;
    text_addf(why, "Your %s is not finished: you must ", action_noun(spec));
    describe_follower(spec, position, why);
    cite_rule(spec, leader, "then", why);
    add_any_choices(rules, position, why);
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

static void explain_origin(const Rules *rules, const Position *position,
                           Square from, Text *why) {
    const Side mover = position_mover(position);
    const Notation name = square_name(from);
    if (has_square(position->pieces[other_side(mover)], from))
        text_addf(why, "The piece on %s is not yours: it is %s's.", name.chars,
                  side_name(other_side(mover)));
    else
        text_addf(why, "There is no piece on %s%s.", name.chars,
                  has_square(position->walls, from) ? ", only a wall" : "");
    if (has_legal(rules, position, false))
        text_addf(why, " Move one of %s's pieces.", side_name(mover));
    else
        add_any_choices(rules, position, why);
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

/* `move` starts from one of the mover's pieces. */
static void explain_own_move(const Rules *rules, const Position *position,
                             GridAction move, Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    if (!spec) {
        explain_by_guess(rules, position, move, why);
    } else if (position->chain != NO_SQUARE) {
        explain_chain(spec, position, why);
        move.from = position->chain;
    } else if (move.from == move.to) {
        text_addf(why, "%s goes nowhere: a piece must leave its square.",
                  grid_action_name(move).chars);
    } else {
        const Attempt attempt = nearest_attempt(spec, position, move);
        if (attempt.obstacle == OBSTACLE_NONE) {
            explain_must_capture(rules, position, why);
            return;
        }
        explain_obstacle(&attempt, why);
    }
    add_targets(rules, position, move.from, why);
}

static void explain_only_placing(const Rules *rules, const Position *position,
                                 Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    size_t placing = 0;
    while (!spec->moves[placing].from_hand ||
           !spec->moves[placing].sides[position->mover])
        placing++;
    text_add(why,
             spec_only_places(spec)
                 ? "Nothing moves in this game: give one square to place on"
                 : "You start by placing, not moving: give one square");
    cite_rule(spec, placing, "from", why);
    add_any_choices(rules, position, why);
}

static void explain_move(const Rules *rules, const Position *position,
                         GridAction move, Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    const bool moves = !spec || sorts_due(spec, position) & SORT_MOVE;
    if (explain_off_board(position, move.from, why) ||
        explain_off_board(position, move.to, why))
        return;
    if (position->follower && (!moves || move.from != position->landed))
        explain_follower(rules, position, why);
    else if (!moves)
        explain_only_placing(rules, position, why);
    else if (spec && must_place(rules, position))
        explain_must_place(rules, position, why);
    else if (!has_square(position->pieces[position->mover], move.from) &&
             !rules_targets(rules, position, move.from))
        explain_origin(rules, position, move.from, why);
    else
        explain_own_move(rules, position, move, why);
}

static bool explain_letter(const RuleSpec *spec, GridAction action, Text *why) {
    if (action.kind == GRID_PLACE || action.kind == WALL_LETTER ||
        kind_lettered(spec, (char)action.kind) != MAN)
        return false;
    text_addf(why, "No kind of piece has the letter %c. ", action.kind);
    for (unsigned kind = MAN + 1; kind < spec->kind_count; kind++)
        text_addf(why, "%c is %s. ", spec->kinds[kind].letter,
                  a_kind(spec, kind).chars);
    text_add(why, spec->kind_count > 1 ? "A man has none."
                                       : "This game's pieces are all alike.");
    return true;
}

static bool explain_several(const Rules *rules, const Position *position,
                            GridAction lone, Text *why) {
    GridActionList list;
    rules_actions(rules, position, &list);
    rules_keep_arrivals(rules, position, lone.to, &list);
    if (lone.kind != GRID_PLACE || list.count < 2)
        return false;
    text_addf(why, "%s alone could mean more than one thing. Write ",
              square_name(lone.to).chars);
    add_actions(&list, "one such as ", why);
    text_add(why, ".");
    return true;
}

static void explain_attempted_placement(const Rules *rules,
                                        const Position *position,
                                        GridAction action, Text *why) {
    const Attempt attempt =
        nearest_attempt(rules_spec(rules), position, action);
    if (!attempt.section && position->follower) {
        explain_follower(rules, position, why);
    } else if (!attempt.section) {
        text_add(why, "You have nothing to place now.");
        add_any_choices(rules, position, why);
    } else if (attempt.obstacle != OBSTACLE_NONE) {
        explain_obstacle(&attempt, why);
        add_like_choices(rules, position, action, why);
    } else if (!is_placement(attempt.move) && must_place(rules, position)) {
        explain_must_place(rules, position, why);
    } else {
        explain_must_capture(rules, position, why);
    }
}

static void explain_placement(const Rules *rules, const Position *position,
                              GridAction action, Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    if (explain_off_board(position, action.to, why) ||
        explain_several(rules, position, action, why))
        return;
    if (position->chain != NO_SQUARE) {
        explain_chain(spec, position, why);
        add_targets(rules, position, position->chain, why);
    } else if (explain_letter(spec, action, why)) {
        add_any_choices(rules, position, why);
    } else {
        explain_attempted_placement(rules, position, action, why);
    }
}

/* Tells whether `action` can only be a move that lacks its other square. */
static bool is_half_a_move(const RuleSpec *spec, const Position *position,
                           GridAction action) {
    if (!is_placement(action) || !spec)
        return is_placement(action);
    if (position->follower || spec_only_places(spec))
        return false;
    return action.kind == GRID_PLACE
               ? !(sorts_due(spec, position) & SORT_ARRIVAL)
               : !(spec_sorts(spec) & SORT_PLACE);
}

static void explain_half_a_move(const Rules *rules, const Position *position,
                                GridAction action, Text *why) {
    GridActionList list;
    rules_actions(rules, position, &list);
    const RuleSpec *spec = rules_spec(rules);
    const bool has_example =
        spec && spec_format(spec) > 1 && list.actions[0].kind == GRID_MOVE;
    text_addf(why,
              "'%s' is not a move. Write the square to leave and the square to "
              "reach, such as %s.",
              grid_action_name(action).chars,
              has_example ? grid_action_name(list.actions[0]).chars : "A2-A3");
}

static void explain_pass(const Rules *rules, const Position *position,
                         Text *why) {
    const RuleSpec *spec = rules_spec(rules);
    text_addf(why, "You cannot pass while you %s.",
              spec_only_places(spec) ? "can place something" : "have a move");
    if (!spec)
        return;
    if (position->follower) {
        text_add(why, " ");
        explain_follower(rules, position, why);
    } else if (position->chain != NO_SQUARE) {
        text_add(why, " ");
        explain_chain(spec, position, why);
        add_targets(rules, position, position->chain, why);
    } else if (spec_only_places(spec)) {
        add_any_choices(rules, position, why);
    }
}

static void explain_refusal(const Rules *rules, const Position *position,
                            GridAction action, Text *why) {
    if (is_over(rules_judge(rules, position, NULL)))
        text_add(why, "The game is over, so nothing more can be played.");
    else if (is_half_a_move(rules_spec(rules), position, action))
        explain_half_a_move(rules, position, action, why);
    else if (must_pass(rules, position))
        explain_forced_pass(position, why);
    else if (action.kind == GRID_ROLL)
        explain_roll(rules, position, why);
    else if (rules_die(rules) && !position->die)
        explain_roll_due(rules_spec(rules), why);
    else if (action.kind == GRID_PASS)
        explain_pass(rules, position, why);
    else if (is_placement(action))
        explain_placement(rules, position, action, why);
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
