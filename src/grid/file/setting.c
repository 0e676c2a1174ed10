#include "grid/file/setting.h"

#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/references.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

size_t section_count(const RuleSpec *spec, Section section) {
    size_t count = 1;
    if (SECTIONS[section].most)
        memcpy(&count, (const char *)spec + SECTIONS[section].count_offset,
               sizeof count);
    return count;
}

size_t section_offset(Section section, size_t index) {
    return SECTIONS[section].offset + index * SECTIONS[section].item_size;
}

const char *section_name(const RuleSpec *spec, Section section, size_t index) {
    if (!SECTIONS[section].most)
        return "";
    return (const char *)spec + section_offset(section, index);
}

size_t section_find(const RuleSpec *spec, Section section, const char *name) {
    size_t index = 0;
    while (index < section_count(spec, section) &&
           strcmp(section_name(spec, section, index), name) != 0)
        index++;
    return index;
}

size_t section_heir(const RuleSpec *before, const RuleSpec *after,
                    Section section, size_t index) {
    const size_t count = section_count(after, section);
    const size_t same =
        section_find(after, section, section_name(before, section, index));
    const bool is_renamed =
        same == count && count == section_count(before, section) &&
        section_find(before, section, section_name(after, section, index)) ==
            count;
    return is_renamed ? index : same;
}

bool section_may_be_called(Section section, const char *name, Text *why) {
    if (strlen(name) >= SECTION_NAME_SIZE || strpbrk(name, "[]#;"))
        return refuse(why,
                      "'%s' cannot name a %s. Use at most %d bytes, without "
                      "[, ], # or ;.",
                      excerpt(name).chars, SECTIONS[section].word,
                      SECTION_NAME_SIZE - 1);
    if (section == SECTION_PIECE && !is_kind_name(name))
        return refuse(why,
                      "'%s' cannot name a piece. Use a name other than any or "
                      "none, without commas, brackets or quotes.",
                      name);
    return true;
}

void heading_write(const RuleSpec *spec, Section section, size_t index,
                   Text *out) {
    const char *name = section_name(spec, section, index);
    text_addf(out, "[%s%s%s]", SECTIONS[section].word, *name ? " " : "", name);
}

ValueReader setting_reader(RuleSpec *spec, size_t index, const RuleKey *key) {
    const size_t offset = section_offset(key->section, index) + key->offset;
    return (ValueReader){.key = key->name,
                         .allowed = &key->allowed,
                         .member = (char *)spec + offset,
                         .size = key->size,
                         .side = side_of_key(key)};
}

char *setting_value(const RuleSpec *spec, size_t index, const RuleKey *key,
                    unsigned format) {
    const size_t offset = section_offset(key->section, index) + key->offset;
    const StoredValue value = {&key->allowed, (const char *)spec + offset,
                               key->size,     side_of_key(key),
                               spec,          key->usual,
                               format};
    Text text = {0};
    key->allowed.form->write(&value, &text);
    return text_take(&text);
}

/* The caller frees the result. */
static char *written(const RuleSpec *spec, size_t index, const RuleKey *key) {
    return setting_value(spec, index, key,
                         key->allowed.form->varies_by_format ? spec_format(spec)
                                                             : 0);
}

void setting_write(const RuleSpec *spec, size_t index, const RuleKey *key,
                   Text *out) {
    char *value = written(spec, index, key);
    text_addf(out, "%s = %s", key->name, value);
    free(value);
}

void setting_cite(const RuleSpec *spec, size_t index, const char *name,
                  Text *out) {
    const RuleKey *key = key_named(name);
    heading_write(spec, key->section, index, out);
    text_add(out, " ");
    setting_write(spec, index, key, out);
}

bool setting_is_same(const RuleSpec *spec, size_t index, const RuleSpec *other,
                     size_t other_index, const RuleKey *key) {
    char *first = setting_value(spec, index, key, RULES_FORMAT);
    char *second = setting_value(other, other_index, key, RULES_FORMAT);
    const bool is_same = !strcmp(first, second);
    free(first);
    free(second);
    return is_same;
}

bool setting_is_default(const RuleSpec *spec, size_t index,
                        const RuleKey *key) {
    char *value = written(spec, index, key);
    const bool is_default = !strcmp(value, key->usual ? key->usual : "");
    free(value);
    return is_default;
}

bool setting_has(const RuleSpec *spec, size_t index, const RuleKey *key,
                 const char *item) {
    char *value = written(spec, index, key), *rest = value;
    bool is_found = false;
    while (rest && !is_found)
        is_found = !strcmp(trim(next_piece(&rest, ',')), item);
    free(value);
    return is_found;
}

const char *setting_match(const RuleSpec *spec, size_t index,
                          const RuleKey *key, const char *const *items) {
    if (!items)
        return setting_is_default(spec, index, key) ? NULL : "";
    while (*items && !setting_has(spec, index, key, *items))
        items++;
    return *items;
}

const RuleKey *setting_key_for(const RuleSpec *spec, size_t index,
                               const RuleKey *key, Side side) {
    if (key->sides != FOR_BOTH)
        return key;
    char *blue = written(spec, index, key_of_side(key, BLUE));
    char *red = written(spec, index, key_of_side(key, RED));
    const bool is_shared = !strcmp(blue, red);
    free(blue);
    free(red);
    return is_shared ? key : key_of_side(key, side);
}

bool setting_is_stated(const RuleSpec *spec, size_t index, const RuleKey *key) {
    if (key->sides == FOR_GAME)
        return true;
    return key ==
           setting_key_for(spec, index, key_of_both(key), side_of_key(key));
}

unsigned spec_format(const RuleSpec *spec) {
    unsigned format = 1;
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (SECTIONS[section].format > format &&
            section_count(spec, section) > 1)
            format = SECTIONS[section].format;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; i < section_count(spec, key->section); i++)
            if (key->format > format &&
                setting_match(spec, i, key, key->new_words))
                format = key->format;
    return format;
}

void spec_rename(RuleSpec *spec, const char *name) {
    Text whole = {0}, cut = {0};
    text_add_tidy(&whole, name);
    if (whole.length >= sizeof spec->name)
        text_truncate(&whole, utf8_previous(whole.chars, sizeof spec->name));
    text_add_tidy(&cut, text_string(&whole));
    strncpy(spec->name, cut.length ? cut.chars : "Untitled",
            sizeof spec->name - 1);
    text_free(&whole);
    text_free(&cut);
}
