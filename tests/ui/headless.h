/* The desk with no windows: a clock that moves only when told, text of a fixed
 * width, and a user who finds words in what was drawn and clicks them. */
#ifndef UI_HEADLESS_H
#define UI_HEADLESS_H

#include "referee/flow.h"
#include "support/testing.h"
#include "ui/host.h"
#include "ui/marks.h"

typedef struct {
    Desk *desk;
    double now;
    Point sizes[WINDOW_COUNT]; /* in points; a test may change them */
    Text clipboard;
    /* The last paths that were given to the editor, the browser and export. */
    Text edited, browsed, exported;
    size_t sounds,
        samples;          /* how many were played, and the length of the last */
    bool has_no_programs; /* so the editor and the browser do not start */
} Headless;

extern Headless headless;

/* Starts a game of `game`, a name or a path, and opens a desk on it. */
void headless_start(const char *game);

/* Opens a desk on the live game. */
void headless_open(void);

/* A cmocka tear-down: closes the desk, the game and the scratch folder. */
int headless_finish(void **state);

#define headless_test(test)                                                    \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, headless_finish)

/* Draws an open window, and returns marks that last until it is next drawn. */
const Canvas *draw_window(WindowRole role);

/* Draws a window and returns its text, a mark to a line, until the next call.
 */
const char *window_text(WindowRole role);

/* Returns the frontmost text that is `words`, or else that holds them, or NULL.
 * The mark lasts until the window is next drawn. */
const Mark *find_text(WindowRole role, const char *words);

/* Draws the window, gives it the input and lets the desk act. */
void send_input(WindowRole role, Input input);

/* Moves the pointer to `point`, then presses and releases the button. */
void click_at(WindowRole role, Point point);

/* Clicks what find_text() finds, or fails the test. */
void click_text(WindowRole role, const char *words);

/* Presses a key that types nothing. */
void press_key(WindowRole role, int key);

/* Presses a key with Control held. */
void press_control(WindowRole role, int key);

/* Types `text` a character at a time. A newline is Enter. */
void type_text(WindowRole role, const char *text);

/* Moves the clock on, and lets the desk do all that comes due on the way,
 * waiting for the computer whenever it thinks. */
void pass_time(double seconds);

/* Waits for background work to put `words` in a window, or fails the test. */
void await_text(WindowRole role, const char *words);

#endif
