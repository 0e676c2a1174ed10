/* What a player of a grid game is shown, told and asked. */
#include "referee/game.h"

#include "grid/board_text.h"
#include "grid/english/describe.h"
#include "grid/english/move_prose.h"
#include "grid/english/nouns.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/kinds/grid_picture.h"

/* The ways in which an action is typed. */
typedef enum {
    AS_SQUARES,
    AS_SQUARE,
    AS_LETTER,
    AS_WALL,
    WAYS_TO_TYPE
} TypedAs;

/* An action of each form that a game has, in the order in which play meets
 * them. */
typedef struct {
    GridAction actions[WAYS_TO_TYPE];
    size_t count;
    Square sent; /* where a wall was sent, or NO_SQUARE */
} Examples;

/* How many actions of a game are played to find them. */
enum { EXAMPLE_GAME_LENGTH = 80 };

static void tell_rules(const Game *game, Text *out) {
    describe_rules(game->grid, out);
}

static void tell_aim(const Game *game, Side side, Text *out) {
    describe_aim(game->grid, side, out);
}

static TypedAs typed_as(GridAction action) {
    if (!is_placement(action))
        return AS_SQUARES;
    return action.kind == GRID_PLACE    ? AS_SQUARE
           : action.kind == WALL_LETTER ? AS_WALL
                                        : AS_LETTER;
}

static void add_examples(const GridActionList *list, Examples *examples) {
    const size_t known = examples->count;
    for (size_t i = 0; i < list->count; i++) {
        const GridAction action = list->actions[i];
        size_t slot = 0;
        while (slot < examples->count &&
               typed_as(examples->actions[slot]) != typed_as(action))
            slot++;
        if (!changes_board(action) || slot < known)
            continue;
        if (slot == examples->count)
            examples->actions[examples->count++] = action;
        else if (strcmp(grid_action_name(action).chars,
                        grid_action_name(examples->actions[slot]).chars) < 0)
            examples->actions[slot] = action;
    }
}

/* Takes them from a game played at random, so that each can be legal. */
static Examples find_examples(const Game *game) {
    const Rules *rules = rules_for_search(game->grid);
    Position position = rules_start(rules);
    Random random = {0};
    Examples examples = {.sent = NO_SQUARE};
    GridActionList list;
    for (int i = 0; i < EXAMPLE_GAME_LENGTH; i++) {
        rules_actions(rules, &position, &list);
        add_examples(&list, &examples);
        if (!list.count || (!rules_spec(rules) && examples.count))
            break;
        const GridAction next =
            list.actions[random_below(&random, (uint32_t)list.count)];
        if (next.kind == GRID_MOVE && examples.sent == NO_SQUARE &&
            rules_effect(rules, &position, next).wall == next.to)
            examples.sent = next.to;
        rules_apply(rules, &position, next);
    }
    if (!examples.count)
        examples.actions[examples.count++] =
            (GridAction){GRID_MOVE, square_at(0, 1), square_at(0, 2), 0};
    return examples;
}

static void add_example(GridAction action, Text *out) {
    static const char *const FORMS[WAYS_TO_TYPE] = {
        [AS_SQUARES] = "a move",
        [AS_SQUARE] = "a square",
        [AS_LETTER] = "a letter and a square",
        [AS_WALL] = "a wall's square"};
    text_addf(out, "%s, such as %s, or help", FORMS[typed_as(action)],
              grid_action_name(action).chars);
}

static void tell_what_to_type(const Game *game, Text *out) {
    add_example(find_examples(game).actions[0], out);
}

static Noun placed_noun(const RuleSpec *spec, GridAction action) {
    return action.kind == WALL_LETTER
               ? (Noun){"a wall"}
               : a_kind(spec, kind_lettered(spec, (char)action.kind));
}

static void tell_move_help(const Game *game, Text *out) {
    const RuleSpec *spec = rules_spec(game->grid);
    const Examples examples = find_examples(game);
    for (size_t i = 0; i < examples.count; i++) {
        const GridAction action = examples.actions[i];
        text_addf(out, "%s%s: ", i ? "\n" : "", grid_action_name(action).chars);
        if (is_placement(action))
            text_addf(out, "place %s on ", placed_noun(spec, action).chars);
        else
            text_addf(out, "move from %s to ", square_name(action.from).chars);
        text_add(out, square_name(action.to).chars);
    }
    if (examples.sent != NO_SQUARE)
        text_addf(out, "\n%s: send a wall to %s",
                  square_name(examples.sent).chars,
                  square_name(examples.sent).chars);
}

/* The example is an action that this player could make, where there is one. */
static void tell_how_to_type(const Game *game, const State *state, Side side,
                             Text *out) {
    const Rules *rules = rules_for_search(game->grid);
    GridActionList list;
    Position turn = state->grid;
    if (!turn.follower || turn.mover != side) {
        turn.mover = (uint8_t)side;
        turn = rules_set_up(rules, &turn);
    }
    rules_actions(rules, &turn, &list);
    if (list.count > 0 && list.actions[0].kind == GRID_ROLL) {
        rules_apply(rules, &turn, list.actions[0]);
        rules_actions(rules, &turn, &list);
    }
    text_add(out, "Type ");
    if (list.count > 0 && changes_board(list.actions[0]))
        add_example(list.actions[0], out);
    else if (spec_sorts(rules_spec(rules)) & SORT_PLACE)
        tell_what_to_type(game, out);
    else
        text_add(out, "a move in the form A2-A3, or help");
    text_add(out, ".");
}

static void ask_for_move(const Game *game, const State *state,
                         const char *mover, Text *out) {
    const Position *position = &state->grid;
    GridAction pass = {.kind = GRID_PASS};
    if (mover)
        text_addf(out, "%s to move", mover);
    else
        text_add(out, "Your move");
    if (position->follower) {
        text_add(out, ": now ");
        describe_follower(rules_spec(game->grid), position, out);
    } else if (position->chain != NO_SQUARE) {
        text_addf(out, ": %s %s", square_name(position->chain).chars,
                  rules_allow(game->grid, position, &pass, NULL)
                      ? "can capture again, or pass"
                      : "must capture again");
    } else if (position->moves_made > 0) {
        const TurnSpec *turn = &rules_spec(game->grid)->turn;
        text_addf(out, " again: %u left in this turn",
                  turn_length(turn, position) - position->moves_made);
    } else if (position->die > 0) {
        text_addf(out, ", with a %d on the die", position->die);
    }
    text_add(out, ".");
}

/* Appends ", taking C3 and the king on D4", given "taking". */
static void add_victims(const RuleSpec *spec, const Position *before,
                        const char *verb, Bitboard squares, Text *out) {
    const size_t count = (size_t)count_squares(squares);
    if (count)
        text_addf(out, ", %s ", verb);
    for (size_t i = 0; i < count; i++) {
        const Square square = take_square(&squares);
        const unsigned kind = position_kind(before, square);
        text_add_separator(out, i, count, "and");
        if (kind != MAN)
            text_addf(out, "the %s on ", kind_noun(spec, kind, 1).chars);
        text_add(out, square_name(square).chars);
    }
}

static void add_stops(const Rules *rules, const Position *before,
                      GridAction move, Text *out) {
    Square path[SQUARE_COUNT];
    const size_t count = rules_path(rules, before, move, path) - 2;
    text_add(out, count ? " by way of " : "");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        text_add(out, square_name(path[i + 1]).chars);
    }
}

/* Appends what follows "Blue ", up to the full stop. */
static void tell_move(const Rules *rules, const Position *before,
                      GridAction move, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    const MoveEffect effect = rules_effect(rules, before, move);
    const Notation from = square_name(move.from), target = square_name(move.to);
    if (is_placement(move)) {
        text_addf(out, "placed %s on %s", placed_noun(spec, move).chars,
                  target.chars);
    } else if (effect.wall == move.to) {
        text_addf(out, "sent a wall from %s to %s", from.chars, target.chars);
    } else {
        text_addf(out, "played %s", grid_action_name(move).chars);
        add_stops(rules, before, move, out);
        if (effect.wall != NO_SQUARE)
            text_addf(out, ", leaving a wall on %s", from.chars);
    }
    Position pushed = *before;
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE) {
        text_addf(out, ", pushing a piece to %s",
                  square_name(effect.pushed_to).chars);
        position_set_kind(&pushed, effect.pushed_to,
                          position_kind(before, effect.pushed_from));
    }
    add_victims(spec, &pushed, "taking", effect.removed, out);
    add_victims(spec, &pushed, "converting", effect.converted, out);
    if (effect.wall != move.to && effect.new_kind != effect.kind)
        text_addf(out, ". The %s became %s",
                  kind_noun(spec, effect.kind, 1).chars,
                  a_kind(spec, effect.new_kind).chars);
}

static void tell_action(const Game *game, const Step *step, const Naming *names,
                        Text *out) {
    const GridAction action = step->action.grid;
    const Position *before = &step[-1].state.grid;
    const char *who = names[step->action.side].subject;
    if (action.kind == GRID_ROLL) {
        text_addf(out, "%s rolled %d.", who, action.detail);
    } else if (action.kind != GRID_PASS) {
        text_addf(out, "%s ", who);
        tell_move(game->grid, before, action, out);
        text_add(out, ".");
    } else if (before->chain != NO_SQUARE) {
        text_addf(out, "%s passed, ending the chain.", who);
    } else {
        text_addf(out, "%s had no move, and passed.", who);
    }
}

static void tell_ending(const Game *game, const Step *step, const Naming *names,
                        Text *out) {
    (void)names;
    describe_ending(game->grid, &step->state.grid, step->outcome, out);
}

static const BarredCommand BARRED[] = {
    {"hold", .refusal = "That is not a move here: hold is for Pig."},
    {0},
};

const Dialogue GRID_DIALOGUE = {
    .name = "a grid game",
    .yes = "accept",
    .no = "decline",
    .barred = BARRED,
    .names_awaited_player = true,
    .rules = tell_rules,
    .aim = tell_aim,
    .picture = grid_picture,
    .what_to_type = tell_what_to_type,
    .move_help = tell_move_help,
    .how_to_type = tell_how_to_type,
    .prompt = ask_for_move,
    .action = tell_action,
    .ending = tell_ending,
};
