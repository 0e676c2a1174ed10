#include "grid/file/lines.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/keys.h"
#include "grid/file/spelling.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A colon may also follow the number of a row of the board. */
static bool is_setting(const char *plain) {
    const char separator = plain[strcspn(plain, "=:")];
    return separator == '=' ||
           (separator == ':' && !isdigit((unsigned char)plain[0]));
}

/* A heading that has lost its first bracket still opens its section. */
static bool is_heading(const char *plain) {
    for (Section section = SECTION_BOARD; section < SECTION_COUNT; section++) {
        const char *rest = after_prefix(plain, SECTIONS[section].word);
        if (rest && (!*rest || !strcmp(rest, ":") || has_suffix(rest, "]")) &&
            !strchr(rest, '['))
            return true;
    }
    return plain[0] == '[';
}

/* Takes over `plain`. Values come from `tidy`, where free text is intact. */
static Line classify(char *plain, const char *tidy, Place place) {
    if (is_heading(plain))
        return (Line){LINE_HEADING, place, plain, NULL};
    if (!is_setting(plain))
        return (Line){LINE_OTHER, place, plain, NULL};
    plain[strcspn(plain, "=:")] = '\0';
    Text value = {0};
    text_add_tidy(&value, tidy + strcspn(tidy, "=:") + 1);
    return (Line){LINE_SETTING, place, fold_keyword(plain), text_take(&value)};
}

static void add_line(Lines *lines, const char *raw, Place place) {
    Text tidy = {0}, plain = {0};
    text_add_tidy(&tidy, raw);
    text_add_plain(&plain, text_string(&tidy));
    char *content = text_take(&plain);
    cut_comment(content);
    if (*content) {
        lines->items = reserve(lines->items, &lines->capacity, lines->count + 1,
                               sizeof(Line));
        lines->items[lines->count++] =
            classify(content, text_string(&tidy), place);
    } else {
        free(content);
    }
    text_free(&tidy);
}

Lines lines_split(const char *text, Place start) {
    Lines lines = {0};
    char *copy = copy_string(text), *rest = copy;
    for (const char *raw; (raw = next_piece(&rest, '\n')); start.line++)
        if (*raw)
            add_line(&lines, raw, start);
    free(copy);
    return lines;
}

const Line *lines_find_top(const Lines *lines, const char *key) {
    for (size_t i = 0; i < lines->count; i++) {
        const Line *line = &lines->items[i];
        if (line->kind == LINE_HEADING)
            break;
        if (line->kind == LINE_SETTING && !strcmp(line->text, key))
            return line;
    }
    return NULL;
}

void lines_free(Lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        free(lines->items[i].text);
        free(lines->items[i].value);
    }
    free(lines->items);
    *lines = (Lines){0};
}
