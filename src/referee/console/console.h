/* The console object of parlour/console.h. Parlour's own windows and terminal
 * are consoles like any other, which make use of some extras: tone, a picture
 * that stays in view, and the user's settings. */
#ifndef REFEREE_CONSOLE_CONSOLE_H
#define REFEREE_CONSOLE_CONSOLE_H

#include "base/outcome.h"
#include "base/text.h"
#include "parlour/console.h"

typedef parlour_console Console;

typedef enum {
    TONE_PLAIN,
    TONE_PROMPT,  /* what the reader is to do now */
    TONE_REFUSAL, /* a refusal or an error */
    TONE_NEWS,    /* a heading, a result, a request or someone's words */
    TONE_ASIDE,   /* what was typed, or a thought */
    TONE_BOARD    /* a picture, not to be wrapped: see game_picture() */
} Tone;

/* Hands `text`, if there is any, to output_string as printable, whole lines. */
void console_write(Console *console, Tone tone, const char *text);

/* Tells an output_string that cares what kind of text it is being given. */
Tone console_tone(const Console *console);

/* Says that the display keeps the board or scores in view by itself, so that
 * they need not be written out after each change. */
void console_pin_picture(Console *console);

/* Tells whether console_pin_picture() was called. */
bool console_pins_picture(const Console *console);

/* The settings of whatever shows a console. Any may be NULL. */
typedef struct {
    const bool *cites_rules;
    bool *shows_coach;
    const char *names[SIDE_COUNT]; /* by name_slot(); may be empty */
} Manner;

/* Returns the console's, which starts zeroed, to be read or set. */
Manner *console_manner(Console *console);

/* Like console_write(), for a refusal or an ending. The keys of the rules that
 * it cites are left out unless the manner wants them, and are kept. */
void console_write_citing(Console *console, Tone tone, const char *text);

/* Returns the keys that were last kept, which may be none. */
const char *console_citations(const Console *console);

/* A specialisation of line_read. */
typedef struct {
    void (*line_read)(void *context, const char *text);
    void (*release)(void *context);
    void *context;
} LineReader;

/* Replaces the console's line_read, once. The console releases the reader. */
void console_specialise(Console *console, LineReader reader);

/* Returns the context of that reader, or NULL if there is none. */
void *console_specialisation(const Console *console);

/* Any of a console's methods may destroy it, or another. While it is held, that
 * only silences it. Holds nest. */
void console_hold(Console *console);

/* Ends a hold. The last one frees a console that was destroyed meanwhile. */
void console_let_go(Console *console);

#endif
