#include "base/text.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text and returns where the new bytes go. */
static char *extend(Text *text, size_t length) {
    const size_t start = text->length;
    text->length += length;
    text->chars = reserve(text->chars, &text->capacity, text->length + 1, 1);
    text->chars[text->length] = '\0';
    return text->chars + start;
}

const char *text_string(const Text *text) {
    return text->chars ? text->chars : "";
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (length > 0)
        memcpy(extend(text, length), bytes, length);
}

void text_addf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(text, format, arguments);
    va_end(arguments);
}

void text_vaddf(Text *text, const char *format, va_list arguments) {
    va_list rehearsal;
    va_copy(rehearsal, arguments);
    const int length = vsnprintf(NULL, 0, format, rehearsal);
    va_end(rehearsal);
    if (length > 0)
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format,
                  arguments);
}

void text_add_separator(Text *text, size_t index, size_t count,
                        const char *conjunction) {
    if (index == 0)
        return;
    if (index + 1 == count)
        text_addf(text, " %s ", conjunction);
    else
        text_add(text, ", ");
}

void text_truncate(Text *text, size_t length) {
    if (length >= text->length)
        return;
    text->length = length;
    text->chars[length] = '\0';
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

char *text_take(Text *text) {
    char *string = text->chars ? text->chars : copy_string("");
    *text = (Text){0};
    return string;
}

bool refuse(Text *error, const char *format, ...) {
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(error, format, arguments);
    va_end(arguments);
    return false;
}

const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}
