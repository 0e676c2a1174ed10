#include "referee/console/console.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "referee/status.h"

#include <stdlib.h>

struct parlour_console {
    parlour_console_methods methods;
    TonedOutput *toned_output;
    LineReader reader;
    Tone tone;
    bool pins_picture;
};

parlour_console *
parlour_console_create(const parlour_console_methods *methods) {
    if (!status_check_struct("parlour_console_methods",
                             methods ? methods->version : 0,
                             methods ? methods->size : 0, sizeof *methods) ||
        !methods)
        return NULL;
    Console *console = allocate(1, sizeof *console);
    console->methods = *methods;
    console->reader = (LineReader){.line_read = methods->line_read,
                                   .context = methods->context};
    return console;
}

void parlour_console_show(parlour_console *console, int rows, int cols) {
    if (console->methods.show)
        console->methods.show(console->methods.context, rows, cols);
}

void parlour_console_output_string(parlour_console *console, const char *text) {
    if (console->toned_output)
        console_write(console, TONE_PLAIN, text);
    else if (console->methods.output_string)
        console->methods.output_string(console->methods.context, text);
}

void parlour_console_enter(parlour_console *console, const char *text) {
    if (console->reader.line_read)
        console->reader.line_read(console->reader.context, text);
}

void parlour_console_destroy(parlour_console *console) {
    if (console)
        console_specialise(console, (LineReader){0});
    free(console);
}

void console_use_tones(Console *console, TonedOutput *output) {
    console->toned_output = output;
}

void console_write(Console *console, Tone tone, const char *text) {
    if (!*text)
        return;
    Text lines = {0};
    text_add_printable(&lines, text);
    if (lines.chars[lines.length - 1] != '\n')
        text_add(&lines, "\n");
    console->tone = tone;
    if (console->toned_output)
        console->toned_output(console->methods.context, tone, lines.chars);
    else if (console->methods.output_string)
        console->methods.output_string(console->methods.context, lines.chars);
    text_free(&lines);
}

void console_specialise(Console *console, LineReader reader) {
    if (console->reader.release)
        console->reader.release(console->reader.context);
    console->reader = reader;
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

void *console_specialisation(const Console *console) {
    return console->reader.context;
}
