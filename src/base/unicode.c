#include "base/unicode.h"

#include "base/platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char REPLACEMENT[] = "\ufffd";
static const char MARK[] = "\ufeff"; /* of the byte order */

enum { EXCERPT_LENGTH = 40 };

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **cursor) {
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const char *bytes = *cursor;
    const uint32_t lead = (unsigned char)bytes[0];
    *cursor += lead != 0;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead >= 0xf8)
        return REPLACEMENT_CHARACTER;
    const unsigned followers = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    uint32_t code = lead & 0x3fU >> followers;
    for (unsigned i = 1; i <= followers; i++) {
        if (!is_continuation(bytes[i]))
            return REPLACEMENT_CHARACTER;
        code = code << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    if (code < LEAST[followers] || code > 0x10ffff || code >> 11 == 0x1b)
        return REPLACEMENT_CHARACTER;
    *cursor += followers;
    return code;
}

size_t utf8_previous(const char *string, size_t offset) {
    while (offset > 0 && is_continuation(string[--offset]))
        continue;
    return offset;
}

size_t utf8_length(const char *string) {
    size_t length = 0;
    while (utf8_next(&string))
        length++;
    return length;
}

/* Plain letters put a zero in every other byte of UTF-16, mark or no mark. */
static const char *wide_encoding(const char *bytes, size_t length) {
    if (length < 2)
        return NULL;
    if (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    if (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1]))
        return "UTF-16BE";
    return NULL;
}

/* Returns a string to free(), or NULL if the bytes are not in `encoding`. A
 * last character that is cut in two is dropped where `may_be_cut`. */
static char *convert(const char *encoding, const char *bytes, size_t length,
                     bool may_be_cut) {
    Text text = {0};
    const size_t left =
        text_add_converted(&text, encoding, "UTF-8", bytes, length);
    const bool whole = left == 0 || (may_be_cut && left < 4);
    if (whole && strlen(text_string(&text)) == text.length)
        return text_take(&text);
    text_free(&text);
    return NULL;
}

/* Returns before a newline belong to it; any others end lines themselves. */
void text_add_with_newlines(Text *text, const char *rest) {
    while (*rest) {
        const size_t run = strcspn(rest, "\r");
        text_add_bytes(text, rest, run);
        const size_t returns = strspn(rest + run, "\r");
        rest += run + returns;
        for (size_t i = 0; *rest != '\n' && i < returns; i++)
            text_add(text, "\n");
    }
}

bool text_add_verbatim(Text *text, const char *bytes, size_t length,
                       Encoding *encoding) {
    const char *wide = wide_encoding(bytes, length);
    const char *name = wide ? wide : "UTF-8";
    char *decoded = convert(name, bytes, length, wide != NULL);
    if (!decoded && !wide) {
        name = "WINDOWS-1252";
        decoded = convert(name, bytes, length, false);
    }
    if (!decoded)
        return false;
    *encoding = (Encoding){name, !strncmp(decoded, MARK, strlen(MARK))};
    text_add(text, decoded + (encoding->has_mark ? strlen(MARK) : 0));
    free(decoded);
    return true;
}

bool text_add_decoded(Text *text, const char *bytes, size_t length) {
    Text verbatim = {0};
    Encoding encoding;
    const bool is_text = text_add_verbatim(&verbatim, bytes, length, &encoding);
    text_add_with_newlines(text, text_string(&verbatim));
    text_free(&verbatim);
    return is_text;
}

void text_add_encoded(Text *bytes, const char *string, Encoding encoding) {
    Text marked = {0};
    const size_t start = bytes->length;
    text_addf(&marked, "%s%s", encoding.has_mark ? MARK : "", string);
    if (!encoding.name ||
        text_add_converted(bytes, "UTF-8", encoding.name, text_string(&marked),
                           marked.length) > 0) {
        text_truncate(bytes, start);
        text_add(bytes, text_string(&marked));
    }
    text_free(&marked);
}

static bool is_between(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

static const char *plain_form(uint32_t code) {
    if (code == '\t' || code == 0xa0 || code == 0x202f || code == 0x3000 ||
        is_between(code, 0x2000, 0x200a))
        return " ";
    if (is_between(code, 0x2010, 0x2015) || code == 0x2212)
        return "-";
    if (is_between(code, 0x2018, 0x201b))
        return "'";
    if (is_between(code, 0x201c, 0x201f) || code == 0xab || code == 0xbb)
        return "\"";
    if (is_between(code, 0x200b, 0x200f) || code == 0x2060 || code == 0xfeff)
        return "";
    return code == 0x2026 ? "..." : NULL;
}

static const char *printable_form(uint32_t code) {
    if (code == '\n')
        return NULL;
    if (code == '\t')
        return " ";
    const bool reorders =
        is_between(code, 0x202a, 0x202e) || is_between(code, 0x2066, 0x2069);
    const bool controls = code < ' ' || is_between(code, 0x7f, 0x9f);
    return reorders || controls || code == REPLACEMENT_CHARACTER ? REPLACEMENT
                                                                 : NULL;
}

static const char *one_line_form(uint32_t code) {
    return code == '\n' || code == '\r' ? " " : printable_form(code);
}

/* Appends up to `limit` characters, each replaced by its `form` unless that is
 * NULL, and returns the rest of the string. */
static const char *add_replacing(Text *text, const char *string, size_t limit,
                                 const char *(*form)(uint32_t code)) {
    for (; *string && limit > 0; limit--) {
        const char *start = string;
        const char *replacement = form(utf8_next(&string));
        if (replacement)
            text_add(text, replacement);
        else
            text_add_bytes(text, start, (size_t)(string - start));
    }
    return string;
}

void text_add_plain(Text *text, const char *string) {
    add_replacing(text, string, SIZE_MAX, plain_form);
}

void text_add_printable(Text *text, const char *string) {
    add_replacing(text, string, SIZE_MAX, printable_form);
}

void text_add_one_line(Text *text, const char *string) {
    add_replacing(text, string, SIZE_MAX, one_line_form);
}

Excerpt excerpt(const char *string) {
    Text text = {0};
    const char *rest =
        add_replacing(&text, string, EXCERPT_LENGTH, one_line_form);
    Excerpt result;
    snprintf(result.chars, sizeof result.chars, "%s%s", text_string(&text),
             *rest ? "…" : "");
    text_free(&text);
    return result;
}
