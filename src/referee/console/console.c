#include "referee/console/console.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "grid/english/citation.h"
#include "referee/public_error.h"

#include <stdlib.h>

struct parlour_console {
    parlour_console_methods methods;
    LineReader reader;
    Tone tone;
    bool pins_picture;
    Manner manner;
    Text citations;
    size_t holds; /* one is its owner's */
};

parlour_console *
parlour_console_create(const parlour_console_methods *methods) {
    if (!public_struct_fits("parlour_console_methods",
                            methods ? methods->version : 0,
                            methods ? methods->size : 0, sizeof *methods) ||
        !methods)
        return NULL;
    Console *console = allocate(1, sizeof *console);
    *console = (Console){.methods = *methods, .holds = 1};
    return console;
}

void parlour_console_show(parlour_console *console, int rows, int cols) {
    if (console->methods.show)
        console->methods.show(console->methods.context, rows, cols);
}

void parlour_console_output_string(parlour_console *console, const char *text) {
    if (console->methods.output_string)
        console->methods.output_string(console->methods.context, text);
}

void parlour_console_enter(parlour_console *console, const char *text) {
    console_hold(console);
    if (console->reader.line_read)
        console->reader.line_read(console->reader.context, text);
    else if (console->methods.line_read)
        console->methods.line_read(console->methods.context, text);
    console_let_go(console);
}

void parlour_console_destroy(parlour_console *console) {
    if (!console)
        return;
    console->methods = (parlour_console_methods){0};
    console_let_go(console);
}

void console_write(Console *console, Tone tone, const char *text) {
    if (!*text)
        return;
    Text lines = {0};
    text_add_printable(&lines, text);
    if (lines.chars[lines.length - 1] != '\n')
        text_add(&lines, "\n");
    const Tone outer_tone = console->tone;
    console_hold(console);
    console->tone = tone;
    parlour_console_output_string(console, lines.chars);
    console->tone = outer_tone;
    console_let_go(console);
    text_free(&lines);
}

Manner *console_manner(Console *console) {
    return &console->manner;
}

void console_write_citing(Console *console, Tone tone, const char *text) {
    const bool *cites = console->manner.cites_rules;
    Text plain = {0};
    text_truncate(&console->citations, 0);
    split_citations(text, &plain, &console->citations);
    console_write(console, tone, cites && *cites ? text : text_string(&plain));
    text_free(&plain);
}

const char *console_citations(const Console *console) {
    return text_string(&console->citations);
}

Tone console_tone(const Console *console) {
    return console->tone;
}

void console_pin_picture(Console *console) {
    console->pins_picture = true;
}

bool console_pins_picture(const Console *console) {
    return console->pins_picture;
}

void console_specialise(Console *console, LineReader reader) {
    console->reader = reader;
}

void *console_specialisation(const Console *console) {
    return console->reader.context;
}

void console_hold(Console *console) {
    console->holds++;
}

void console_let_go(Console *console) {
    if (--console->holds > 0)
        return;
    if (console->reader.release)
        console->reader.release(console->reader.context);
    text_free(&console->citations);
    free(console);
}
