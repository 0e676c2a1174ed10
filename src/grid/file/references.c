#include "grid/file/references.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/setting.h"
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

/* A value has lost its quotes, so a name is compared without its own. */
static bool is_called(const char *name, const char *folded) {
    char *bare = fold_keyword(bare_value(name));
    const bool is_same = *bare && !strcmp(bare, folded);
    free(bare);
    return is_same;
}

static void refuse_name(const ValueReader *reader, Section section,
                        const char *folded) {
    const RuleSpec *spec = reader->whole;
    const char *word = SECTIONS[section].word;
    const size_t first = !*SECTIONS[section].first_name;
    const size_t count = section_count(spec, section);
    Guess guess = {.typed = folded};
    Text names = {0};
    for (size_t i = first; i < count; i++) {
        guess_consider(&guess, section_name(spec, section, i));
        text_addf(&names, "%s%s", section_name(spec, section, i),
                  i + 1 < count ? ", " : " or ");
    }
    guess_consider(&guess, reader->allowed->words->word);
    Text *message = problem_at(reader->problems, reader->place,
                               "'%s' names '%s', but there is no [%s %s].",
                               reader->key, excerpt(folded).chars, word,
                               excerpt(folded).chars);
    guess_suggest(&guess, message);
    text_addf(message, " Add that section, or write %s%s.", text_string(&names),
              reader->allowed->words->word);
    if (reader->allowed->form->is_list && strchr(folded, '-'))
        text_add(message, " Put commas between the items of a list.");
    text_free(&names);
}

/* Finds the section that `item` names. A section may be called "off", but the
 * key's own word, for which `*index` is left alone, always keeps its sense. */
static bool read_name(const ValueReader *reader, Section section,
                      const char *item, size_t *index) {
    char *folded = fold_keyword(copy_string(item));
    const size_t count = section_count(reader->whole, section);
    size_t found = strcmp(folded, reader->allowed->words->word) ? 0 : count;
    while (found < count &&
           !is_called(section_name(reader->whole, section, found), folded))
        found++;
    const bool is_read =
        found < count || keyword_find(reader->allowed->words, item);
    if (found < count)
        *index = found;
    if (!is_read)
        refuse_name(reader, section, folded);
    free(folded);
    return is_read;
}

static bool read_index(const ValueReader *reader, Section section) {
    size_t index = reader->allowed->words->value;
    const bool is_read =
        !reader->whole || read_name(reader, section, reader->rest, &index);
    *(uint8_t *)reader->member = (uint8_t)index;
    return is_read;
}

static void write_index(const StoredValue *value, Section section, Text *out) {
    const uint8_t index = *(const uint8_t *)value->member;
    const char *word = keyword_for(value->allowed->words, index);
    text_add(out, word ? word : section_name(value->whole, section, index));
}

static bool read_kind(ValueReader *reader) {
    return read_index(reader, SECTION_PIECE);
}

static void write_kind(const StoredValue *value, Text *out) {
    write_index(value, SECTION_PIECE, out);
}

const ValueForm FORM_KIND = {read_kind, write_kind,
                             .summary = "the name of a [piece NAME], or none",
                             .names_sections = true};

static bool read_follower(ValueReader *reader) {
    return read_index(reader, SECTION_MOVE);
}

static void write_follower(const StoredValue *value, Text *out) {
    write_index(value, SECTION_MOVE, out);
}

const ValueForm FORM_FOLLOWER = {read_follower, write_follower,
                                 .summary =
                                     "the name of a [move NAME], or none",
                                 .names_sections = true};

static bool read_kinds(ValueReader *reader) {
    unsigned kinds = 0;
    bool is_read = true;
    for (const char *item;
         reader->whole && (item = reader_next_item(reader));) {
        size_t kind = NO_KIND;
        if (read_name(reader, SECTION_PIECE, item, &kind))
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

const ValueForm FORM_KINDS = {
    read_kinds, write_kinds, .summary = "a list of kinds such as man, or any",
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

const ValueForm FORM_LETTER = {
    read_letter, write_letter,
    .summary = "one letter from A to Z, but not B, R or X"};
