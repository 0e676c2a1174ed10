/* A string that grows. `Text text = {0};` is empty and ready to use.
 *
 * Errors are Texts too: a function that can fail takes `Text *error`, and adds
 * a sentence to it that names the cause and the cure. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* To MinGW's compiler, "printf" means Microsoft's, which lacks %zu. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

#define PRINTF_LIKE(format_index)                                              \
    __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))

typedef struct {
    char *chars;
    size_t length;
    size_t capacity;
} Text;

/* Returns the contents, which last until the text next changes. */
const char *text_string(const Text *text) __attribute__((returns_nonnull));

/* `string` must not lie within `text`, whose memory may move. */
void text_add(Text *text, const char *string);

/* The bytes may include zeros, as a picture's do. */
void text_add_bytes(Text *text, const char *bytes, size_t length);

/* Appends as printf() would print. */
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2);

/* Appends as vprintf() would print. */
void text_vaddf(Text *text, const char *format, va_list arguments);

/* Appends what goes before item `index` of `count` in "a, b or c", where
 * `conjunction` is "or". */
void text_add_separator(Text *text, size_t index, size_t count,
                        const char *conjunction);

/* Keeps only the first `length` bytes. */
void text_truncate(Text *text, size_t length);

/* Leaves the text empty, and fit to use again. */
void text_free(Text *text);

/* Leaves the text empty and returns what it held, for the caller to free(). */
char *text_take(Text *text);

/* Appends to `error`, unless that is NULL, and returns false. */
bool refuse(Text *error, const char *format, ...) PRINTF_LIKE(2);

/* Returns "s" unless `count` is 1. */
const char *plural(size_t count);

#endif
