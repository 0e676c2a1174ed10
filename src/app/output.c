#include "app/output.h"

#include "base/platform/process.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>

enum { LINE_WIDTH = 79, JSON_DIGITS = 12 };

bool output_has_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    return takes_escapes(stream) && !(refusal && *refusal);
}

void print_text(FILE *stream, const char *text) {
    Text printable = {0};
    text_add_printable(&printable, text);
    fputs(text_string(&printable), stream);
    if (*text && !has_suffix(text, "\n"))
        fputc('\n', stream);
    text_free(&printable);
}

void print_line(const char *format, ...) {
    Text words = {0}, line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&words, format, arguments);
    va_end(arguments);
    text_add_one_line(&line, text_string(&words));
    text_add(&line, "\n");
    fputs(text_string(&line), stdout);
    fflush(stdout);
    text_free(&words);
    text_free(&line);
}

static void print_wrapped(char *paragraph, size_t indent) {
    size_t column = 0;
    for (const char *word; (word = next_word(&paragraph));) {
        const size_t length = utf8_length(word);
        if (column > 0 && column + 1 + length > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        const size_t gap = column == 0 ? indent : 1;
        printf("%*s%s", (int)gap, "", word);
        column += gap + length;
    }
    putchar('\n');
}

static void print_heading(const char *heading, size_t indent, bool after_text) {
    const bool is_bold = output_has_colour(stdout);
    printf("%s%*s%s%s%s\n", after_text ? "\n" : "", (int)indent, "",
           is_bold ? "\033[1m" : "", heading, is_bold ? "\033[0m" : "");
}

void print_paragraphs(const char *text, size_t indent) {
    Text printable = {0};
    text_add_printable(&printable, text);
    char *rest = printable.chars;
    bool after_text = false;
    for (char *line; (line = next_piece(&rest, '\n')) && (rest || *line);) {
        const bool is_blank = !*line;
        if (after_prefix(line, "# "))
            print_heading(line + 2, indent, after_text);
        else if (line[0] == ' ')
            printf("%*s%s\n", (int)indent, "", line);
        else
            print_wrapped(line, indent);
        after_text = !is_blank;
    }
    text_free(&printable);
}

void print_json(json_t *value) {
    json_dumpf(value, stdout,
               JSON_INDENT(2) | JSON_REAL_PRECISION(JSON_DIGITS));
    putchar('\n');
    json_decref(value);
}
