#include "referee/save/preamble.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const FIELD_KEYS[FIELD_COUNT] = {
    "kind", "game", "dice", "goal", "blue", "red", "seed", "start"};

/* Returns the next line as it was written, and tidies it into lines->plain. */
static char *next_raw(SaveLines *lines, const char **tidied) {
    if (!lines->rest || !*lines->rest)
        return NULL;
    char *raw = next_piece(&lines->rest, '\n');
    lines->number++;
    text_truncate(&lines->plain, 0);
    text_add_plain(&lines->plain, raw);
    *tidied = lines->plain.chars ? trim(lines->plain.chars) : "";
    return raw;
}

static bool is_blank(const char *tidied) {
    return !*tidied || *tidied == '#' || *tidied == ';';
}

const char *lines_next(SaveLines *lines) {
    const char *line = NULL;
    while (next_raw(lines, &line))
        if (!is_blank(line)) {
            text_truncate(&lines->plain, strcspn(lines->plain.chars, "#;"));
            return trim(lines->plain.chars);
        }
    return NULL;
}

bool lines_ended_abruptly(const SaveLines *lines) {
    return !lines->rest;
}

bool refuse_line(const SaveLines *lines, size_t number, const char *format,
                 ...) {
    if (!lines->error)
        return false;
    text_addf(lines->error, "%s:%zu: ", lines->origin, number ? number : 1);
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(lines->error, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_cut_short(const SaveLines *lines) {
    return refuse_line(lines, lines->number,
                       "the saved game is cut short: its last line should be "
                       "'" END_MARK "'. Look for a complete copy.");
}

bool is_mark(const char *line, const char *mark) {
    const size_t lead = strspn(line, "- ");
    const char *letters = mark + strspn(mark, "- ");
    const size_t length = strcspn(letters, " ");
    char word[sizeof ACTIONS_MARK] = "";
    memcpy(word, letters, length);
    if (lead == 0 || !after_prefix(line + lead, word))
        return false;
    /* As many dashes must close it as open it, or it has been cut. */
    const char *tail = line + lead + length;
    return strlen(tail) == lead && strspn(tail, "- ") == lead;
}

static bool read_signature(SaveLines *lines) {
    const char *line = lines_next(lines);
    if (!line ||
        (lines_ended_abruptly(lines) && (after_prefix(SAVE_SIGNATURE, line) ||
                                         after_prefix(line, SAVE_SIGNATURE))))
        return refuse_cut_short(lines);
    const char *number = after_prefix(line, SAVE_SIGNATURE);
    uint64_t format = 0;
    if (!number ||
        !parse_number(number + strspn(number, " "), 1, UINT64_MAX, &format))
        return refuse_line(lines, lines->number,
                           "this is not a saved game, which starts with '%s "
                           "1'. Check that it is the right file.",
                           SAVE_SIGNATURE);
    return format <= NEWEST_SAVE_FORMAT ||
           refuse_line(
               lines, lines->number,
               "this game is saved in format %" PRIu64 ", from a newer "
               "version of Parlour; this one reads none above %d. Install "
               "the newer version to open it.",
               format, NEWEST_SAVE_FORMAT);
}

static bool store_field(const SaveLines *lines, const char *key,
                        const char *value, Preamble *preamble) {
    Guess guess = {.typed = key};
    for (SaveField field = 0; field < FIELD_COUNT; field++) {
        guess_consider(&guess, FIELD_KEYS[field]);
        if (!same_word(key, FIELD_KEYS[field]))
            continue;
        if (preamble->values[field])
            return refuse_line(lines, lines->number,
                               "'%s' is on line %zu too. Delete one of them.",
                               FIELD_KEYS[field], preamble->lines[field]);
        preamble->values[field] = copy_string(value);
        preamble->lines[field] = lines->number;
        return true;
    }
    refuse_line(lines, lines->number,
                "a saved game has no key '%s'. Mend or delete the line.",
                excerpt(key).chars);
    guess_suggest(&guess, lines->error);
    return false;
}

static bool read_field(const SaveLines *lines, const char *line, char *raw,
                       Preamble *preamble) {
    const size_t key_length = strcspn(line, "=:");
    if (!line[key_length])
        return refuse_line(lines, lines->number,
                           "'%s' should be 'key = value', or the line "
                           "'" ACTIONS_MARK "'. Mend or delete it.",
                           excerpt(line).chars);
    char *tidied = copy_string(line);
    tidied[key_length] = '\0';
    const char *key = trim(tidied);
    /* A name or a path must keep its own dashes and quotes. */
    char *value = same_word(key, FIELD_KEYS[FIELD_GAME])
                      ? raw + strcspn(raw, "=:") + 1
                      : tidied + key_length + 1;
    const bool stored = store_field(lines, key, trim(value), preamble);
    free(tidied);
    return stored;
}

bool preamble_read(SaveLines *lines, Preamble *preamble) {
    *preamble = (Preamble){.source = lines};
    if (!read_signature(lines))
        return false;
    const char *line = NULL;
    for (char *raw; (raw = next_raw(lines, &line));) {
        if (is_mark(line, ACTIONS_MARK))
            return true;
        if (is_mark(line, END_MARK))
            return refuse_line(
                lines, lines->number,
                "the line '" ACTIONS_MARK
                "' is missing. Put it back, above the first action.");
        if (lines_ended_abruptly(lines))
            break;
        if (preamble->rules_line)
            text_addf(&preamble->rules, "%s\n", raw);
        else if (is_mark(line, RULES_MARK))
            preamble->rules_line = lines->number + 1;
        else if (!is_blank(line) && !read_field(lines, line, raw, preamble))
            return false;
    }
    return refuse_cut_short(lines);
}

void preamble_free(Preamble *preamble) {
    for (SaveField field = 0; field < FIELD_COUNT; field++)
        free(preamble->values[field]);
    text_free(&preamble->rules);
}

const char *field_required(const Preamble *preamble, SaveField field) {
    const char *value = preamble->values[field];
    if (!value)
        refuse_line(preamble->source, 1,
                    "the line '%s = ...' is missing. Put it back after this "
                    "one.",
                    FIELD_KEYS[field]);
    return value;
}

bool field_number(const Preamble *preamble, SaveField field, uint64_t least,
                  uint64_t most, uint64_t *number) {
    const char *value = field_required(preamble, field);
    if (!value)
        return false;
    return parse_number(value, least, most, number) ||
           refuse_line(preamble->source, preamble->lines[field],
                       "'%s' cannot be '%s'. Give a number from %" PRIu64
                       " to %" PRIu64 ".",
                       FIELD_KEYS[field], excerpt(value).chars, least, most);
}

void field_write(SaveField field, const char *value, Text *out) {
    text_addf(out, "%s = ", FIELD_KEYS[field]);
    text_add_one_line(out, value);
    text_add(out, "\n");
}

void field_write_number(SaveField field, uint64_t number, Text *out) {
    text_addf(out, "%s = %" PRIu64 "\n", FIELD_KEYS[field], number);
}
