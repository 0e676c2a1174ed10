/* Consoles: places where text is shown and lines are typed. There may be any
 * number of them, each with its own text and input. */
#ifndef PARLOUR_CONSOLE_H
#define PARLOUR_CONSOLE_H

#include "parlour/game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct parlour_console parlour_console;

/* What makes one kind of console. Any function may be NULL. */
typedef struct parlour_console_methods {
    unsigned version; /* PARLOUR_API_VERSION */
    size_t size;      /* sizeof(parlour_console_methods) */
    void *context;

    /* Makes the console visible, with room for that much text. */
    void (*show)(void *context, int rows, int cols);

    /* Displays UTF-8 text, in which "\n" ends a line. */
    void (*output_string)(void *context, const char *text);

    /* Acts on a typed line. A player's console has its own. */
    void (*line_read)(void *context, const char *text);
} parlour_console_methods;

/* Makes a console from a copy of `methods`, or returns NULL: parlour_error()
 * says why. */
PARLOUR_API parlour_console *
parlour_console_create(const parlour_console_methods *methods);

/* Makes this the console of player 1 or 2, or with 0 of whoever is to move. It
 * then tells of the game, and its line_read takes moves and commands. */
PARLOUR_API parlour_status parlour_console_set_player(parlour_console *console,
                                                      int player);

/* Calls the console's show. */
PARLOUR_API void parlour_console_show(parlour_console *console, int rows,
                                      int cols);

/* Calls the console's output_string. */
PARLOUR_API void parlour_console_output_string(parlour_console *console,
                                               const char *text);

/* Says that Enter was pressed after `text`, which calls line_read. */
PARLOUR_API void parlour_console_enter(parlour_console *console,
                                       const char *text);

/* Frees a console, whose functions are never called again. It may be done
 * inside any console's functions, its own too. Does nothing with NULL. */
PARLOUR_API void parlour_console_destroy(parlour_console *console);

#ifdef __cplusplus
}
#endif

#endif
