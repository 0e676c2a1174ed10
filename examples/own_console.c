/* A program with a console of its own, at which Blue plays the computer.
 *
 *   cc own_console.c $(pkg-config --cflags --libs parlour) -o own_console
 *   ./own_console breakthrough
 */
#include <parlour/console.h>

#include <stdio.h>
#include <stdlib.h>

static void show(void *context, int rows, int cols) {
    fprintf(context, "(a console of %d rows and %d columns)\n", rows, cols);
}

static void output_string(void *context, const char *text) {
    fputs(text, context);
    fflush(context);
}

static void play(parlour_console *console) {
    char line[256];
    parlour_advance();
    while (parlour_result() == '-' && fgets(line, sizeof line, stdin)) {
        parlour_console_enter(console, line);
        parlour_advance();
    }
}

int main(int count, char **arguments) {
    const parlour_console_methods methods = {.version = PARLOUR_API_VERSION,
                                             .size = sizeof methods,
                                             .context = stdout,
                                             .show = show,
                                             .output_string = output_string};
    parlour_console *console = parlour_console_create(&methods);
    const bool is_ready =
        console &&
        parlour_new_game(count > 1 ? arguments[1] : "basic") == PARLOUR_OK &&
        parlour_seat(2, "random") == PARLOUR_OK;
    if (is_ready) {
        parlour_console_show(console, 24, 80);
        parlour_console_set_player(console, 1);
        play(console);
    } else {
        fprintf(stderr, "%s\n", parlour_error());
    }
    parlour_console_destroy(console);
    return is_ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
