#include "ui/table/grid/move_entry.h"

#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/flow.h"
#include "ui/board/overlays.h"
#include "ui/table/commands.h"
#include "ui/table/ending_card.h"
#include "ui/table/grid/arrivals.h"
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
    return entry->has_travelled &&
           (entry->pressed_hand ||
            (entry->chosen != NO_SQUARE && entry->chosen == entry->pressed));
}

/* Returns the piece that the rules, rather than the player, have chosen. */
static Square due_piece(const Table *table) {
    const Position position = shown_position(table);
    const RuleSpec *spec = rules_spec(table_game(table)->grid);
    return position.follower && !spec->moves[position.follower].from_hand
               ? position.landed
               : position.chain;
}

Square entry_piece(const Table *table) {
    if (!person_may_act(table))
        return NO_SQUARE;
    return table->entry.chosen != NO_SQUARE ? table->entry.chosen
                                            : due_piece(table);
}

Square entry_aim(const MoveEntry *entry) {
    return entry->shows_cursor ? entry->cursor : entry->hovered;
}

static void put_back(MoveEntry *entry) {
    entry->chosen = NO_SQUARE;
    entry->held = 0;
    entry->pressed_hand = false;
}

static bool submit(Table *table, GridAction action) {
    table->entry.chosen = NO_SQUARE;
    return table_submit(table, (Action){.kind = ACTION_GRID,
                                        .side = scene_mover(&table->live),
                                        .grid = action});
}

static bool move(Table *table, Square from, Square to) {
    return submit(table, (GridAction){GRID_MOVE, from, to, 0});
}

static const char *why_not_now(const Table *table) {
    if (table->stepping.looks_back)
        return desk_is_touched(table->desk)
                   ? "This is an earlier position. Play on from here, or go "
                     "forward."
                   : "This is an earlier position. Play on from here, or press "
                     "Esc.";
    if (referee_due() == DUE_NOTHING)
        return "The game is over. Play again, or undo.";
    if (referee_due() == DUE_DICE)
        return "Enter the die's face first.";
    if (!record_is_person(table->live.record, scene_mover(&table->live)))
        return "It is the computer's turn.";
    return "The turn has not begun yet.";
}

bool entry_would_pick_up(const Table *table, Square square) {
    const Position position = shown_position(table);
    if (square == NO_SQUARE || table->entry.pressed_hand)
        return false;
    return rules_targets(table_game(table)->grid, &position, square) ||
           (has_square(position.pieces[position.mover], square) &&
            !position.follower && !table_arrivals(table).placeable);
}

/* Without a word, a piece that shows no dots would seem a fault. */
static void pick_up(Table *table, const Position *position, Square square) {
    put_back(&table->entry);
    table->entry.chosen = square;
    if (!rules_targets(table_game(table)->grid, position, square))
        banner_showf(&table->note, BANNER_REFUSAL,
                     "The piece on %s has no move just now.",
                     square_name(square).chars);
    else if (table->note.kind == BANNER_REFUSAL)
        banner_hide(&table->note);
}

/* Brings something to `square`, or else lets the rules say why nothing comes.
 */
static bool bring(Table *table, Square square) {
    const Arrivals arrivals = table_arrivals(table);
    const Square target = arrival_for(&arrivals, square);
    const RuleSpec *spec = rules_spec(table_game(table)->grid);
    if (target != NO_SQUARE)
        return submit(table, arrivals.actions[target]);
    if (!arrivals.placeable && !arrivals.squares)
        return move(table, square, square == 0 ? 1 : 0);
    const GridAction wanted =
        placement(kind_letter(spec, arrivals.kind), square);
    if (arrivals.kind != MAN || !table->entry.held)
        return submit(table, wanted);
    /* The rules would take a lone square for whatever else can go there. */
    banner_showf(&table->note, BANNER_REFUSAL, "A man cannot be placed on %s.",
                 square_name(square).chars);
    return false;
}

/* Takes `piece` from the hand, or says why not. */
static void take(Table *table, Piece piece) {
    MoveEntry *entry = &table->entry;
    put_back(entry);
    if (table->set_up.active) {
        brush_choose(&table->set_up.brush, piece);
    } else if (!person_may_act(table)) {
        banner_show(&table->note, BANNER_REFUSAL, why_not_now(table));
    } else if (piece.side != scene_mover(&table->live)) {
        banner_show(&table->note, BANNER_REFUSAL,
                    "That is the other player's hand.");
    } else if (!(table_arrivals(table).placeable >> piece.kind & 1)) {
        banner_show(&table->note, BANNER_REFUSAL,
                    "None of those can be placed just now.");
    } else {
        entry->held = 1U << piece.kind;
        if (table->note.kind == BANNER_REFUSAL)
            banner_hide(&table->note);
    }
}

/* Does what a click on `square` means. */
static void touch(Table *table, Square square) {
    if (table->set_up.active) {
        set_up_touch(table, square);
        return;
    }
    if (!person_may_act(table)) {
        if (!shows_ending(table))
            banner_show(&table->note, BANNER_REFUSAL, why_not_now(table));
        return;
    }
    const Rules *rules = table_game(table)->grid;
    const Position position = shown_position(table);
    const Square from = entry_piece(table);
    const bool is_target =
        from != NO_SQUARE &&
        has_square(rules_targets(rules, &position, from), square);
    if (!is_target && entry_would_pick_up(table, square))
        pick_up(table, &position, square);
    else if (from != NO_SQUARE)
        move(table, from, square);
    else
        bring(table, square);
}

static void press_hand(Table *table, Piece piece) {
    MoveEntry *entry = &table->entry;
    entry->was_chosen = entry->held >> piece.kind & 1;
    take(table, piece);
    entry->pressed_hand = entry->held != 0;
}

static void press(Table *table, Square square) {
    MoveEntry *entry = &table->entry;
    entry->shows_cursor = entry->is_typing = false;
    entry->has_travelled = entry->has_left = false;
    entry->pressed = square;
    entry->press_point = entry->pointer;
    entry->was_chosen = entry->chosen == square;
    entry->pressed_hand = false;
    Piece piece;
    if (square != NO_SQUARE)
        touch(table, square);
    else if (slot_under(&table->layout, entry->pointer, &piece))
        press_hand(table, piece);
    else
        put_back(entry);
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

/* A piece that was dragged has landed already, unless it has yet to fall. */
static void drop(Table *table) {
    table->entry.dropped_step = table->live.step + 1;
    if (!(spec_sorts(table->layout.spec) & SORT_SUPPORTED))
        desk_piece_was_dropped(table->desk);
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
        drop(table);
}

static void release_from_hand(Table *table, Square square) {
    MoveEntry *entry = &table->entry;
    entry->pressed_hand = false;
    if (square != NO_SQUARE && bring(table, square))
        drop(table);
    else if (square == NO_SQUARE && (entry->was_chosen || entry->has_left))
        put_back(entry);
}

void entry_point(Table *table, const Input *input) {
    MoveEntry *entry = &table->entry;
    if (input->kind == INPUT_LEAVE) {
        entry->hovered = NO_SQUARE;
        return;
    }
    if (input->kind == INPUT_CANCEL) {
        entry->pressed = NO_SQUARE;
        put_back(entry);
        return;
    }
    entry->pointer = input->point;
    entry->hovered = square_under(&table->layout, input->point);
    if (input->kind == INPUT_PRESS) {
        press(table, entry->hovered);
    } else if (entry->pressed != NO_SQUARE || entry->pressed_hand) {
        drag(table, entry->hovered);
        if (input->kind == INPUT_RELEASE && entry->pressed_hand)
            release_from_hand(table, entry->hovered);
        else if (input->kind == INPUT_RELEASE)
            release(table, entry->hovered);
    }
}

/* Returns a square on which Enter would do something, if there is one. */
static Square first_useful_square(const Table *table,
                                  const Position *position) {
    Arrivals arrivals = table_arrivals(table);
    if (arrivals.placeable && arrivals.squares)
        return take_square(&arrivals.squares);
    for (Bitboard own = position->pieces[position->mover]; own;) {
        const Square square = take_square(&own);
        if (rules_targets(table_game(table)->grid, position, square))
            return square;
    }
    return 0;
}

static void show_cursor(Table *table) {
    MoveEntry *entry = &table->entry;
    const Position position = shown_position(table);
    if (entry_piece(table) != NO_SQUARE)
        entry->cursor = entry_piece(table);
    else if (entry->cursor == NO_SQUARE ||
             !has_square(position_area(&position), entry->cursor))
        entry->cursor = first_useful_square(table, &position);
    entry->shows_cursor = true;
    entry->is_typing = false;
}

static bool cursor_key(Table *table, int key) {
    MoveEntry *entry = &table->entry;
    if (key >= KEY_LEFT && key <= KEY_DOWN)
        entry->cursor = square_toward(&table->layout, entry->cursor, key);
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
    const bool holds = entry->chosen != NO_SQUARE || entry->held;
    if (table->stepping.looks_back)
        return false;
    if ((key == KEY_ESCAPE || key == KEY_BACKSPACE) &&
        (holds || entry->shows_cursor || entry->typed_column)) {
        entry->shows_cursor &= holds;
        entry->typed_column = 0;
        put_back(entry);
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
    const bool is_lost =
        person_may_act(table) && entry_piece(table) == NO_SQUARE &&
        !entry_would_pick_up(table, square) && !table_arrivals(table).squares;
    entry->cursor = square;
    entry->typed_in_vain = is_lost && !entry->typed_in_vain;
    if (entry->lacks_kind)
        entry->lacks_kind = false;
    else if (!is_lost || entry->typed_in_vain)
        touch(table, square);
}

/* Takes the kind that has `letter`, or with no letter the next kind. */
static void type_kind(Table *table, int letter) {
    const RuleSpec *spec = rules_spec(table_game(table)->grid);
    const Arrivals arrivals = table_arrivals(table);
    const Side mover = scene_mover(&table->live);
    const unsigned kinds =
        letter ? hand_kinds(spec, mover) : arrivals.placeable;
    for (unsigned i = 1; i <= WALL_KIND + 1; i++) {
        const unsigned kind = (arrivals.kind + i) % (WALL_KIND + 1);
        if (kinds >> kind & 1 &&
            (!letter || kind_letter(spec, kind) == letter)) {
            take(table, (Piece){mover, kind});
            /* The square that follows must not place something else. */
            table->entry.lacks_kind = letter && !table->entry.held;
            return;
        }
    }
    table->entry.lacks_kind = letter != 0;
    banner_show(&table->note, BANNER_REFUSAL, "The hand has no such piece.");
}

void entry_type(Table *table, char typed) {
    MoveEntry *entry = &table->entry;
    const Position position = shown_position(table);
    const char name[] = {entry->typed_column, typed, '\0'};
    const Square square = name[0] ? square_parse(name) : NO_SQUARE;
    const int letter = toupper((unsigned char)typed);
    const char previous = entry->typed_letter;
    entry->typed_column = 0;
    entry->typed_letter = (char)(isupper(letter) ? letter : 0);
    if (typed == '@') {
        type_kind(table, previous);
    } else if (letter >= 'A' && letter < 'A' + GRID_SIZE) {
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
