#include "grid/file/references.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/spelling.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool is_kind_letter(char character) {
    const int capital = toupper((unsigned char)character);
    return capital >= 'A' && capital <= 'Z' && !strchr("BRX", capital);
}

bool is_kind_name(const char *name) {
    return !strpbrk(name, ",()\"'") && strcmp(name, "any") != 0 &&
           strcmp(name, "none") != 0;
}

/* The sections with one word. */
typedef struct {
    const char *word;
    const char *names[MAX_MOVE_SECTIONS];
    size_t count;
} Sections;

_Static_assert((int)MAX_KINDS <= MAX_MOVE_SECTIONS, "the names of kinds fit");

/* Lists those that a value of `form` can name. */
static Sections sections_for(const ValueForm *form, const RuleSpec *spec) {
    const bool are_moves = form == &FORM_FOLLOWER;
    Sections sections = {are_moves ? "move" : "piece",
                         .count =
                             are_moves ? spec->move_count : spec->kind_count};
    for (size_t i = 0; i < sections.count; i++)
        sections.names[i] =
            are_moves ? spec->moves[i].name : spec->kinds[i].name;
    return sections;
}

/* A value has lost its quotes, so a name is compared without its own. */
static bool is_called(const char *name, const char *folded) {
    char *bare = fold_keyword(bare_value(name));
    const bool is_same = *bare && !strcmp(bare, folded);
    free(bare);
    return is_same;
}

static void refuse_name(const ValueReader *reader, const Sections *sections,
                        const char *folded) {
    Guess guess = {.typed = folded};
    Text names = {0};
    for (size_t i = 0; i < sections->count; i++) {
        if (!*sections->names[i])
            continue;
        guess_consider(&guess, sections->names[i]);
        text_addf(&names, "%s%s", sections->names[i],
                  i + 1 < sections->count ? ", " : " or ");
    }
    guess_consider(&guess, reader->allowed->words->word);
    Text *message = problem_at(reader->problems, reader->place,
                               "'%s' names '%s', but there is no [%s %s].",
                               reader->key, excerpt(folded).chars,
                               sections->word, excerpt(folded).chars);
    guess_suggest(&guess, message);
    text_addf(message, " Add that section, or write %s%s.", text_string(&names),
              reader->allowed->words->word);
    if (reader->allowed->form->is_list && strchr(folded, '-'))
        text_add(message, " Put commas between the items of a list.");
    text_free(&names);
}

/* Finds the section that `item` names. A section may be called "off", but the
 * key's own word, for which `*index` is left alone, always keeps its sense. */
static bool read_name(const ValueReader *reader, const char *item,
                      size_t *index) {
    char *folded = fold_keyword(copy_string(item));
    const Sections sections =
        sections_for(reader->allowed->form, reader->whole);
    const size_t count = sections.count;
    size_t found = strcmp(folded, reader->allowed->words->word) ? 0 : count;
    while (found < count && !is_called(sections.names[found], folded))
        found++;
    const bool is_read =
        found < count || keyword_find(reader->allowed->words, item);
    if (found < count)
        *index = found;
    if (!is_read)
        refuse_name(reader, &sections, folded);
    free(folded);
    return is_read;
}

static bool read_index(ValueReader *reader) {
    size_t index = reader->allowed->words->value;
    const bool is_read =
        !reader->whole || read_name(reader, reader->rest, &index);
    *(uint8_t *)reader->member = (uint8_t)index;
    return is_read;
}

static void write_index(const StoredValue *value, Text *out) {
    const uint8_t index = *(const uint8_t *)value->member;
    const char *word = keyword_for(value->allowed->words, index);
    const Sections sections = sections_for(value->allowed->form, value->whole);
    text_add(out, word ? word : sections.names[index]);
}

const ValueForm FORM_KIND = {read_index, write_index,
                             .summary = "the name of a [piece NAME], or none",
                             .names_sections = true};

const ValueForm FORM_FOLLOWER = {
    read_index, write_index, .summary = "the name of a [move NAME], or none",
    .names_sections = true};

static bool read_kinds(ValueReader *reader) {
    unsigned kinds = 0;
    bool is_read = true;
    for (const char *item;
         reader->whole && (item = reader_next_item(reader));) {
        size_t kind = NO_KIND;
        if (read_name(reader, item, &kind))
            kinds |= 1U << kind;
        else
            is_read = false;
    }
    const bool has_any = kinds >> NO_KIND;
    *(unsigned *)reader->member = has_any ? ANY_KIND : kinds;
    if (!has_any || kinds == 1U << NO_KIND)
        return is_read;
    problem_at(reader->problems, reader->place,
               "'any' cannot go with other values of '%s'. Remove it or them.",
               reader->key);
    return false;
}

static void write_kinds(const StoredValue *value, Text *out) {
    unsigned kinds = *(const unsigned *)value->member;
    if (kinds == ANY_KIND)
        text_add(out, value->allowed->words->word);
    for (size_t kind = 0; kinds; kind++, kinds >>= 1)
        if (kinds & 1)
            text_addf(out, "%s%s", value->whole->kinds[kind].name,
                      kinds > 1 ? ", " : "");
}

const ValueForm FORM_KINDS = {read_kinds, write_kinds,
                              .summary = "a list of kinds such as man, or any",
                              .is_list = true, .names_sections = true};

static bool read_letter(ValueReader *reader) {
    if (!is_kind_letter(reader->rest[0]) || reader->rest[1])
        return reader_refuse(reader, reader->rest, NULL);
    *(char *)reader->member = (char)toupper((unsigned char)reader->rest[0]);
    return true;
}

static void write_letter(const StoredValue *value, Text *out) {
    text_addf(out, "%.1s", (const char *)value->member);
}

const ValueForm FORM_LETTER = {read_letter, write_letter,
                               .summary =
                                   "one letter from A to Z, but not B, R or X"};
