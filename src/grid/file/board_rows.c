#include "grid/file/board_rows.h"

#include "base/unicode.h"
#include "grid/file/references.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIDE = 2 };

static const char GAPS[] = " \t,\"'";

typedef struct {
    Place place;
    const char *cells; /* what follows any number */
    size_t width;      /* 0 for a number alone */
} Row;

typedef struct {
    Problems *problems;
    Row letters; /* its width is 0 if there is no such line */
    Row rows[GRID_SIZE];
    size_t row_count; /* lines, whatever their numbers */
    bool is_numbered;
} Picture;

static const char *skip_gaps(const char *text) {
    return text + strspn(text, GAPS);
}

/* Returns how many columns a line such as "A B C" names, or else 0. */
static size_t count_letters(const char *text) {
    int count = 0;
    for (text = skip_gaps(text); *text; text = skip_gaps(text + 1))
        if (toupper((unsigned char)*text) != 'A' + count++)
            return 0;
    return (size_t)count;
}

static const char *skip_number(const char *text) {
    const char *end = text + strspn(text, "0123456789");
    return end + (end > text && *end == ':');
}

/* Returns the capital letter of the kind that `cell` starts with, or '\0'. */
static char kind_letter(const char *cell) {
    const bool has_one = strchr("BRbr", cell[0]) && is_kind_letter(cell[1]);
    return (char)(has_one ? toupper((unsigned char)cell[1]) : '\0');
}

static const char *next_cell(const char *cell) {
    return skip_gaps(cell + (kind_letter(cell) ? 2 : 1));
}

/* Returns the first character that is no square, or the end. */
static const char *count_cells(const char *cells, size_t *width) {
    *width = 0;
    for (cells = skip_gaps(cells); *cells && strchr("BRXbrx.", *cells);
         cells = next_cell(cells))
        ++*width;
    return cells;
}

bool looks_like_board(const char *text) {
    size_t width;
    return count_letters(text) > 1 || !*count_cells(skip_number(text), &width);
}

BoardLine board_line_parts(const char *text) {
    const char *start = skip_gaps(text);
    BoardLine line = {.is_letters = count_letters(text) > 0,
                      .number = strtoul(start, NULL, 10)};
    for (const char *cell = skip_gaps(skip_number(start));
         *cell && line.count < GRID_SIZE;) {
        const size_t at = (size_t)(cell - text);
        const size_t width = !line.is_letters && kind_letter(cell) ? 2 : 1;
        line.cells[line.count++] = (Stretch){at, at + width};
        cell = skip_gaps(cell + width);
    }
    return line;
}

static void read_cells(Picture *picture, Row *row) {
    const char *stray = count_cells(row->cells, &row->width), *end = stray;
    if (!utf8_next(&end))
        return;
    row->width = 0;
    Text *message = problem_at(
        picture->problems, row->place,
        "'%.*s' in '%s' is not a square. Write B or R for a piece, . "
        "for an empty square and X for a wall.",
        (int)(end - stray), stray, excerpt(skip_gaps(row->cells)).chars);
    const int letter = toupper((unsigned char)*stray);
    if (is_kind_letter(*stray))
        text_addf(message,
                  " The letter of a [piece NAME] follows its side with no "
                  "space: B%c or R%c.",
                  letter, letter);
}

/* Returns where a row belongs, or NULL if it has no place and no later row is
 * worth reading. */
static Row *place_row(Picture *picture, const char *text, Place place) {
    const bool is_numbered = isdigit((unsigned char)text[0]);
    const size_t number =
        is_numbered ? strtoul(text, NULL, 10) : picture->row_count + 1;
    if (picture->row_count++ == 0)
        picture->is_numbered = is_numbered;
    if (is_numbered != picture->is_numbered)
        problem_at(picture->problems, place,
                   "some rows have a number and some do not. Number all of "
                   "them, or none.");
    else if (number < 1 || number > GRID_SIZE)
        problem_at(picture->problems, place,
                   "there is no row %zu: a board has at most %d rows, counted "
                   "from 1. Remove or renumber it.",
                   number, GRID_SIZE);
    else if (picture->rows[number - 1].cells)
        problem_at(picture->problems, place,
                   "row %zu is already on line %zu. Remove or renumber one.",
                   number, picture->rows[number - 1].place.line);
    else
        return &picture->rows[number - 1];
    return NULL;
}

static bool read_line(Picture *picture, const Line *line) {
    const char *text = skip_gaps(line->text);
    const size_t letters = count_letters(text);
    if (letters > 0 && picture->letters.width == 0)
        picture->letters = (Row){line->place, text, letters};
    if (letters > 0 && letters != picture->letters.width)
        problem_at(picture->problems, line->place,
                   "these letters differ from those on line %zu. Remove them.",
                   picture->letters.place.line);
    if (letters > 0)
        return true;
    Row *row = place_row(picture, text, line->place);
    if (row) {
        *row = (Row){line->place, skip_number(text), 0};
        read_cells(picture, row);
    }
    return row != NULL;
}

/* The width that most lines agree on is taken to be the one meant. */
static const Row *typical_line(const Picture *picture) {
    const Row *typical = &picture->letters;
    size_t most_votes = 0;
    for (size_t i = 0; i <= GRID_SIZE; i++) {
        const Row *row = i == 0 ? &picture->letters : &picture->rows[i - 1];
        size_t votes = picture->letters.width == row->width;
        for (size_t j = 0; j < GRID_SIZE; j++)
            votes += picture->rows[j].width == row->width;
        if (row->width > 0 && votes > most_votes) {
            typical = row;
            most_votes = votes;
        }
    }
    return typical;
}

static void refuse_width(const Picture *picture, const Row *row,
                         const Row *typical) {
    Text *message = problem_at(
        picture->problems, row->place,
        "this row has %zu square%s, but line %zu has %zu. Make "
        "every row as wide, with . for an empty square.",
        row->width, plural(row->width), typical->place.line, typical->width);
    const char *cell = skip_gaps(row->cells);
    while (*cell && !kind_letter(cell))
        cell = next_cell(cell);
    if (*cell && row->width < typical->width)
        text_addf(message, " '%.2s' is one square: a piece and its kind.",
                  cell);
}

static size_t check_width(const Picture *picture) {
    const Row *typical = typical_line(picture);
    const size_t width = typical->width;
    if (width > 0 && (width < SMALLEST_SIDE || width > GRID_SIZE))
        problem_at(picture->problems, typical->place,
                   "the board is %zu square%s wide. Make it %d to %d.", width,
                   plural(width), SMALLEST_SIDE, GRID_SIZE);
    if (picture->letters.width > 0 && picture->letters.width != width)
        problem_at(picture->problems, picture->letters.place,
                   "the letters name %zu column%s, but the rows have %zu. Make "
                   "them agree, or leave the letters out.",
                   picture->letters.width, plural(picture->letters.width),
                   width);
    for (const Row *row = picture->rows; row < picture->rows + GRID_SIZE; row++)
        if (row->width > 0 && row->width != width)
            refuse_width(picture, row, typical);
    return width;
}

static void check_height(const Picture *picture, Place heading) {
    size_t present = 0;
    while (present < GRID_SIZE && picture->rows[present].cells)
        present++;
    if (present < picture->row_count)
        problem_at(picture->problems, heading,
                   "the board has no row %zu. Add it: a number alone is an "
                   "empty row.",
                   present + 1);
    else if (present < SMALLEST_SIDE)
        problem_at(picture->problems, heading,
                   "the board has %zu row%s. Draw %d to %d of them, or remove "
                   "[board].",
                   present, plural(present), SMALLEST_SIDE, GRID_SIZE);
}

static BoardSpec board_of(const Picture *picture, size_t width,
                          BoardLetters *letters) {
    *letters = (BoardLetters){0};
    BoardSpec board = {.columns = (uint8_t)width,
                       .rows = (uint8_t)picture->row_count};
    for (int y = 0; y < board.rows && picture->rows[y].cells; y++) {
        const char *cell = skip_gaps(picture->rows[y].cells);
        letters->rows[y] = picture->rows[y].place;
        for (int x = 0; *cell; x++, cell = next_cell(cell)) {
            letters->at[square_at(x, y)] = kind_letter(cell);
            const Bitboard square = square_bit(square_at(x, y));
            const int symbol = toupper((unsigned char)*cell);
            board.pieces[BLUE] |= symbol == 'B' ? square : 0;
            board.pieces[RED] |= symbol == 'R' ? square : 0;
            board.walls |= symbol == 'X' ? square : 0;
        }
    }
    return board;
}

bool board_rows_read(const Line *heading, size_t count, BoardSpec *board,
                     BoardLetters *letters, Problems *problems) {
    Picture picture = {.problems = problems};
    const size_t earlier_problems = problems->count;
    bool has_all_rows = true;
    for (size_t i = 1; i <= count && has_all_rows; i++)
        if (heading[i].kind == LINE_OTHER)
            has_all_rows = read_line(&picture, &heading[i]);
    const size_t width = check_width(&picture);
    if (has_all_rows)
        check_height(&picture, heading->place);
    if (width == 0 && problems->count == earlier_problems)
        problem_at(problems, heading->place,
                   "nothing shows how wide the board is. Write out one row, or "
                   "a line of letters such as A B C D.");
    const bool is_sound =
        problems->count == earlier_problems && !problems_overflow(problems);
    if (is_sound)
        *board = board_of(&picture, width, letters);
    return is_sound;
}

void board_rows_write(const RuleSpec *spec, Text *out) {
    const Position board = full_board(&spec->board);
    const int width = board.kinds[0] | board.kinds[1] | board.kinds[2] ? 3 : 2;
    text_add(out, " ");
    for (int x = 0; x < board.columns; x++)
        text_addf(out, "%*c", x ? width : 2, 'A' + x);
    for (int y = 0; y < board.rows; y++) {
        text_addf(out, "\n%d", y + 1);
        for (int x = 0, gap = 2; x < board.columns; x++) {
            const Square square = square_at(x, y);
            const unsigned kind = position_kind(&board, square);
            text_addf(out, "%*c%.1s", gap, position_symbol(&board, square),
                      &spec->kinds[kind].letter);
            gap = width - (kind != MAN);
        }
    }
    text_add(out, "\n");
}
