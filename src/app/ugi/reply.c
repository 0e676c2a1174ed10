#include "app/ugi/reply.h"

#include "base/unicode.h"

void ugi_reply(FILE *output, const char *format, ...) {
    Text words = {0}, line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&words, format, arguments);
    va_end(arguments);
    text_add_one_line(&line, text_string(&words));
    text_add(&line, "\n");
    fputs(text_string(&line), output);
    fflush(output);
    text_free(&words);
    text_free(&line);
}
