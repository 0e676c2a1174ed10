
#include "ui/table/grid/move_entry.h"

#include "grid/notation.h"
#include "referee/flow.h"
#include "ui/table/commands.h"
#include "ui/table/grid/set_up.h"

#include <ctype.h>
#include <math.h>

enum { DRAG_THRESHOLD = 5 };

MoveEntry entry_empty(void) {
    return (MoveEntry){.chosen = NO_SQUARE,
                       .pressed = NO_SQUARE,
                       .hovered = NO_SQUARE,
                       .cursor = NO_SQUARE};
}

bool entry_is_dragging(const MoveEntry *entry) {
    return entry->has_travelled && entry->chosen != NO_SQUARE &&
           entry->chosen == entry->pressed;
}

Square entry_piece(const Table *table) {
    if (!person_may_act(table))
        return NO_SQUARE;
    return table->entry.chosen != NO_SQUARE ? table->entry.chosen
                                            : shown_position(table).chain;
}

Square entry_aim(const MoveEntry *entry) {
    return entry->shows_cursor ? entry->cursor : entry->hovered;
}

static bool move(Table *table, Square from, Square to) {
    table->entry.chosen = NO_SQUARE;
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
    table->entry.chosen = square;
    if (!rules_targets(table_game(table)->grid, position, square))
        banner_showf(&table->note, BANNER_REFUSAL,
                     "The piece on %s has no move just now.",
                     square_name(square).chars);
    else if (table->note.kind == BANNER_REFUSAL)
        banner_hide(&table->note);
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
    const Square from = entry_piece(table);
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
    MoveEntry *entry = &table->entry;
    entry->shows_cursor = entry->is_typing = false;
    entry->has_travelled = entry->has_left = false;
    entry->pressed = square;
    entry->press_point = entry->pointer;
    entry->was_chosen = entry->chosen == square;
    if (square == NO_SQUARE)
        entry->chosen = NO_SQUARE;
    else
        touch(table, square);
}

static void drag(Table *table, Square square) {
    MoveEntry *entry = &table->entry;
    const float distance = hypotf(entry->pointer.x - entry->press_point.x,
                                  entry->pointer.y - entry->press_point.y);
    if (table->set_up.active && square != NO_SQUARE)
        set_up_paint(table, square);
    entry->has_travelled |= distance > DRAG_THRESHOLD;
    entry->has_left |= entry->has_travelled && square != entry->pressed;
}

static void release(Table *table, Square square) {
    MoveEntry *entry = &table->entry;
    const Square from = entry->pressed;
    const bool was_dragged = entry_is_dragging(entry);
    entry->pressed = NO_SQUARE;

    if (square == from ? entry->was_chosen || entry->has_left
                       : square == NO_SQUARE)
        entry->chosen = NO_SQUARE;
    else if (square != from && was_dragged && move(table, from, square))
        entry->dropped_step = table->live.step + 1;
}

void entry_point(Table *table, const Input *input) {
    MoveEntry *entry = &table->entry;
    if (input->kind == INPUT_LEAVE) {
        entry->hovered = NO_SQUARE;
        return;
    }
    if (input->kind == INPUT_CANCEL) {
        entry->chosen = entry->pressed = NO_SQUARE;
        return;
    }
    entry->pointer = input->point;
    entry->hovered = square_under(&table->layout, input->point);
    if (input->kind == INPUT_PRESS) {
        press(table, entry->hovered);
    } else if (entry->pressed != NO_SQUARE) {
        drag(table, entry->hovered);
        if (input->kind == INPUT_RELEASE)
            release(table, entry->hovered);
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
    const Square from = table->entry.cursor;
    table->entry.cursor =
        square_at(stepped(column_of(from), across, position.columns),
                  stepped(row_of(from), down, position.rows));
}

static void show_cursor(Table *table) {
    MoveEntry *entry = &table->entry;
    const Position position = shown_position(table);
    const Bitboard area = position_area(&position);
    Bitboard own = position.pieces[position.mover];
    if (entry_piece(table) != NO_SQUARE)
        entry->cursor = entry_piece(table);
    else if (entry->cursor == NO_SQUARE || !has_square(area, entry->cursor))
        entry->cursor = own ? take_square(&own) : 0;
    entry->shows_cursor = true;
    entry->is_typing = false;
}

static bool cursor_key(Table *table, int key) {
    MoveEntry *entry = &table->entry;
    if (key >= KEY_LEFT && key <= KEY_DOWN)
        move_cursor(table, key);
    else if (key != KEY_ENTER && key != ' ')
        return false;
    else if (entry->chosen == entry->cursor)
        entry->chosen = NO_SQUARE;
    else
        touch(table, entry->cursor);
    return true;
}

bool entry_key(Table *table, int key) {
    MoveEntry *entry = &table->entry;
    const bool holds = entry->chosen != NO_SQUARE;
    if (table->stepping.looks_back)
        return false;
    if ((key == KEY_ESCAPE || key == KEY_BACKSPACE) &&
        (holds || entry->shows_cursor || entry->typed_column)) {
        entry->shows_cursor &= holds;
        entry->typed_column = 0;
        entry->chosen = NO_SQUARE;
        return true;
    }
    if (entry->shows_cursor)
        return cursor_key(table, key);
    const bool is_sideways = key == KEY_LEFT || key == KEY_RIGHT;
    if (key == KEY_UP || key == KEY_DOWN ||
        (is_sideways && (holds || table->set_up.active)) ||
        ((key == KEY_ENTER || key == ' ') && !entry->is_typing))
        show_cursor(table);
    return entry->shows_cursor;
}

/* A move from the wrong square is refused once, for that square. */
static void type_square(Table *table, Square square) {
    MoveEntry *entry = &table->entry;
    const Position position = shown_position(table);
    const bool is_lost = person_may_act(table) &&
                         entry_piece(table) == NO_SQUARE &&
                         !can_pick_up(table, &position, square);
    entry->cursor = square;
    entry->typed_in_vain = is_lost && !entry->typed_in_vain;
    if (!is_lost || entry->typed_in_vain)
        touch(table, square);
}

void entry_type(Table *table, char typed) {
    MoveEntry *entry = &table->entry;
    const Position position = shown_position(table);
    const char name[] = {entry->typed_column, typed, '\0'};
    const Square square = name[0] ? square_parse(name) : NO_SQUARE;
    const int letter = toupper((unsigned char)typed);
    entry->typed_column = 0;
    if (letter >= 'A' && letter < 'A' + GRID_SIZE) {
        entry->typed_column = typed;
        entry->is_typing = true;
        entry->shows_cursor = false;
    } else if (square != NO_SQUARE &&
               has_square(position_area(&position), square)) {
        type_square(table, square);
    } else if (name[0] && isdigit((unsigned char)typed)) {
        entry->chosen = NO_SQUARE;
        banner_showf(&table->note, BANNER_REFUSAL, "%c%c is not on this board.",
                     toupper(name[0]), typed);
    }
}
