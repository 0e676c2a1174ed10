#include "grid/file/manuscript.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/file/sections.h"
#include "grid/file/setting.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

static char *copy_part(const char *start, size_t length) {
    return memcpy(allocate(length + 1, 1), start, length);
}

/* Takes over `text`. */
static void set_text(RawLine *line, char *text) {
    free(line->text);
    lines_free(&line->read);
    line->text = text;
    line->read = lines_split(text, (Place){0});
}

/* Takes over `text` and `end`. */
static void insert(Manuscript *file, size_t at, char *text, char *end) {
    file->lines =
        reserve(file->lines, &file->capacity, file->count + 1, sizeof(RawLine));
    RawLine *line = &file->lines[at];
    memmove(line + 1, line, (file->count++ - at) * sizeof *line);
    *line = (RawLine){0};
    line->end = end;
    set_text(line, text);
}

static void erase(Manuscript *file, size_t at) {
    RawLine *line = &file->lines[at];
    free(line->text);
    free(line->end);
    lines_free(&line->read);
    memmove(line, line + 1, (--file->count - at) * sizeof *line);
}

/* Returns before a newline belong to it; any others end lines themselves. */
Manuscript manuscript_read(const char *text) {
    Manuscript file = {0};
    for (size_t returns = 0; *text;) {
        const size_t length = strcspn(text, "\r\n");
        const char *end = text + length;
        returns = returns > 1 ? returns - 1 : strspn(end, "\r");
        const size_t end_length = end[returns] == '\n' ? returns + 1 : !!*end;
        insert(&file, file.count, copy_part(text, length),
               copy_part(end, end_length));
        returns = end[returns] == '\n' ? 0 : returns;
        text = end + end_length;
    }
    return file;
}

void manuscript_write(const Manuscript *file, Text *out) {
    for (size_t i = 0; i < file->count; i++)
        text_addf(out, "%s%s", file->lines[i].text, file->lines[i].end);
}

void manuscript_free(Manuscript *file) {
    while (file->count > 0)
        erase(file, file->count - 1);
    free(file->lines);
    *file = (Manuscript){0};
}

const Line *manuscript_line(const Manuscript *file, size_t at, LineKind kind) {
    const Lines *read = &file->lines[at].read;
    return read->count && read->items->kind == kind ? read->items : NULL;
}

static bool is_blank(const Manuscript *file, size_t at) {
    const char *text = file->lines[at].text;
    return !text[strspn(text, " \t")];
}

static bool is_comment(const Manuscript *file, size_t at) {
    return !file->lines[at].read.count && !is_blank(file, at);
}

void manuscript_insert(Manuscript *file, size_t at, const char *text) {
    const char *usual =
        file->count && *file->lines->end ? file->lines->end : "\n";
    char *end = copy_string(
        at > 0 && *file->lines[at - 1].end ? file->lines[at - 1].end : usual);
    if (at > 0 && !*file->lines[at - 1].end) {
        free(file->lines[at - 1].end);
        file->lines[at - 1].end = copy_string(end);
    }
    insert(file, at, copy_string(text), end);
}

static void splice(RawLine *line, Stretch old, const char *words) {
    Text text = {0};
    text_add_bytes(&text, line->text, old.start);
    text_addf(&text, "%s%s", words, line->text + old.end);
    set_text(line, text_take(&text));
}

void manuscript_replace(Manuscript *file, size_t at, const char *content) {
    RawLine *line = &file->lines[at];
    splice(line, find_content(line->text, 0, true), content);
}

void manuscript_remove(Manuscript *file, size_t at) {
    RawLine *line = &file->lines[at];
    const Line *setting = manuscript_line(file, at, LINE_SETTING);
    const RuleKey *key = setting ? key_named(setting->text) : NULL;
    Stretch said = find_content(line->text, 0, !key || !key_is_free_text(key));
    said.end += strcspn(line->text + said.end, "#;");
    if (line->text[said.end])
        splice(line, said, "");
    else
        erase(file, at);
}

static size_t next_heading(const Manuscript *file, size_t at) {
    while (at < file->count && !manuscript_line(file, at, LINE_HEADING))
        at++;
    return at;
}

static Block block_at(const Manuscript *file, size_t heading) {
    return (Block){heading, next_heading(file, heading + 1), true};
}

Block manuscript_find(const Manuscript *file, Section section,
                      const char *name) {
    size_t at = next_heading(file, 0);
    if (section == SECTION_TOP)
        return (Block){0, at, true};
    for (; at < file->count; at = next_heading(file, at + 1)) {
        const Heading heading = heading_of(file->lines[at].read.items);
        if (heading.section == section && !strcmp(heading.name, name))
            return block_at(file, at);
    }
    return (Block){0};
}

/* Returns the heading that a new one goes before, or the end of the file. It
 * joins those with its word, whose order is part of the rules. */
static size_t place_for(const Manuscript *file, const RuleSpec *spec,
                        Section section, size_t index) {
    size_t place = next_heading(file, 0);
    Section nearest = SECTION_TOP;
    for (size_t at = place; at < file->count; at = next_heading(file, at + 1)) {
        const Heading heading = heading_of(file->lines[at].read.items);
        if (heading.section == section &&
            section_find(spec, section, heading.name) > index)
            return at;
        if (heading.section >= nearest && heading.section <= section) {
            nearest = heading.section;
            place = next_heading(file, at + 1);
        }
    }
    return place;
}

/* The comments just above a heading are about its section. */
static size_t above_comments(const Manuscript *file, size_t at) {
    while (at > 0 && at < file->count && is_comment(file, at - 1))
        at--;
    return at;
}

Block manuscript_open(Manuscript *file, const RuleSpec *spec, Section section,
                      size_t index) {
    const Block found =
        manuscript_find(file, section, section_name(spec, section, index));
    if (found.exists)
        return found;
    size_t at = above_comments(file, place_for(file, spec, section, index));
    if (at > 0 && !is_blank(file, at - 1))
        manuscript_insert(file, at++, "");
    if (at < file->count)
        manuscript_insert(file, at, "");
    Text heading = {0};
    heading_write(spec, section, index, &heading);
    manuscript_insert(file, at, text_string(&heading));
    text_free(&heading);
    return block_at(file, at);
}

void manuscript_raise(Manuscript *file, Block block, Block earlier) {
    const size_t end = above_comments(file, block.end);
    size_t place = above_comments(file, earlier.first);
    for (size_t at = above_comments(file, block.first); at < end; at++) {
        manuscript_insert(file, place++, file->lines[at].text);
        erase(file, at + 1);
    }
}

void manuscript_rename(Manuscript *file, Block block, const char *name) {
    RawLine *line = &file->lines[block.first];
    const char *word = SECTIONS[heading_of(line->read.items).section].word;
    const char *start = line->text;
    while (*start && !after_prefix(start, word))
        start++;
    Stretch old = {(size_t)(start - line->text) + (*start ? strlen(word) : 0),
                   strcspn(line->text, "]")};
    Text words = {0};
    text_addf(&words, "%s %s", *start ? "" : word, name);
    if (!*start)
        old.start = strcspn(line->text, "[") + 1;
    splice(line, old, text_string(&words));
    text_free(&words);
}

void manuscript_drop(Manuscript *file, Block block) {
    for (size_t at = block.end; at-- > block.first;)
        if (file->lines[at].read.count)
            manuscript_remove(file, at);
    const size_t at = block.first;
    if (at > 0 && is_blank(file, at - 1) &&
        (at == file->count || is_blank(file, at)))
        erase(file, at - 1);
}

size_t manuscript_find_key(const Manuscript *file, Block block,
                           const RuleKey *key) {
    for (size_t at = block.first; at < block.end; at++) {
        const Line *line = manuscript_line(file, at, LINE_SETTING);
        if (line && !strcmp(line->text, key->name))
            return at;
    }
    return block.end;
}

/* Tells whether a line is "# key = value", as the starter file has many. */
static bool is_spare_line(const Manuscript *file, size_t at,
                          const RuleKey *key) {
    const char *text = file->lines[at].text;
    const char *rest = after_prefix(text + strspn(text, " \t#;"), key->name);
    return is_comment(file, at) && rest && rest[strspn(rest, " ")] == '=';
}

static size_t place_for_key(const Manuscript *file, Block block,
                            const RuleKey *key) {
    size_t place = above_comments(file, block.end);
    while (place > block.first && is_blank(file, place - 1))
        place--;
    for (size_t at = block.first; at < block.end; at++) {
        if (is_spare_line(file, at, key))
            return at + 1;
        if (file->lines[at].read.count)
            place = at + 1;
    }
    return place;
}

/* Starts a new line as the nearest setting above it is indented and spaced. */
static void start_line(const Manuscript *file, size_t at, const RuleKey *key,
                       Text *out) {
    while (at > 0 && !manuscript_line(file, at - 1, LINE_SETTING))
        at--;
    const char *model = at > 0 ? file->lines[at - 1].text : "key = value";
    const char *mark = model + strcspn(model, "=:");
    const bool is_spaced = mark > model && strchr(" \t", mark[-1]);
    text_add_bytes(out, model, strspn(model, " \t"));
    text_addf(out, "%s%s%c%s", key->name, is_spaced ? " " : "", *mark,
              strchr(" \t", mark[1]) ? " " : "");
}

static void add_setting(Manuscript *file, Block block, const RuleKey *key,
                        const char *value) {
    const size_t at = place_for_key(file, block, key);
    if (at == 0 && file->count > 0 && !is_blank(file, 0))
        manuscript_insert(file, 0, "");
    Text line = {0};
    start_line(file, at, key, &line);
    text_add(&line, value);
    text_truncate(&line, find_content(line.chars, 0, false).end);
    manuscript_insert(file, at, text_string(&line));
    text_free(&line);
}

void manuscript_set(Manuscript *file, Block block, const RuleKey *key,
                    const char *value) {
    const size_t at = manuscript_find_key(file, block, key);
    if (at == block.end) {
        add_setting(file, block, key, value);
        return;
    }
    RawLine *line = &file->lines[at];
    const size_t start = strcspn(line->text, "=:") + 1;
    Text words = {0};
    text_addf(&words, "%s%s", line->text[start] ? "" : " ", value);
    splice(line, find_content(line->text, start, !key_is_free_text(key)),
           text_string(&words));
    text_free(&words);
}
