#include "grid/file/draft.h"

#include "base/memory.h"
#include "grid/file/references.h"
#include "grid/file/setting.h"
#include "grid/notation.h"
#include "grid/traits.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_section(Draft *draft, Section section, size_t index,
                        const char *name) {
    char *spec = (char *)&draft->spec;
    const size_t count = index + 1;
    snprintf(spec + section_offset(section, index), SECTION_NAME_SIZE, "%s",
             name);
    memcpy(spec + SECTIONS[section].count_offset, &count, sizeof count);
}

Draft *draft_start(void) {
    Draft *draft = allocate(1, sizeof *draft);
    draft->spec.board = (BoardSpec){GRID_SIZE, GRID_SIZE,
                                    .pieces = {0xffff, (Bitboard)0xffff << 48}};
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (SECTIONS[section].most)
            add_section(draft, section, 0, SECTIONS[section].first_name);
    return draft;
}

Origin *draft_origin(Draft *draft, size_t index, const RuleKey *key) {
    const size_t row = SECTIONS[key->section].most ? index : 0;
    return &draft->origins[row][key - RULE_KEYS];
}

void draft_lose_parent(Draft *draft) {
    draft->board_origin.is_unknown = draft->lacks_sections = true;
    for (size_t i = 0; i < MAX_NAMED_SECTIONS; i++)
        for (size_t j = 0; j < MAX_RULE_KEYS; j++)
            draft->origins[i][j].is_unknown = true;
}

static bool may_add(Draft *draft, Section section, const char *name,
                    Place place) {
    const SectionKind *kind = &SECTIONS[section];
    Text why = {0};
    if (!section_may_be_called(section, name, &why))
        problem_at(&draft->problems, place, "%s", text_string(&why));
    else if (section_count(&draft->spec, section) == kind->most)
        problem_at(&draft->problems, place,
                   "[%s %s] is one too many: a game has at most %zu %s "
                   "sections, with [%s%s%s] and its parents'. Merge some.",
                   kind->word, name, kind->most, kind->word, kind->word,
                   *kind->first_name ? " " : "", kind->first_name);
    else
        return true;
    text_free(&why);
    draft->lacks_sections = true;
    return false;
}

/* Until a line says otherwise, a kind's letter comes from its heading. */
static void start_letter(Draft *draft, size_t kind, Place heading) {
    PieceSpec *piece = &draft->spec.kinds[kind];
    if (is_kind_letter(piece->name[0]))
        piece->letter = (char)toupper((unsigned char)piece->name[0]);
    draft_origin(draft, kind, key_named("letter"))->place = heading;
}

bool draft_find_section(Draft *draft, Section section, const char *name,
                        Place place, size_t *index) {
    const size_t count = section_count(&draft->spec, section);
    *index = *name ? section_find(&draft->spec, section, name) : 0;
    if (*index < count)
        return true;
    if (!may_add(draft, section, name, place))
        return false;
    add_section(draft, section, count, name);
    if (section == SECTION_PIECE)
        start_letter(draft, count, place);
    return true;
}

static ValueReader reader_for(Draft *draft, size_t index, const RuleKey *key,
                              Place place) {
    ValueReader reader = setting_reader(&draft->spec, index, key);
    reader.problems = &draft->problems;
    reader.place = place;
    return reader;
}

static void keep(Origin *origin, Place place, const char *value, bool is_read) {
    free(origin->value);
    *origin = (Origin){place, copy_string(value), !is_read};
}

void draft_set(Draft *draft, size_t index, const RuleKey *key,
               const char *value, Place place) {
    if (!key->allowed.form)
        return;
    ValueReader reader = reader_for(draft, index, key, place);
    const bool is_read = reader_read(&reader, value);
    keep(draft_origin(draft, index, key), place, value, is_read);
    for (Side side = BLUE; key->sides == FOR_BOTH && side <= RED; side++) {
        Origin *own = draft_origin(draft, index, key_of_side(key, side));
        if (own->place.layer != place.layer)
            keep(own, place, value, is_read);
    }
}

void draft_clash(Draft *draft, const Origin *first, const Origin *second,
                 const char *format, ...) {
    if (first->is_unknown || second->is_unknown)
        return;
    const bool is_second_later = first->place.layer < second->place.layer;
    const Place blamed = is_second_later ? second->place : first->place;
    const Place other = is_second_later ? first->place : second->place;
    Text *text = problem_at(&draft->problems, blamed, "%s", "");
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(text, format, arguments);
    va_end(arguments);
    if (other.source && *other.source && first != second) {
        text_add(text, " See also ");
        place_write(other, text);
        text_add(text, ".");
    }
}

/* Reads a key's last value, or its default, against the finished whole. */
static void settle(Draft *draft, size_t index, const RuleKey *key) {
    Origin *origin = draft_origin(draft, index, key);
    if (!key->usual || key->sides == FOR_BOTH)
        return;
    origin->is_unknown |=
        draft->lacks_sections && key->allowed.form->names_sections;
    if (origin->is_unknown)
        return;
    const char *value = origin->value ? origin->value : key->usual;
    const char *blues = key->sides == FOR_RED
                            ? draft_origin(draft, index, key - 1)->value
                            : NULL;
    ValueReader reader = reader_for(draft, index, key, origin->place);
    reader.whole = &draft->spec;
    const bool is_read = reader_read(&reader, value);
    /* A value that the sides share is reported once. */
    if (reader.misfit.length > 0 && !(blues && !strcmp(blues, value)))
        draft_clash(draft, origin, &draft->board_origin, "%s",
                    text_string(&reader.misfit));
    origin->is_unknown = !is_read;
    text_free(&reader.misfit);
}

/* Returns what is blamed with the board if a letter on it is of no kind: the
 * last change of a letter, if that came later. NULL if one is in doubt. */
static const Origin *latest_letter(Draft *draft, const Origin *row) {
    const Origin *latest = row;
    for (size_t kind = MAN + 1; kind < draft->spec.kind_count; kind++) {
        const Origin *letter = draft_origin(draft, kind, key_named("letter"));
        if (letter->is_unknown || !draft->spec.kinds[kind].letter)
            return NULL;
        if (letter->value && letter->place.layer > latest->place.layer)
            latest = letter;
    }
    return draft->lacks_sections || draft->board_origin.is_unknown ? NULL
                                                                   : latest;
}

static void refuse_letter(Draft *draft, Square square) {
    const Origin row = {.place = draft->letters.rows[row_of(square)]};
    const Origin *other = latest_letter(draft, &row);
    const char letter = draft->letters.at[square];
    Text known = {0};
    for (size_t kind = MAN + 1; kind < draft->spec.kind_count; kind++)
        text_addf(&known, "%s %c for %s", kind > MAN + 1 ? "," : ", or write",
                  draft->spec.kinds[kind].letter, draft->spec.kinds[kind].name);
    if (other)
        draft_clash(draft, &row, other,
                    "the piece on %s has the letter %c, but no kind does. "
                    "Add a [piece NAME] with 'letter = %c'%s.",
                    square_name(square).chars, letter, letter,
                    known.length ? text_string(&known)
                                 : ", or write B or R alone");
    text_free(&known);
}

/* Gives the board's pieces their kinds. An unknown letter is reported once. */
static void settle_board(Draft *draft) {
    Position board = full_board(&draft->spec.board);
    const char *letters = draft->letters.at;
    for (int i = 0; i < SQUARE_COUNT; i++) {
        unsigned kind = MAN;
        while (letters[i] && kind < draft->spec.kind_count &&
               draft->spec.kinds[kind].letter != letters[i])
            kind++;
        if (kind < draft->spec.kind_count)
            position_set_kind(&board, (Square)i, kind);
        else if (!memchr(letters, letters[i], (size_t)i))
            refuse_letter(draft, (Square)i);
    }
    memcpy(draft->spec.board.kinds, board.kinds, sizeof board.kinds);
}

void draft_settle(Draft *draft) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; i < section_count(&draft->spec, key->section); i++)
            settle(draft, i, key);
    settle_board(draft);
}

static bool asks_for_ending(Draft *draft, size_t index, const RuleKey *key) {
    if (key->is_implied)
        return draft_origin(draft, index, key)->value != NULL;
    return key->ending && !setting_is_default(&draft->spec, index, key);
}

static unsigned explicit_endings(Draft *draft) {
    unsigned endings = 0;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; i < section_count(&draft->spec, key->section); i++)
            endings |= (unsigned)asks_for_ending(draft, i, key) << key->ending;
    if (!spec_has_goal(&draft->spec))
        endings &= ~(1U << ENDING_GOAL);
    if (draft->spec.end.stuck == STUCK_PASS)
        endings ^= 1U << ENDING_STUCK | 1U << ENDING_MOST_PIECES;
    return endings;
}

bool draft_finish(Draft *draft, RuleSpec *spec, Text *error) {
    const bool is_sound = problems_report(&draft->problems, error);
    if (is_sound) {
        draft->spec.end.explicit_endings = explicit_endings(draft);
        *spec = draft->spec;
    }
    for (size_t i = 0; i < MAX_NAMED_SECTIONS; i++)
        for (size_t j = 0; j < MAX_RULE_KEYS; j++)
            free(draft->origins[i][j].value);
    free(draft);
    return is_sound;
}
