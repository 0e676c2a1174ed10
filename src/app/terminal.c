#include "app/terminal.h"

#include "app/line_input.h"
#include "app/output.h"
#include "base/words.h"
#include "referee/console/player_console.h"
#include "referee/flow.h"
#include "referee/text_board.h"

#include <time.h>
#include <unistd.h>

#define PLAIN "\033[0m"

static void print_glyphs_in_colour(const char *picture) {
    while (*picture) {
        const char *after_blue = after_prefix(picture, BLUE_GLYPH);
        const char *after_red = after_prefix(picture, RED_GLYPH);
        if (after_blue)
            fputs("\033[94m" BLUE_GLYPH PLAIN, stdout);
        else if (after_red)
            fputs("\033[91m" RED_GLYPH PLAIN, stdout);
        else
            putchar(*picture);
        picture = after_blue ? after_blue : after_red ? after_red : picture + 1;
    }
}

/* News can arrive while the cursor still stands after the prompt. */
static void leave_prompt(bool *is_at_prompt) {
    if (*is_at_prompt)
        putchar('\n');
    *is_at_prompt = false;
}

static void output(void *is_at_prompt, Tone tone, const char *text) {
    static const char *const COLOURS[] = {[TONE_PLAIN] = "",
                                          [TONE_PROMPT] = "\033[1m",
                                          [TONE_REFUSAL] = "\033[33m",
                                          [TONE_NEWS] = "\033[36m"};
    leave_prompt(is_at_prompt);
    if (!output_has_colour(stdout))
        fputs(text, stdout);
    else if (tone == TONE_BOARD)
        print_glyphs_in_colour(text);
    else
        printf("%s%s" PLAIN, COLOURS[tone], text);
}

static void notice_quit(void *context, const Event *event) {
    bool *has_quit = context;
    *has_quit |= event->kind == EVENT_QUIT;
}

static bool is_interactive(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Someone who is watching gets time to read each of the computer's actions. */
static void let_computers_play(void) {
    const struct timespec pause = {.tv_nsec = 400000000};
    fflush(stdout);
    while (referee_advance_waiting()) {
        fflush(stdout);
        if (referee_due() == DUE_AUTOMATIC && is_interactive())
            nanosleep(&pause, NULL);
    }
}

/* While nobody types, a changed rules file may still give the computers a turn.
 */
static const char *await_line(LineInput *input, bool *is_at_prompt) {
    const char *line = NULL;
    do {
        const double patience = referee_poll();
        let_computers_play();
        if (!*is_at_prompt && is_interactive()) {
            fputs("> ", stdout);
            *is_at_prompt = true;
        }
        fflush(stdout);
        line = line_input_next(input, patience);
    } while (!line && !input->is_closed);
    *is_at_prompt &= !line; /* Enter has moved the cursor on */
    return line;
}

void terminal_run(void) {
    bool is_at_prompt = false;
    const parlour_console_methods methods = {.version = PARLOUR_API_VERSION,
                                             .size = sizeof methods,
                                             .context = &is_at_prompt};
    Console *console = parlour_console_create(&methods);
    console_use_tones(console, output);
    player_console_attach(console, AUDIENCE_ALL, false);
    bool has_quit = false;
    observers_attach(notice_quit, &has_quit);
    LineInput input = {0};
    for (const char *line;
         !has_quit && (line = await_line(&input, &is_at_prompt));)
        parlour_console_enter(console, line);
    leave_prompt(&is_at_prompt);
    line_input_free(&input);
    observers_detach(notice_quit, &has_quit);
    parlour_console_destroy(console);
}
