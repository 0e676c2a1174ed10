/* What a player of a grid game is shown, told and asked. */
#include "referee/game.h"

#include "grid/english/describe.h"
#include "grid/notation.h"

static void tell_rules(const Game *game, Text *out) {
    describe_rules(game->grid, out);
}

static void tell_aim(const Game *game, Side side, Text *out) {
    describe_aim(game->grid, side, out);
}

static const char *glyph_at(const Position *position, Square square) {
    switch (position_symbol(position, square)) {
    case 'B':
        return BLUE_GLYPH;
    case 'R':
        return RED_GLYPH;
    case 'X':
        return WALL_GLYPH;
    default:
        return EMPTY_GLYPH;
    }
}

static int nth(int index, int count, bool turned) {
    return turned ? count - 1 - index : index;
}

static void draw_board(const Game *game, const State *state, bool turned,
                       Text *out) {
    (void)game;
    const Position *position = &state->grid;
    text_add(out, "  ");
    for (int x = 0; x < position->columns; x++)
        text_addf(out, " %c", 'A' + nth(x, position->columns, turned));
    for (int y = 0; y < position->rows; y++) {
        const int row = nth(y, position->rows, turned);
        text_addf(out, "\n%d ", row + 1);
        for (int x = 0; x < position->columns; x++) {
            const int column = nth(x, position->columns, turned);
            text_addf(out, " %s", glyph_at(position, square_at(column, row)));
        }
    }
    text_add(out, "\n");
}

/* The example is a move that this player could make, where there is one. */
static void tell_how_to_type(const Game *game, const State *state, Side side,
                             Text *out) {
    GridActionList list;
    Position turn = state->grid;
    turn.mover = (uint8_t)side;
    turn = rules_set_up(game->grid, &turn);
    rules_actions(rules_for_search(game->grid), &turn, &list);
    if (list.count > 0 && list.actions[0].kind == GRID_MOVE)
        text_addf(out, "Type a move, such as %s, or help.",
                  grid_action_name(list.actions[0]).chars);
    else
        text_add(out, "Type a move in the form A2-A3, or help.");
}

static void ask_for_move(const Game *game, const State *state,
                         const char *mover, Text *out) {
    const Position *position = &state->grid;
    GridAction pass = {.kind = GRID_PASS};
    if (mover)
        text_addf(out, "%s to move", mover);
    else
        text_add(out, "Your move");
    if (position->chain != NO_SQUARE)
        text_addf(out, ": %s %s", square_name(position->chain).chars,
                  rules_allow(game->grid, position, &pass, NULL)
                      ? "can capture again, or pass"
                      : "must capture again");
    else if (position->moves_made > 0)
        text_add(out, " again");
    else if (position->die > 0)
        text_addf(out, ", with a %d on the die", position->die);
    text_add(out, ".");
}

static void add_squares(Text *out, Bitboard squares) {
    const size_t count = (size_t)count_squares(squares);
    for (size_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        text_add(out, square_name(take_square(&squares)).chars);
    }
}

static void tell_move(const Rules *rules, const Position *before,
                      GridAction move, Text *out) {
    const MoveEffect effect = rules_effect(rules, before, move);
    text_add(out, grid_action_name(move).chars);
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
        text_addf(out, ", pushing a piece to %s",
                  square_name(effect.pushed_to).chars);
    if (effect.removed) {
        text_add(out, ", taking ");
        add_squares(out, effect.removed);
    }
    if (effect.converted) {
        text_add(out, ", converting ");
        add_squares(out, effect.converted);
    }
    text_add(out, ".");
}

static void tell_action(const Game *game, const Step *step, const Naming *names,
                        Text *out) {
    const GridAction action = step->action.grid;
    const Position *before = &step[-1].state.grid;
    const char *who = names[step->action.side].subject;
    if (action.kind == GRID_ROLL) {
        text_addf(out, "%s rolled %d.", who, action.detail);
    } else if (action.kind != GRID_PASS) {
        text_addf(out, "%s played ", who);
        tell_move(game->grid, before, action, out);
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
    .what_to_type = "a move, such as A2-A3, or help",
    .move_help = "A2-A3        move from A2 to A3",
    .yes = "accept",
    .no = "decline",
    .barred = BARRED,
    .names_awaited_player = true,
    .rules = tell_rules,
    .aim = tell_aim,
    .picture = draw_board,
    .how_to_type = tell_how_to_type,
    .prompt = ask_for_move,
    .action = tell_action,
    .ending = tell_ending,
};
