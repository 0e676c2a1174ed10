#include "grid/fen.h"

#include "base/unicode.h"
#include "base/words.h"
#include "grid/board_text.h"
#include "grid/traits.h"

#include <ctype.h>
#include <inttypes.h>

/* A position's text, cut into its parts. */
typedef struct {
    const RuleSpec *spec;
    char *board, *hand; /* `hand` is NULL without brackets */
    const char *mover;
    char *fields;
} Fen;

static const char *const CHESS_NAMES['Z' + 1] = {
    ['K'] = "king",   ['Q'] = "queen",  ['R'] = "rook",
    ['B'] = "bishop", ['N'] = "knight",
};

/* Returns false if there is no side to move. */
static bool cut_up(char *text, Fen *fen) {
    fen->board = next_word(&text);
    fen->mover = next_word(&text);
    if (!fen->mover)
        return false;
    if (fen->mover[0] == '[') {
        fen->hand = strchr(fen->mover, '[') + 1;
        fen->mover = next_word(&text);
    } else {
        fen->hand = fen->board;
        next_piece(&fen->hand, '[');
    }
    fen->fields = trim(text);
    return fen->mover;
}

/* Tells whether the board has a small letter or a wall that only FEN has. */
static bool has_foreign_symbol(const Fen *fen) {
    for (const char *next = fen->board; *next; next++) {
        if (strchr("BRbr", *next) && kind_lettered(fen->spec, next[1]))
            next++;
        else if (strchr("-*", *next) ||
                 (islower((unsigned char)*next) && !strchr("brx", *next)))
            return true;
    }
    return false;
}

static bool moves_as_x_or_o(const Fen *fen) {
    return same_word(fen->mover, "x") || same_word(fen->mover, "o");
}

/* Both forms have `b` to move, so that alone decides nothing. */
static bool is_fen(const Fen *fen) {
    if (!same_word(fen->mover, "b"))
        return same_word(fen->mover, "w") || moves_as_x_or_o(fen);
    const size_t length = strlen(fen->fields);
    return fen->hand || has_foreign_symbol(fen) ||
           (length > 0 && strchr("-0123456789", fen->fields[length - 1]) &&
            strcspn(fen->fields, "= ") == strcspn(fen->fields, " "));
}

static unsigned kind_in_fen(const RuleSpec *spec, char capital) {
    if (capital == 'P' || capital == 'X')
        return MAN;
    const char *name = CHESS_NAMES[(int)capital];
    for (unsigned kind = 1; spec && name && kind < spec->kind_count; kind++)
        if (same_word(spec->kinds[kind].name, name))
            return kind;
    const unsigned kind = kind_lettered(spec, capital);
    return kind ? kind : NO_KIND;
}

static bool read_piece(const Fen *fen, char symbol, Side *side, unsigned *kind,
                       Text *error) {
    const bool is_small = symbol >= 'a' && symbol <= 'z';
    const char capital = (char)(is_small ? symbol - 'a' + 'A' : symbol);
    *side = is_small && capital != 'X' ? RED : BLUE;
    *kind = capital >= 'A' && capital <= 'Z' ? kind_in_fen(fen->spec, capital)
                                             : NO_KIND;
    if (capital == 'O' && (*kind == NO_KIND || moves_as_x_or_o(fen))) {
        *side = RED;
        *kind = MAN;
    }
    if (*kind == NO_KIND)
        return refuse(error,
                      "The position is read as FEN, with '%s' for the side to "
                      "move, and then '%s' is no piece of this game. Use P or "
                      "x for Blue's men and p or o for Red's; or use B and R, "
                      "row 1 first, and end with just b or r.",
                      fen->mover, excerpt((char[]){symbol, '\0'}).chars);
    return capital != 'X' || moves_as_x_or_o(fen) ||
           refuse(error,
                  "The position is read as FEN, where x is Blue's piece and - "
                  "is a wall. Write x or o for the side to move, not '%s'.",
                  fen->mover);
}

static bool add_row(const Fen *fen, const char *row, Text *out, Text *error) {
    for (; *row; row++) {
        Side side = BLUE;
        unsigned kind = MAN;
        if (strchr("-*", *row))
            text_add(out, "X");
        else if (strchr("0123456789.", *row))
            text_add_bytes(out, row, 1);
        else if (read_piece(fen, *row, &side, &kind, error))
            piece_write(fen->spec, side, kind, out);
        else
            return false;
    }
    return true;
}

static bool add_board(const Fen *fen, Text *out, Text *error) {
    for (char *slash; (slash = strrchr(fen->board, '/')); *slash = '\0') {
        if (!add_row(fen, slash + 1, out, error))
            return false;
        text_add(out, "/");
    }
    return add_row(fen, fen->board, out, error);
}

/* Other programs list the pieces of an endless hand too. */
static bool add_hands(const Fen *fen, Text *out, Text *error) {
    size_t counts[SIDE_COUNT][MAX_KINDS] = {{0}};
    for (const char *next = fen->hand; !strchr("-]", *next); next++) {
        Side side = BLUE;
        unsigned kind = MAN;
        if (!read_piece(fen, *next, &side, &kind, error))
            return false;
        counts[side][kind]++;
    }
    const Position start = fen->spec ? spec_start(fen->spec) : (Position){0};
    const char *before = " hand=";
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < MAX_KINDS; kind++) {
            const uint8_t full = start.hands[side][kind];
            if (full == ANY_HAND || full == 0 || full == counts[side][kind])
                continue;
            text_add(out, before);
            piece_write(fen->spec, side, kind, out);
            text_addf(out, "%zu", counts[side][kind]);
            before = ",";
        }
    return true;
}

/* The first counts quiet turns, and the second pairs of turns from 1. */
static void add_counter(const RuleSpec *spec, Side mover, size_t index,
                        uint64_t count, Text *out) {
    const uint64_t limit = spec->end.quiet_turns;
    if (index == 0 && limit)
        text_addf(out, " quiet=%" PRIu64, count < limit ? count : limit);
    const uint64_t turn = 2 * count - (mover == spec->turn.first);
    if (index == 1 && count > 0 && turn <= last_turn_of(&spec->turn))
        text_addf(out, " turn=%" PRIu64, turn);
}

/* No game here has castling or en passant, whose fields come first. */
static void add_fields(Fen *fen, Side mover, Text *out) {
    size_t counters = 0;
    for (const char *word; (word = next_word(&fen->fields));) {
        uint64_t count = 0;
        if (parse_number(word, 0, UINT32_MAX, &count) && counters < 2) {
            if (fen->spec)
                add_counter(fen->spec, mover, counters, count, out);
            counters++;
        } else if (counters || word[strspn(word, "-KQkqabcdefgh12345678")]) {
            text_addf(out, " %s", word);
        }
    }
}

static bool translate(Fen *fen, Text *out, Text *error) {
    const Side mover = strchr("wWxX", fen->mover[0]) ? BLUE : RED;
    if (!add_board(fen, out, error))
        return false;
    text_addf(out, " %s", side_word(mover));
    if (fen->hand && !add_hands(fen, out, error))
        return false;
    add_fields(fen, mover, out);
    return true;
}

bool fen_translate(const RuleSpec *spec, const char *text, Text *out,
                   Text *error) {
    Text plain = {0};
    text_add_plain(&plain, text);
    Fen fen = {.spec = spec};
    bool is_read = true;
    if (plain.chars && cut_up(plain.chars, &fen) && is_fen(&fen))
        is_read = translate(&fen, out, error);
    else if (fen.board && has_foreign_symbol(&fen))
        is_read = refuse(
            error,
            "The position looks like FEN, which has the last row first. Follow "
            "it with a space and w or b, or x or o, for the side to move.");
    else
        text_add(out, text);
    text_free(&plain);
    return is_read;
}
