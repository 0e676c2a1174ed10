#include "grid/file/merge.h"

#include "grid/file/change.h"
#include "grid/file/setting.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    RuleSpec *spec;
    RuleSpec before; /* kept in step with `spec`, until only keys differ */
    const RuleSpec *after;
} Merger;

static void add_new_sections(RuleSpec *spec, const RuleSpec *before,
                             const RuleSpec *after, Section section) {
    for (size_t i = 1; i < section_count(after, section); i++) {
        const char *name = section_name(after, section, i);
        if (section_find(before, section, name) ==
                section_count(before, section) &&
            section_find(spec, section, name) == section_count(spec, section))
            spec_add_section(spec, section, name, NULL);
    }
}

static void merge_sections(Merger *merger, Section section) {
    RuleSpec *spec = merger->spec, *before = &merger->before;
    for (size_t i = 1; i < section_count(before, section); i++) {
        const size_t heir = section_heir(before, merger->after, section, i);
        const size_t own = section_heir(before, spec, section, i);
        if (heir == section_count(merger->after, section))
            continue;
        const char *name = section_name(merger->after, section, heir);
        if (!strcmp(name, section_name(before, section, i)))
            continue;
        if (own < section_count(spec, section))
            spec_rename_section(spec, section, own, name, NULL);
        spec_rename_section(before, section, i, name, NULL);
    }
    add_new_sections(spec, before, merger->after, section);
}

static void drop_sections(const Merger *merger, Section section) {
    const RuleSpec *before = &merger->before;
    for (size_t i = 1; i < section_count(before, section); i++) {
        const char *name = section_name(before, section, i);
        const size_t own = section_find(merger->spec, section, name);
        if (section_find(merger->after, section, name) ==
                section_count(merger->after, section) &&
            own < section_count(merger->spec, section))
            spec_remove_section(merger->spec, section, own, NULL);
    }
}

/* Returns the section of `spec` that is `index` in `after`, or their count. */
static size_t own_section(const Merger *merger, Section section, size_t index) {
    const char *name = section_name(merger->after, section, index);
    const size_t old = section_find(&merger->before, section, name);
    const size_t own = section_find(merger->spec, section, name);
    return own == section_count(merger->spec, section) &&
                   old < section_count(&merger->before, section)
               ? section_heir(&merger->before, merger->spec, section, old)
               : own;
}

static void merge_square(const Merger *merger, Square square, Position *board) {
    const Position was = full_board(&merger->before.board);
    const Position is = full_board(&merger->after->board);
    const unsigned kind = position_kind(&is, square);
    if (position_symbol(&was, square) == position_symbol(&is, square) &&
        !strcmp(merger->before.kinds[position_kind(&was, square)].name,
                merger->after->kinds[kind].name))
        return;
    const Bitboard bit = square_bit(square);
    const size_t own = own_section(merger, SECTION_PIECE, kind);
    board->walls = (board->walls & ~bit) | (is.walls & bit);
    for (Side side = BLUE; side <= RED; side++)
        board->pieces[side] =
            (board->pieces[side] & ~bit) | (is.pieces[side] & bit);
    position_set_kind(board, square,
                      own < merger->spec->kind_count ? (unsigned)own : MAN);
}

static void merge_board(Merger *merger) {
    const BoardSpec *before = &merger->before.board;
    const BoardSpec *after = &merger->after->board;
    BoardSpec board = merger->spec->board;
    Position squares = full_board(&board);
    for (int i = 0; i < SQUARE_COUNT; i++)
        merge_square(merger, (Square)i, &squares);
    if (before->columns != after->columns)
        board.columns = after->columns;
    if (before->rows != after->rows)
        board.rows = after->rows;
    board.walls = 0;
    const Bitboard all = open_squares(&board);
    board.walls = squares.walls & all;
    for (Side side = BLUE; side <= RED; side++)
        board.pieces[side] = squares.pieces[side] & all;
    for (size_t digit = 0; digit < KIND_BITS; digit++)
        board.kinds[digit] = squares.kinds[digit] & all;
    spec_set_board(merger->spec, &board, NULL);
}

static void merge_key(const Merger *merger, size_t index, const RuleKey *key) {
    const Section section = key->section;
    const size_t own = own_section(merger, section, index);
    const size_t old = section_find(
        &merger->before, section, section_name(merger->after, section, index));
    if (own == section_count(merger->spec, section) ||
        (old < section_count(&merger->before, section) &&
         setting_is_same(&merger->before, old, merger->after, index, key)))
        return;
    char *value = setting_value(merger->after, index, key, RULES_FORMAT);
    spec_set(merger->spec, own, key, value, NULL);
    free(value);
}

void spec_merge(RuleSpec *spec, const RuleSpec *before, const RuleSpec *after) {
    Merger merger = {spec, *before, after};
    for (Section section = 0; section < SECTION_COUNT; section++)
        merge_sections(&merger, section);
    merge_board(&merger);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; key->size && key->sides != FOR_BOTH &&
                           i < section_count(after, key->section);
             i++)
            merge_key(&merger, i, key);
    for (Section section = SECTION_COUNT; section-- > 0;)
        drop_sections(&merger, section);
}
