#include "ui/table/grid/hand.h"

#include "grid/notation.h"
#include "referee/flow.h"
#include "ui/table/commands.h"

#include <ctype.h>
#include <math.h>

enum { DRAG_THRESHOLD = 5 };

Hand hand_empty(void) {
    return (Hand){.chosen = NO_SQUARE,
                  .pressed = NO_SQUARE,
                  .hovered = NO_SQUARE,
                  .cursor = NO_SQUARE};
}

void hand_let_go(Hand *hand) {
    hand->chosen = NO_SQUARE;
    hand->dropped_step = 0;
}

bool hand_is_dragging(const Hand *hand) {
    return hand->has_travelled && hand->chosen != NO_SQUARE &&
           hand->chosen == hand->pressed;
}

Square hand_piece(const Table *table) {
    if (!person_may_act(table))
        return NO_SQUARE;
    return table->hand.chosen != NO_SQUARE ? table->hand.chosen
                                           : shown_position(table).chain;
}

Square hand_aim(const Hand *hand) {
    return hand->shows_cursor ? hand->cursor : hand->hovered;
}

static bool move(Table *table, Square from, Square to) {
    table->hand.chosen = NO_SQUARE;
    return table_submit(table, (Action){.kind = ACTION_GRID,
                                        .side = scene_mover(&table->live),
                                        .grid = {GRID_MOVE, from, to, 0}});
}

static const char *why_not_now(const Table *table) {
    if (table->stepping.looks_back)
        return "This is an earlier position. Play on from here, or go to Last.";
    if (referee_due() == DUE_NOTHING)
        return "The game is over. Play again, or undo.";
    if (referee_due() == DUE_DICE)
        return "Enter the die's face first.";
    if (!record_is_person(table->live.record, scene_mover(&table->live)))
        return "It is the computer's turn.";
    return "The turn has not begun yet.";
}

static bool can_pick_up(const Table *table, const Position *position,
                        Square square) {
    return has_square(position->pieces[position->mover], square) ||
           rules_targets(table_game(table)->grid, position, square) != 0;
}

/* Without a word, a piece that shows no dots would seem a fault. */
static void pick_up(Table *table, const Position *position, Square square) {
    Text why = {0};
    table->hand.chosen = square;
    if (table->note.kind == BANNER_REFUSAL)
        banner_hide(&table->note);
    if (!rules_targets(table_game(table)->grid, position, square))
        refuse(&why, "The piece on %s has no move just now.",
               square_name(square).chars);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

/* Does what a click on `square` means. */
static void touch(Table *table, Square square) {
    if (table->set_up.active) {
        set_up_touch(table, square);
        return;
    }
    if (!person_may_act(table)) {
        banner_show(&table->note, BANNER_REFUSAL, why_not_now(table));
        return;
    }
    const Rules *rules = table_game(table)->grid;
    const Position position = shown_position(table);
    const Square from = hand_piece(table);
    const bool is_target =
        from != NO_SQUARE &&
        has_square(rules_targets(rules, &position, from), square);
    if (!is_target && can_pick_up(table, &position, square)) {
        pick_up(table, &position, square);
    } else if (from != NO_SQUARE) {
        move(table, from, square);
    } else {
        /* Nothing can move from here; let the rules say why. */
        move(table, square, square == 0 ? 1 : 0);
    }
}

static void press(Table *table, Square square) {
    Hand *hand = &table->hand;
    hand->shows_cursor = hand->is_typing = hand->has_travelled = false;
    hand->pressed = square;
    hand->press_point = hand->pointer;
    hand->was_chosen = hand->chosen == square;
    if (square == NO_SQUARE)
        hand->chosen = NO_SQUARE;
    else
        touch(table, square);
}

static void drag(Table *table, Square square) {
    Hand *hand = &table->hand;
    const float distance = hypotf(hand->pointer.x - hand->press_point.x,
                                  hand->pointer.y - hand->press_point.y);
    if (table->set_up.active && square != NO_SQUARE)
        set_up_paint(table, square);
    hand->has_travelled |= distance > DRAG_THRESHOLD;
}

static void release(Table *table, Square square) {
    Hand *hand = &table->hand;
    const Square from = hand->pressed;
    const bool was_dragged = hand_is_dragging(hand);
    hand->pressed = NO_SQUARE;

    if (square == from ? hand->was_chosen : square == NO_SQUARE)
        hand->chosen = NO_SQUARE;
    else if (square != from && was_dragged && move(table, from, square))
        hand->dropped_step = table->live.step + 1;
}

void hand_point(Table *table, const Input *input) {
    Hand *hand = &table->hand;
    if (input->kind == INPUT_LEAVE) {
        hand->hovered = NO_SQUARE;
        return;
    }
    hand->pointer = input->point;
    hand->hovered = square_under(&table->layout, input->point);
    if (input->kind == INPUT_PRESS) {
        press(table, hand->hovered);
    } else if (hand->pressed != NO_SQUARE) {
        drag(table, hand->hovered);
        if (input->kind == INPUT_RELEASE)
            release(table, hand->hovered);
    }
}

static int stepped(int place, int step, int count) {
    return place + step < 0 || place + step >= count ? place : place + step;
}

static void move_cursor(Table *table, int key) {
    const Position position = shown_position(table);
    const int way = desk_settings(table->desk)->flipped ? -1 : 1;
    const int across = way * ((key == KEY_RIGHT) - (key == KEY_LEFT));
    const int down = way * ((key == KEY_DOWN) - (key == KEY_UP));
    const Square from = table->hand.cursor;
    table->hand.cursor =
        square_at(stepped(column_of(from), across, position.columns),
                  stepped(row_of(from), down, position.rows));
}

static void show_cursor(Table *table) {
    Hand *hand = &table->hand;
    const Position position = shown_position(table);
    const Bitboard area = position_area(&position);
    Bitboard own = position.pieces[position.mover];
    if (hand_piece(table) != NO_SQUARE)
        hand->cursor = hand_piece(table);
    else if (hand->cursor == NO_SQUARE || !has_square(area, hand->cursor))
        hand->cursor = own ? take_square(&own) : 0;
    hand->shows_cursor = true;
    hand->is_typing = false;
}

static bool cursor_key(Table *table, int key) {
    Hand *hand = &table->hand;
    if (key >= KEY_LEFT && key <= KEY_DOWN)
        move_cursor(table, key);
    else if (key != KEY_ENTER && key != ' ')
        return false;
    else if (hand->chosen == hand->cursor)
        hand->chosen = NO_SQUARE;
    else
        touch(table, hand->cursor);
    return true;
}

bool hand_key(Table *table, int key) {
    Hand *hand = &table->hand;
    const bool holds = hand->chosen != NO_SQUARE;
    if (table->stepping.looks_back)
        return false;
    if ((key == KEY_ESCAPE || key == KEY_BACKSPACE) &&
        (holds || hand->shows_cursor || hand->typed_column)) {
        hand->shows_cursor &= holds;
        hand->typed_column = 0;
        hand_let_go(hand);
        return true;
    }
    if (hand->shows_cursor)
        return cursor_key(table, key);
    const bool is_sideways = key == KEY_LEFT || key == KEY_RIGHT;
    if (key == KEY_UP || key == KEY_DOWN ||
        (is_sideways && (holds || table->set_up.active)) ||
        ((key == KEY_ENTER || key == ' ') && !hand->is_typing))
        show_cursor(table);
    return hand->shows_cursor;
}

/* A move from the wrong square is refused once, for that square. */
static void type_square(Table *table, Square square) {
    Hand *hand = &table->hand;
    const Position position = shown_position(table);
    const bool is_lost = person_may_act(table) &&
                         hand_piece(table) == NO_SQUARE &&
                         !can_pick_up(table, &position, square);
    hand->cursor = square;
    hand->typed_in_vain = is_lost && !hand->typed_in_vain;
    if (!is_lost || hand->typed_in_vain)
        touch(table, square);
}

void hand_type(Table *table, char typed) {
    Hand *hand = &table->hand;
    const Position position = shown_position(table);
    const char name[] = {hand->typed_column, typed, '\0'};
    const Square square = name[0] ? square_parse(name) : NO_SQUARE;
    const int letter = toupper((unsigned char)typed);
    hand->typed_column = 0;
    if (letter >= 'A' && letter < 'A' + GRID_SIZE) {
        hand->typed_column = typed;
        hand->is_typing = true;
        hand->shows_cursor = false;
    } else if (square != NO_SQUARE &&
               has_square(position_area(&position), square)) {
        type_square(table, square);
    } else if (name[0] && isdigit((unsigned char)typed)) {
        Text why = {0};
        refuse(&why, "%c%c is not on this board.", toupper(name[0]), typed);
        hand->chosen = NO_SQUARE;
        banner_show_any(&table->note, BANNER_REFUSAL, &why);
    }
}
