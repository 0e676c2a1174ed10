#include "ui/design/key_words.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/english/citation.h"
#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/file/setting.h"
#include "grid/traits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What advice about a file comes to on the screen. Longer ones are first, and
 * a ? stands for any letter. */
static const Gloss PHRASES[] = {
    {"flanked, flanked-line, between or adjacent",
     "flanking, going between or taking every neighbour"},
    {"flanked or flanked-line", "flanking"},
    {"Give [end] a goal, connected, line or min-pieces",
     "Under Winning, give it an aim"},
    {"Change that rule or the board",
     "Change that under Winning, or the board"},
    {"a hand of 'any'", "a hand with no limit"},
    {"Name one that 'parlour list' shows", "Choose one from the list"},
    {" is die.", " is as the die shows."},
    {"Draw it in [board] as B?", "Paint it on the board"},
    {"[move NAME] section", "move"},
    {"[move NAME]", "move"},
    {"under [piece NAME]", "under Pieces"},
    {"[piece NAME]", "kind of piece"},
    {"in [board]", "on the board"},
    {"[board]", "board"},
    {"[turn]", "Turns"},
    {"[end]", "Winning"},
    {"an earlier section", "an earlier move"},
    {". Write '", ". Choose '"},
    {0}};

static const char *gloss_for(const Gloss *glosses, const char *word) {
    for (; glosses && glosses->word; glosses++)
        if (!strcmp(glosses->word, word))
            return glosses->plain;
    return NULL;
}

static void add_item(const RuleKey *key, const char *item, bool is_last,
                     Text *out) {
    const ValueForm *form = key->allowed.form;
    if (form && form->is_zone && after_prefix(item, "not ")) {
        text_add(out, "not ");
        item += strlen("not ");
    }
    if (form && form->is_zone && after_prefix(item, "row "))
        text_add(out, "own ");
    const char *plain = gloss_for(key->glosses, item);
    plain = plain || !form ? plain : gloss_for(form->glosses, item);
    const size_t start = out->length;
    text_add(out, plain ? plain : item);
    if (!plain && key->unit && is_last && isdigit((unsigned char)*item))
        text_addf(out, " %s%s", key->unit, strcmp(item, "1") ? "s" : "");
    for (size_t i = start;
         form && isalpha((unsigned char)*item) && i < out->length; i++)
        if (out->chars[i] == '-')
            out->chars[i] = ' ';
}

void add_plain_value(const RuleKey *key, const char *value, Text *out) {
    char *copy = copy_string(value);
    for (char *item = copy, *next = NULL; item; item = next) {
        next = strstr(item, ", ");
        if (next) {
            *next = '\0';
            next += strlen(", ");
        }
        add_item(key, item, !next, out);
        if (next)
            text_add(out, key->unit ? ", then " : ", ");
    }
    free(copy);
}

void add_section_title(const RuleSpec *spec, Section section, size_t index,
                       Text *out) {
    const size_t start = out->length;
    text_add(out, section == SECTION_MOVE
                      ? move_title(&spec->moves[index]).chars
                      : kind_noun(spec, (unsigned)index, 1).chars);
    capitalise_at(out, start);
}

/* Reads the heading that `text` starts with, if the rules have that section.
 * Returns its length, or 0. */
static size_t read_heading(const RuleSpec *spec, const char *text,
                           Subject *subject) {
    size_t length = 0;
    for (Section section = 0; *text == '[' && section < SECTION_COUNT;
         section++)
        for (size_t i = 0;
             SECTIONS[section].most && i < section_count(spec, section); i++) {
            Text heading = {0};
            heading_write(spec, section, i, &heading);
            if (!strncmp(text, text_string(&heading), heading.length)) {
                length = heading.length;
                subject->section = section;
                subject->index = i;
            }
            text_free(&heading);
        }
    return length;
}

/* Reads the 'key', 'key = value' or 'value' in 'key' that `text` starts with.
 * Returns its length, or 0. */
static size_t read_quoted(const char *text, const RuleKey **key, Text *value) {
    const char *end = *text == '\'' ? strchr(text + 1, '\'') : NULL;
    if (!end)
        return 0;
    Text name = {0};
    text_add_bytes(&name, text + 1, strcspn(text + 1, " '"));
    *key = key_named(text_string(&name));
    const char *rest = after_prefix(text + 1 + name.length, " = ");
    if (rest && value)
        text_add_bytes(value, rest, (size_t)(end - rest));
    const char *owner = *key ? NULL : after_prefix(end, "' in '");
    if (owner && strchr(owner, '\'')) {
        if (value)
            text_add(value, text_string(&name));
        end = strchr(owner, '\'');
        text_truncate(&name, 0);
        text_add_bytes(&name, owner, (size_t)(end - owner));
        *key = key_named(text_string(&name));
    }
    text_free(&name);
    return *key ? (size_t)(end + 1 - text) : 0;
}

static size_t add_quoted(const char *text, Text *out) {
    const RuleKey *key = NULL;
    Text value = {0};
    const size_t length = read_quoted(text, &key, &value);
    if (length > 0) {
        text_addf(out, "“%s%s", key_label(key), value.length ? ": " : "");
        if (value.length > 0)
            add_plain_value(key, text_string(&value), out);
        text_add(out, "”");
    }
    text_free(&value);
    return length;
}

static bool starts_like(const char *text, const char *pattern) {
    while (*pattern && *text && (*pattern == *text || *pattern == '?')) {
        pattern++;
        text++;
    }
    return !*pattern;
}

/* Appends the start of `text` in plain words, and returns how much that was. */
static size_t add_next(const RuleSpec *spec, const char *text, Text *out) {
    for (const Gloss *phrase = PHRASES; phrase->word; phrase++)
        if (starts_like(text, phrase->word)) {
            const bool opens_quote = has_suffix(phrase->word, "'");
            text_add_bytes(out, phrase->plain,
                           strlen(phrase->plain) - opens_quote);
            return strlen(phrase->word) - opens_quote;
        }
    Subject subject;
    size_t length = read_heading(spec, text, &subject);
    if (length > 0)
        add_section_title(spec, subject.section, subject.index, out);
    else
        length = add_quoted(text, out);
    if (length == 0)
        text_add_bytes(out, text, ++length);
    return length;
}

void add_plain_message(const RuleSpec *spec, const char *message, Text *out) {
    const size_t start = out->length;
    Text uncited = {0};
    split_citations(message, &uncited, NULL);
    for (const char *rest = text_string(&uncited); *rest;)
        rest += add_next(spec, rest, out);
    text_free(&uncited);
    /* One that is about a file starts with its name. */
    const char *first = text_string(out) + start;
    if (*first && !strstr(first, ".rules:"))
        capitalise_at(out, start);
}

bool has_both_sides(const RuleSpec *spec, Text *why) {
    bool is_absent[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++)
        is_absent[side] =
            !spec->board.pieces[side] && !(side_sorts(spec, side) & SORT_PLACE);
    if (is_absent[BLUE] && is_absent[RED])
        return refuse(why, "There are no pieces yet. Paint some on the board, "
                           "or add a placement.");
    return (!is_absent[BLUE] && !is_absent[RED]) ||
           refuse(why, "%s has no pieces yet. Paint some, or use Mirror.",
                  side_name(is_absent[BLUE] ? BLUE : RED));
}

Subject subject_of(const RuleSpec *spec, const char *warning) {
    Subject subject = {.section = SECTION_COUNT};
    const size_t length = read_quoted(warning, &subject.key, NULL);
    const char *place =
        length ? after_prefix(warning + length, " in ") : warning;
    if (subject.key)
        subject.section = subject.key->section;
    if (place && !read_heading(spec, place, &subject))
        return (Subject){.section = SECTION_COUNT};
    return subject;
}
