#include "grid/file/spelling.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Returns the ASCII character that the one at `string` stands for: 0 for an
 * invisible mark, and a byte beyond ASCII if there is none. */
static char plain_character(const char *string) {
    const char *end = string;
    if (utf8_next(&end) < 0x80)
        return *string;
    char character[8] = {0};
    memcpy(character, string, (size_t)(end - string));
    Text plain = {0};
    text_add_plain(&plain, character);
    const char result = *text_string(&plain);
    text_free(&plain);
    return result;
}

static bool is_blank(char plain) {
    return plain == '\0' || isspace((unsigned char)plain);
}

void text_add_tidy(Text *text, const char *string) {
    Text spaced = {0};
    size_t visible_length = 0;
    while (*string) {
        const char *start = string;
        const char plain = plain_character(start);
        utf8_next(&string);
        if (is_blank(plain) && visible_length == 0)
            continue;
        if (is_blank(plain) && plain)
            text_add(&spaced, " ");
        else
            text_add_bytes(&spaced, start, (size_t)(string - start));
        if (!is_blank(plain))
            visible_length = spaced.length;
    }
    text_truncate(&spaced, visible_length);
    text_add_one_line(text, text_string(&spaced));
    text_free(&spaced);
}

bool starts_with_quote(const char *string, char *quote) {
    *quote = plain_character(string);
    return *quote == '"' || *quote == '\'';
}

/* In `"Go" meets "Chess"` the second mark ends the quotation. One that starts
 * a word, or stands inside a word as an apostrophe, does not. */
static bool closes_early(const char *inside, const char *end, char quote) {
    for (const char *next = inside; next < end;) {
        const char *mark = next;
        utf8_next(&next);
        if (plain_character(mark) != quote)
            continue;
        if (mark == inside || mark[-1] == ' ')
            return false;
        if (next < end && !isalnum((unsigned char)*next))
            return true;
    }
    return false;
}

char *unquote(char *string) {
    char quote;
    if (!starts_with_quote(string, &quote))
        return string;
    const char *inside = string;
    utf8_next(&inside);
    char *last = string + utf8_previous(string, strlen(string));
    if (last < inside || plain_character(last) != quote ||
        closes_early(inside, last, quote))
        return string;
    *last = '\0';
    return trim(string + (inside - string));
}

void cut_comment(char *string) {
    size_t length = 0;
    for (size_t i = 0; string[i]; i++) {
        if (strchr("#;", string[i]) && (i == 0 || string[i - 1] == ' '))
            break;
        if (!strchr(" ,", string[i]))
            length = i + 1;
    }
    string[length] = '\0';
}

char *fold_keyword(char *word) {
    size_t length = 0, end = 0;
    for (const char *next = word + strspn(word, " _\"'"); *next; next++) {
        const char letter = *next;
        if (!strchr(" _-", letter))
            word[length++] = (char)tolower((unsigned char)letter);
        else if (length == 0 || word[length - 1] != '-')
            word[length++] = '-';
        if (!strchr(" _\"'", letter))
            end = length;
    }
    word[end] = '\0';
    return word;
}

bool is_spelling_of(const char *typed, const char *word) {
    static const struct {
        const char *typed, *word;
    } SYNONYMS[] = {
        {"true", "yes"},      {"on", "yes"},       {"false", "no"},
        {"off", "no"},        {"no", "none"},      {"false", "none"},
        {"off", "none"},      {"none", "nothing"}, {"no", "nothing"},
        {"false", "nothing"}, {"off", "nothing"},  {0}};
    for (size_t i = 0; SYNONYMS[i].typed; i++)
        if (!strcmp(typed, SYNONYMS[i].typed) &&
            !strcmp(word, SYNONYMS[i].word))
            return true;
    return strcmp(typed, word) == 0;
}

char *bare_value(const char *value) {
    Text plain = {0};
    text_add_plain(&plain, value);
    char *whole = text_take(&plain);
    cut_comment(whole);
    for (char *quote = whole; (quote = strpbrk(quote, "\"'"));)
        *quote = ' ';
    size_t length = strlen(whole);
    while (length > 0 && strchr(" ,", whole[length - 1]))
        whole[--length] = '\0';
    char *bare = copy_string(trim(whole));
    free(whole);
    return bare;
}

char *fold_section_name(char *name) {
    fold_keyword(name);
    return fold_keyword(name + strspn(name, "-.:\"'"));
}

Stretch find_content(const char *line, size_t from, bool may_have_comment) {
    Stretch said = {from, from};
    bool follows_blank = true;
    for (const char *next = line + from; *next;) {
        const char plain = plain_character(next);
        if (may_have_comment && follows_blank && (plain == '#' || plain == ';'))
            break;
        const bool has_started = said.end > said.start;
        utf8_next(&next);
        follows_blank = plain ? is_blank(plain) : follows_blank;
        if (!is_blank(plain))
            said.end = (size_t)(next - line);
        else if (!has_started)
            said.start = said.end = (size_t)(next - line);
    }
    return said;
}
