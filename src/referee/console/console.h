/* The console object of parlour/console.h, as Parlour's own windows and
 * terminal use it: they can also show what kind of text they are given. */
#ifndef REFEREE_CONSOLE_CONSOLE_H
#define REFEREE_CONSOLE_CONSOLE_H

#include "base/text.h"
#include "parlour/console.h"

typedef parlour_console Console;

typedef enum {
    TONE_PLAIN,
    TONE_PROMPT,  /* what the reader is to do now */
    TONE_REFUSAL, /* a refusal or an error */
    TONE_NEWS,    /* a heading, a result, a request or someone's words */
    TONE_BOARD    /* a picture, not to be wrapped: see text_board.h */
} Tone;

/* Displays printable text in whole lines, each ending in "\n". */
typedef void TonedOutput(void *context, Tone tone, const char *text);

/* Sends the console's output to `output` in place of its output_string. */
void console_use_tones(Console *console, TonedOutput *output);

/* Outputs `text` as printable, whole lines. Does nothing if it is empty. */
void console_write(Console *console, Tone tone, const char *text);

/* A specialisation of line_read. */
typedef struct {
    void (*line_read)(void *context, const char *text);
    void (*release)(void *context);
    void *context;
} LineReader;

/* Replaces the console's line_read. The console releases the reader. */
void console_specialise(Console *console, LineReader reader);

Tone console_tone(const Console *console);
void console_pin_picture(Console *console);
bool console_pins_picture(const Console *console);
void *console_specialisation(const Console *console);

#endif
