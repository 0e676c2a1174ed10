#include "grid/file/setting.h"

#include "base/unicode.h"
#include "base/words.h"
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

void heading_write(const RuleSpec *spec, Section section, size_t index,
                   Text *out) {
    const char *name = section_name(spec, section, index);
    text_addf(out, "[%s%s%s]", SECTIONS[section].word, *name ? " " : "", name);
}

/* The key must have a member. */
static void write_value(const RuleSpec *spec, size_t index, const RuleKey *key,
                        Text *out) {
    const size_t offset = section_offset(key->section, index) + key->offset;
    const unsigned format =
        key->allowed.form->varies_by_format ? spec_format(spec) : 0;
    const StoredValue value = {&key->allowed, (const char *)spec + offset,
                               key->size,     side_of_key(key),
                               spec,          key->usual,
                               format};
    key->allowed.form->write(&value, out);
}

void setting_write(const RuleSpec *spec, size_t index, const RuleKey *key,
                   Text *out) {
    text_addf(out, "%s = ", key->name);
    write_value(spec, index, key, out);
}

void setting_cite(const RuleSpec *spec, size_t index, const char *name,
                  Text *out) {
    const RuleKey *key = key_named(name);
    heading_write(spec, key->section, index, out);
    text_add(out, " ");
    setting_write(spec, index, key, out);
}

/* The caller frees the result. */
static char *written(const RuleSpec *spec, size_t index, const RuleKey *key) {
    Text value = {0};
    write_value(spec, index, key, &value);
    return text_take(&value);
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
    const RuleKey *both = key - (key->sides - FOR_BOTH);
    return key == setting_key_for(spec, index, both, side_of_key(key));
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
