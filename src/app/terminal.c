#include "app/terminal.h"

#include "app/line_input.h"
#include "app/output.h"
#include "base/platform/process.h"
#include "base/platform/system.h"
#include "base/words.h"
#include "referee/console/console.h"
#include "referee/flow.h"
#include "ui/settings.h"

#define PLAIN "\033[0m"

enum { USUAL_ROWS = 24, USUAL_COLUMNS = 80 };

/* Someone who is watching gets time to read each of the computer's actions. */
static const double READING_SECONDS = 0.4;
static const double DRAWING_SECONDS = 0.05;

typedef struct {
    Console *console;
    bool is_interactive, has_colour;
    bool is_at_prompt, has_quit;
} Terminal;

static void print_glyphs_in_colour(const char *picture) {
    while (*picture) {
        const char *after_blue = after_prefix(picture, BLUE_GLYPH);
        const char *after_red = after_prefix(picture, RED_GLYPH);
        const char *end = after_blue ? after_blue : after_red;
        if (!end) {
            putchar(*picture++);
            continue;
        }
        end += *end >= 'A' && *end <= 'Z'; /* the letter of its kind */
        printf("%s%.*s" PLAIN, after_blue ? "\033[94m" : "\033[91m",
               (int)(end - picture), picture);
        picture = end;
    }
}

/* News can arrive while the cursor still stands after the prompt. */
static void leave_prompt(Terminal *terminal) {
    if (terminal->is_at_prompt)
        putchar('\n');
    terminal->is_at_prompt = false;
}

/* A terminal is in view already, at its own size, but may be a file or pipe. */
static void show(void *context, int rows, int columns) {
    (void)rows, (void)columns;
    Terminal *terminal = context;
    terminal->is_interactive = is_terminal(stdin) && is_terminal(stdout);
    terminal->has_colour = output_has_colour(stdout);
}

static void output_string(void *context, const char *text) {
    static const char *const COLOURS[] = {[TONE_PLAIN] = "",
                                          [TONE_PROMPT] = "\033[1m",
                                          [TONE_REFUSAL] = "\033[33m",
                                          [TONE_NEWS] = "\033[36m",
                                          [TONE_ASIDE] = ""};
    Terminal *terminal = context;
    const Tone tone = console_tone(terminal->console);
    leave_prompt(terminal);
    if (!terminal->has_colour)
        fputs(text, stdout);
    else if (tone == TONE_BOARD)
        print_glyphs_in_colour(text);
    else
        printf("%s%s" PLAIN, COLOURS[tone], text);
}

static void notice_quit(void *context, const Event *event) {
    Terminal *terminal = context;
    terminal->has_quit |= event->kind == EVENT_QUIT;
}

/* Play stops once nobody can see it. */
static bool flush_output(void) {
    return fflush(stdout) == 0 && !ferror(stdout);
}

/* The line is drawn over and wiped, so it is no part of the game's text. */
static void await_study(Terminal *terminal) {
    if (!takes_escapes(stderr) ||
        (referee_due() != DUE_AUTOMATIC && !referee_owes_answer()))
        return;
    referee_poll();
    Text line = {0};
    for (double fraction; referee_is_studying(&fraction);
         clock_sleep(DRAWING_SECONDS)) {
        text_truncate(&line, 0);
        if (!referee_tell_of_study(&line))
            continue;
        leave_prompt(terminal);
        flush_output();
        fprintf(stderr, "\r%s\033[K", text_string(&line));
    }
    if (line.chars)
        fputs("\r\033[K", stderr);
    text_free(&line);
}

static bool advance(Terminal *terminal) {
    await_study(terminal);
    return referee_advance_waiting();
}

static void let_computers_play(Terminal *terminal) {
    while (flush_output() && advance(terminal))
        if (terminal->is_interactive && referee_due() == DUE_AUTOMATIC &&
            flush_output())
            clock_sleep(READING_SECONDS);
}

/* While nobody types, a changed rules file may still give the computers a turn.
 */
static const char *await_line(Terminal *terminal, LineInput *input) {
    const char *line = NULL;
    do {
        double patience = 0;
        do {
            let_computers_play(terminal);
            patience = referee_poll();
        } while (flush_output() && referee_due() == DUE_AUTOMATIC);
        if (!terminal->is_at_prompt && terminal->is_interactive) {
            fputs("> ", stdout);
            terminal->is_at_prompt = true;
        }
        if (!flush_output())
            return NULL;
        line = line_input_next(input, patience);
    } while (!line && !input->is_closed);
    terminal->is_at_prompt &= !line; /* Enter has moved the cursor on */
    return line;
}

void terminal_run(void) {
    Terminal terminal = {0};
    const parlour_console_methods methods = {.version = PARLOUR_API_VERSION,
                                             .size = sizeof methods,
                                             .context = &terminal,
                                             .show = show,
                                             .output_string = output_string};
    terminal.console = parlour_console_create(&methods);
    Settings settings = settings_usual();
    settings_load(&settings);
    console_manner(terminal.console)->cites_rules = &settings.cites_rules;
    parlour_console_show(terminal.console, USUAL_ROWS, USUAL_COLUMNS);
    parlour_console_set_player(terminal.console, 0);
    observers_attach(notice_quit, &terminal);
    referee_release_problems();
    LineInput input = {0};
    for (const char *line;
         !terminal.has_quit && (line = await_line(&terminal, &input));)
        parlour_console_enter(terminal.console, line);
    leave_prompt(&terminal);
    line_input_free(&input);
    observers_detach(notice_quit, &terminal);
    parlour_console_destroy(terminal.console);
}
