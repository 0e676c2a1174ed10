#include "referee/save/layout.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/save/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const FIELD_KEYS[FIELD_COUNT] = {"kind", "game", "dice", "goal",
                                             "blue", "red",  "seed", "start"};

const char *const SAVED_KIND_WORDS[SAVED_KINDS] = {"grid", "pig", "plug-in"};

/* Returns the next line as it was written, and tidies it into lines->plain. */
static char *next_raw(Lines *lines, const char **tidied) {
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

const char *lines_next(Lines *lines) {
    const char *line = NULL;
    while (next_raw(lines, &line))
        if (!is_blank(line)) {
            text_truncate(&lines->plain, strcspn(lines->plain.chars, "#;"));
            return trim(lines->plain.chars);
        }
    return NULL;
}

bool lines_ended_abruptly(const Lines *lines) {
    return !lines->rest;
}

bool refuse_line(const Lines *lines, size_t number, const char *format, ...) {
    if (!lines->error)
        return false;
    text_addf(lines->error, "%s:%zu: ", lines->origin, number ? number : 1);
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(lines->error, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_cut_short(const Lines *lines) {
    return refuse_line(lines, lines->number,
                       "the saved game is cut short: its last line should be "
                       "'" END_MARK "'. Look for a complete copy.");
}

bool is_mark(const char *line, const char *mark) {
    const size_t lead = strspn(line, "- ");
    const char *word = mark + strspn(mark, "- ");
    const size_t length = strcspn(word, " ");
    if (lead == 0 || strncasecmp(line + lead, word, length) != 0)
        return false;
    /* As many dashes must close it as open it, or it has been cut. */
    const char *tail = line + lead + length;
    return strlen(tail) == lead && strspn(tail, "- ") == lead;
}

static bool read_signature(Lines *lines) {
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
                           "%d'. Check that it is the right file.",
                           SAVE_SIGNATURE, SAVE_FORMAT);
    return format <= SAVE_FORMAT ||
           refuse_line(lines, lines->number,
                       "this game is saved in format %" PRIu64 ", from a newer "
                       "version of Parlour; this one reads format %d. Install "
                       "the newer version to open it.",
                       format, SAVE_FORMAT);
}

static bool store_field(const Lines *lines, const char *key, const char *value,
                        Preamble *preamble) {
    Guess guess = {.typed = key};
    for (Field field = 0; field < FIELD_COUNT; field++) {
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

static bool read_field(const Lines *lines, const char *line, char *raw,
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

bool preamble_read(Lines *lines, Preamble *preamble) {
    *preamble = (Preamble){0};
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
    for (Field field = 0; field < FIELD_COUNT; field++)
        free(preamble->values[field]);
    text_free(&preamble->rules);
}
