#include "grid/file/write.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/board_rows.h"
#include "grid/file/setting.h"

#include <stdlib.h>
#include <string.h>

enum { COMMENT_WIDTH = 78 };

static const char WELCOME[] =
    "# A game for Parlour. Change a line and save: a game that is open "
    "follows\n"
    "# at once. Given this file, 'parlour rules' says it all in English,\n"
    "# 'parlour check' finds mistakes and 'parlour lab' playtests it.\n"
    "# A line that starts with # is a comment; remove the # to use one.\n";

typedef struct {
    const RuleSpec *spec;
    unsigned format;
    bool teaches;
    Text *out;
} Writer;

static void write_lesson(const RuleKey *key, Text *out) {
    Text lesson = {0};
    text_addf(&lesson, "%s: ", key->help);
    if (key->allowed.form->term)
        text_add(&lesson, key->allowed.form->term);
    else
        describe_allowed(&key->allowed, &lesson);
    text_add(&lesson, ".");
    size_t column = COMMENT_WIDTH;
    char *rest = lesson.chars;
    for (const char *word; (word = next_word(&rest));) {
        if (column + 1 + strlen(word) > COMMENT_WIDTH) {
            text_add(out, "\n#");
            column = 1;
        }
        text_addf(out, " %s", word);
        column += 1 + strlen(word);
    }
    text_add(out, "\n");
    text_free(&lesson);
}

/* Keys that came after format 1 are many, so only those in use are set. */
static bool is_spare(const Writer *writer, size_t index, const RuleKey *key) {
    return key->format > 1 && !key->new_words &&
           setting_is_default(writer->spec, index, key);
}

/* Format 1 spells out its defaults. A later game may have many sections, so
 * each of those says only how it differs. */
static bool is_written(const Writer *writer, size_t index, const RuleKey *key) {
    if (key->size == 0 || !setting_is_stated(writer->spec, index, key))
        return false;
    if (writer->teaches && index == 0)
        return key->usual || key->section == SECTION_TOP;
    if (writer->format > 1 && SECTIONS[key->section].most)
        return !setting_is_default(writer->spec, index, key);
    return !is_spare(writer, index, key);
}

static void write_key(const Writer *writer, size_t index, const RuleKey *key) {
    Text *out = writer->out;
    if (!key->usual && setting_is_default(writer->spec, index, key)) {
        if (writer->teaches)
            text_addf(out, "# %s = %s.\n", key->name, key->help);
        return;
    }
    if (writer->teaches && key->usual && index == 0)
        write_lesson(key, out);
    /* An ending that nobody asked for stays a default, and a key of a later
     * format would keep the file from opening in an older Parlour. */
    if ((key->is_implied && key->is_implied(writer->spec)) ||
        is_spare(writer, index, key))
        text_add(out, "# ");
    setting_write(writer->spec, index, key, out);
    text_add(out, "\n");
}

static void write_keys(const Writer *writer, Section section, size_t index) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section && is_written(writer, index, key))
            write_key(writer, index, key);
}

static void write_sections(const Writer *writer, Section section) {
    Text *out = writer->out;
    const bool is_known = SECTIONS[section].format <= writer->format;
    if (!is_known && !writer->teaches)
        return;
    for (size_t i = 0; i < section_count(writer->spec, section); i++) {
        text_add(out, is_known ? "\n" : "\n# ");
        heading_write(writer->spec, section, i, out);
        text_add(out, "\n");
        write_keys(writer, section, i);
    }
    if (writer->teaches && SECTIONS[section].help)
        text_addf(out, "%s%s", SECTIONS[section].most ? "\n" : "",
                  SECTIONS[section].help);
    if (section == SECTION_BOARD)
        board_rows_write(writer->spec, out);
}

static void write_file(const RuleSpec *spec, bool teaches, Text *out) {
    const Writer writer = {spec, spec_format(spec), teaches, out};
    text_addf(out, "format = %u\n", writer.format);
    write_keys(&writer, SECTION_TOP, 0);
    for (Section section = SECTION_BOARD; section < SECTION_COUNT; section++)
        write_sections(&writer, section);
}

void spec_write(const RuleSpec *spec, Text *out) {
    write_file(spec, false, out);
}

bool spec_equal(const RuleSpec *first, const RuleSpec *second) {
    Text one = {0}, other = {0};
    spec_write(first, &one);
    spec_write(second, &other);
    const bool same = strcmp(text_string(&one), text_string(&other)) == 0;
    text_free(&one);
    text_free(&other);
    return same;
}

void spec_write_origin(const RuleSpec *spec, Text *out) {
    text_add(out, "# It starts as a copy of ");
    text_add_one_line(out, spec->name);
    text_add(out, spec->credit[0] ? " (" : "");
    text_add_one_line(out, spec->credit);
    text_add(out, spec->credit[0] ? ").\n\n" : ".\n\n");
}

void spec_write_starter(const RuleSpec *spec, const char *name, Text *out) {
    RuleSpec *variant = allocate(1, sizeof *variant);
    *variant = *spec;
    spec_rename(variant, name);
    variant->about[0] = variant->credit[0] = '\0';
    text_add(out, WELCOME);
    spec_write_origin(spec, out);
    write_file(variant, true, out);
    free(variant);
}
