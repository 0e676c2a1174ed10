#include "grid/file/zones.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/spelling.h"
#include "grid/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The parts of a board that have names. Row N is AREA_ROW + N - 1. */
enum { AREA_NONE, AREA_ALL, AREA_FAR_ROW, AREA_CORNERS, AREA_EDGE, AREA_ROW };

static const Keyword AREAS[] = {
    {"none", AREA_NONE},       {"all", AREA_ALL},   {"far-row", AREA_FAR_ROW},
    {"corners", AREA_CORNERS}, {"edge", AREA_EDGE}, {0}};

static const Gloss AREA_GLOSSES[] = {{"none", "nowhere"},
                                     {"all", "anywhere"},
                                     {"far-row", "the far row"},
                                     {"corners", "the corners"},
                                     {"edge", "the edge"},
                                     {"hand", "the hand"},
                                     {0}};

static const Keyword HAND[] = {{"hand", true}, {0}};

typedef enum { CORNER_ON_GRID, CORNER_OFF_GRID, CORNER_UNREADABLE } CornerKind;

static bool is_within(int number, int one_end, int other_end) {
    return (number - one_end) * (number - other_end) <= 0;
}

static Bitboard squares_of(Rectangle corners) {
    Bitboard squares = 0;
    for (int i = 0; i < SQUARE_COUNT; i++) {
        const Square square = (Square)i;
        if (is_within(column_of(square), column_of(corners.first),
                      column_of(corners.last)) &&
            is_within(row_of(square), row_of(corners.first),
                      row_of(corners.last)))
            squares |= square_bit(square);
    }
    return squares;
}

static Bitboard area_squares(const BoardSpec *board, unsigned area, Side side) {
    const int right = board->columns - 1, last = board->rows - 1;
    const Bitboard all = squares_of((Rectangle){0, square_at(right, last)});
    const Bitboard first_row = squares_of((Rectangle){0, square_at(right, 0)});
    const Bitboard ends = first_row | first_row << square_at(0, last);
    const Bitboard column = squares_of((Rectangle){0, square_at(0, last)});
    const Bitboard flanks = column | column << right;
    const Bitboard named[] = {[AREA_ALL] = all,
                              [AREA_FAR_ROW] = far_row(board, side),
                              [AREA_CORNERS] = ends & flanks,
                              [AREA_EDGE] = ends | flanks};
    if (area < AREA_ROW)
        return named[area];
    const int row = (int)area - AREA_ROW;
    return first_row << square_at(0, side == BLUE ? row : last - row);
}

static CornerKind read_corner(char *text, Square *square) {
    text = trim(text);
    const int column = toupper((unsigned char)text[0]) - 'A';
    uint64_t row;
    if (column < 0 || column > 'Z' - 'A' ||
        !parse_number(text + 1, 0, UINT64_MAX, &row))
        return CORNER_UNREADABLE;
    if (column >= GRID_SIZE || row < 1 || row > GRID_SIZE)
        return CORNER_OFF_GRID;
    *square = square_at(column, (int)row - 1);
    return CORNER_ON_GRID;
}

static bool is_goal(const ValueReader *reader) {
    return reader->allowed->form == &FORM_GOAL;
}

/* Says that `what` is off the final board. Only the first such is told of. */
static bool misfit(ValueReader *reader, const char *what) {
    const BoardSpec *board = &reader->whole->board;
    if (reader->misfit.length > 0)
        return false;
    if (is_goal(reader))
        text_addf(&reader->misfit, "the goal %s", what);
    else
        text_addf(&reader->misfit, "%s in '%s'", what, reader->key);
    return refuse(&reader->misfit,
                  " is off the board, which runs from A1 to %c%d. Give %s on "
                  "it, or enlarge the [board].",
                  'A' + board->columns - 1, board->rows,
                  is_goal(reader) ? "[end] a goal" : "squares that are");
}

static bool refuse_off_grid(const ValueReader *reader, const char *item) {
    problem_at(reader->problems, reader->place,
               "the %s %s is off the board: none runs past A1 to H8. Name "
               "squares that are on it.",
               is_goal(reader) ? "goal" : "zone", excerpt(item).chars);
    return false;
}

static bool refuse_item(const ValueReader *reader, const char *item) {
    const bool may_be_hand = reader->allowed->form == &FORM_START &&
                             tolower((unsigned char)*item) == 'h';
    if (!may_be_hand || !keyword_find(HAND, item))
        return reader_refuse(reader, item, may_be_hand ? HAND : AREAS);
    problem_at(reader->problems, reader->place,
               "'hand' must be the whole of '%s'. To place as well as move, "
               "add a [move NAME] with 'from = hand'.",
               reader->key);
    return false;
}

static bool read_rectangle(const ValueReader *reader, const char *item,
                           Zone zone) {
    char *copy = copy_string(item), *rest = copy;
    Rectangle corners = {0};
    CornerKind kind = read_corner(next_piece(&rest, ':'), &corners.first);
    corners.last = corners.first;
    if (rest && kind == CORNER_ON_GRID)
        kind = read_corner(rest, &corners.last);
    free(copy);
    if (kind == CORNER_UNREADABLE)
        return refuse_item(reader, item);
    for (Side side = BLUE; side <= RED; side++)
        zone[side] |= squares_of(corners);
    return kind == CORNER_ON_GRID || refuse_off_grid(reader, item);
}

/* Returns what follows `word` and any gap at the start of `item`, or NULL. */
static const char *after_word(const char *item, const char *word) {
    for (; *word; word++, item++)
        if (tolower((unsigned char)*item) != *word)
            return NULL;
    return item + (*item == '-' ? 1 : strspn(item, " _"));
}

static bool read_item(ValueReader *reader, const char *item, Zone zone) {
    const Keyword *word = keyword_find(AREAS, item);
    const char *number = after_word(item, "row");
    uint64_t row = 1;
    if (!word && !(number && parse_number(number, 0, UINT64_MAX, &row)))
        return read_rectangle(reader, item, zone);
    if (row < 1 || row > GRID_SIZE)
        return refuse_off_grid(reader, item);
    if (!reader->whole)
        return true;
    if (row > reader->whole->board.rows)
        return misfit(reader, excerpt(item).chars);
    const unsigned area = word ? word->value : AREA_ROW + (unsigned)row - 1;
    for (Side side = BLUE; side <= RED; side++)
        zone[side] |= area_squares(&reader->whole->board, area, side);
    return true;
}

/* Leaves the walls in. Before the second reading, only finds mistakes. */
static bool read_items(ValueReader *reader, Zone zone) {
    Zone within = {0}, without = {0};
    bool is_read = true, starts_full = true;
    for (const char *item; (item = reader_next_item(reader));) {
        const char *rest = after_word(item, "not");
        const bool is_out = rest && *rest && rest > item + strlen("not");
        is_read &=
            read_item(reader, is_out ? rest : item, is_out ? without : within);
        starts_full &= is_out;
    }
    if (!reader->whole)
        return is_read;
    const Bitboard all = area_squares(&reader->whole->board, AREA_ALL, BLUE);
    for (Side side = BLUE; side <= RED; side++)
        zone[side] = (starts_full ? all : within[side]) & ~without[side];
    Bitboard outside = (within[BLUE] | without[BLUE]) & ~all;
    return outside ? misfit(reader, square_name(take_square(&outside)).chars)
                   : is_read;
}

static bool read_open_squares(ValueReader *reader, Zone zone) {
    const bool is_read = read_items(reader, zone);
    for (Side side = BLUE; reader->whole && side <= RED; side++)
        zone[side] &= ~reader->whole->board.walls;
    return is_read;
}

static bool read_zone(ValueReader *reader) {
    return read_open_squares(reader, reader->member);
}

/* A goal that is nothing but wall is kept, so that it can be warned of. */
static bool read_goal(ValueReader *reader) {
    Zone zone = {0};
    const bool is_read = read_items(reader, zone);
    const Bitboard squares = zone[reader->side];
    const Bitboard open =
        reader->whole ? squares & ~reader->whole->board.walls : 0;
    *(Bitboard *)reader->member = open ? open : squares;
    return is_read;
}

static bool read_start(ValueReader *reader) {
    MoveSpec *move = reader->member;
    move->from_hand = keyword_find(HAND, reader->rest) != NULL;
    if (move->from_hand)
        memcpy(reader->rest, "all", sizeof "all");
    return read_open_squares(reader, move->from);
}

static bool covers(Bitboard squares, Square first, int last) {
    return !(squares_of((Rectangle){first, (Square)last}) & ~squares);
}

Rectangle take_rectangle(Bitboard *squares) {
    Bitboard rest = *squares;
    const Square first = take_square(&rest);
    Square last = first;
    while (column_of(last) + 1 < GRID_SIZE && covers(*squares, first, last + 1))
        last++;
    while (row_of(last) + 1 < GRID_SIZE &&
           covers(*squares, first, last + GRID_SIZE))
        last += GRID_SIZE;
    *squares &= ~squares_of((Rectangle){first, last});
    return (Rectangle){first, last};
}

static void add_rectangles(Bitboard squares, const char *prefix, Text *list) {
    while (squares) {
        const Rectangle part = take_rectangle(&squares);
        text_addf(list, "%s%s%s", list->length ? ", " : "", prefix,
                  square_name(part.first).chars);
        if (part.last != part.first)
            text_addf(list, ":%s", square_name(part.last).chars);
    }
}

/* The squares of both sides' zones as one set, with Red's in the top half. */
__extension__ typedef unsigned __int128 JoinedZone;

static JoinedZone joined(Bitboard blue, Bitboard red) {
    return (JoinedZone)red << SQUARE_COUNT | blue;
}

static Bitboard for_either(JoinedZone squares) {
    return (Bitboard)(squares | squares >> SQUARE_COUNT);
}

/* What each name means on one board, less the walls. */
typedef struct {
    JoinedZone areas[AREA_ROW + GRID_SIZE];
    unsigned count;
} Atlas;

/* `sides` says from whose edge the rows count in each half. */
static Atlas atlas_of(const BoardSpec *board, const Side sides[SIDE_COUNT]) {
    Atlas atlas = {.count = AREA_ROW + (unsigned)board->rows};
    for (unsigned area = 0; area < atlas.count; area++)
        atlas.areas[area] =
            joined(area_squares(board, area, sides[BLUE]) & ~board->walls,
                   area_squares(board, area, sides[RED]) & ~board->walls);
    return atlas;
}

/* Adds items to `list` that take in as much of `wanted` as can be had without
 * going outside `allowed`. Returns all that they take in. */
static JoinedZone add_cover(const Atlas *atlas, JoinedZone wanted,
                            JoinedZone allowed, const char *prefix,
                            Text *list) {
    static const unsigned FIRST[] = {AREA_NONE, AREA_ALL, AREA_EDGE,
                                     AREA_FAR_ROW, AREA_CORNERS};
    JoinedZone covered = 0;
    for (unsigned i = 0; i < atlas->count; i++) {
        const unsigned area = i < AREA_ROW ? FIRST[i] : i;
        const JoinedZone squares = atlas->areas[area];
        if (squares & ~allowed || !(squares & wanted & ~covered))
            continue;
        covered |= squares;
        text_addf(list, "%s%s", list->length ? ", " : "", prefix);
        if (area < AREA_ROW)
            text_add(list, keyword_for(AREAS, area));
        else
            text_addf(list, "row %u", area - AREA_ROW + 1);
    }
    const Bitboard rest = for_either(wanted & ~covered) & ~for_either(~allowed);
    add_rectangles(rest, prefix, list);
    return covered | joined(rest, rest);
}

/* Any zone that a file can give is some items, less others. The items alone
 * are used where they will do and are no longer. */
static void write_items(const Atlas *atlas, JoinedZone zone, Text *out) {
    const JoinedZone outside = atlas->areas[AREA_ALL] & ~zone;
    Text plain = {0}, mixed = {0};
    const bool is_plain = add_cover(atlas, zone, zone, "", &plain) == zone;
    const JoinedZone removable = add_cover(atlas, outside, outside, "", &mixed);
    text_truncate(&mixed, 0);
    const JoinedZone added =
        add_cover(atlas, zone, zone | removable, "", &mixed);
    if (added & outside && !strcmp(text_string(&mixed), "all"))
        text_truncate(&mixed, 0);
    add_cover(atlas, added & outside, outside, "not ", &mixed);
    const Text *best =
        is_plain && plain.length <= mixed.length ? &plain : &mixed;
    text_add(out, zone ? text_string(best) : "none");
    text_free(&plain);
    text_free(&mixed);
}

static void write_sides(const StoredValue *value, const Zone zone, Text *out) {
    const Atlas atlas = atlas_of(&value->whole->board, (Side[]){BLUE, RED});
    const JoinedZone squares =
        joined(zone[BLUE], zone[RED]) & atlas.areas[AREA_ALL];
    if (squares == atlas.areas[keyword_find(AREAS, value->usual)->value])
        text_add(out, value->usual);
    else
        write_items(&atlas, squares, out);
}

static void write_zone(const StoredValue *value, Text *out) {
    write_sides(value, value->member, out);
}

/* A goal alone never needs format 2, which brought most of the names. */
static void write_goal(const StoredValue *value, Text *out) {
    const BoardSpec *board = &value->whole->board;
    const Bitboard goal = *(const Bitboard *)value->member;
    Text list = {0};
    if (!goal || goal == far_row(board, value->side)) {
        text_add(&list, keyword_for(AREAS, goal ? AREA_FAR_ROW : AREA_NONE));
    } else if (goal & board->walls || value->format == 1) {
        add_rectangles(goal, "", &list);
    } else {
        const Atlas atlas = atlas_of(board, (Side[]){value->side, value->side});
        write_items(&atlas, joined(goal, goal), &list);
    }
    text_add(out, text_string(&list));
    text_free(&list);
}

static void write_start(const StoredValue *value, Text *out) {
    const MoveSpec *move = value->member;
    if (move->from_hand)
        text_add(out, HAND->word);
    else
        write_sides(value, move->from, out);
}

#define ZONE_ITEMS                                                             \
    "far-row, none, all, corners, edge, row 2, or squares and rectangles "     \
    "such as "                                                                 \
    "D4:E5, A1. An item after 'not' is left out"

#define ZONE_FORM                                                              \
    .words = AREAS, .glosses = AREA_GLOSSES, .is_list = true, .is_zone = true

const ValueForm FORM_ZONE = {read_zone, write_zone, .summary = ZONE_ITEMS,
                             .term = "a zone", ZONE_FORM};

const ValueForm FORM_GOAL = {read_goal,
                             write_goal,
                             .summary = ZONE_ITEMS,
                             .varies_by_format = true,
                             .term = "a zone",
                             ZONE_FORM};

const ValueForm FORM_START = {
    read_start, write_start, .summary = "hand alone, or " ZONE_ITEMS,
    .term = "a zone, or hand to place a new piece", ZONE_FORM};
