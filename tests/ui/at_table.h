/* A user at the table: finding squares, and reading what the window shows. */
#ifndef UI_AT_TABLE_H
#define UI_AT_TABLE_H

#include "headless.h"

#define assert_shows(words) assert_contains(prose_of(WINDOW_TABLE), words)
#define assert_hides(words) assert_lacks(prose_of(WINDOW_TABLE), words)

/* A cross is two lines, each on a pale one. */
enum { CROSS_STROKES = 4 };

/* Returns a window's text as one line, so that wrapping does not matter. */
const char *prose_of(WindowRole role);

/* Returns the middle of a square, found by the board's letters and numbers. */
Point point_of(const char *square);

/* Clicks the square called `square`. */
void click_square(const char *square);

/* Presses, releases or moves the pointer on a square. */
void point_at(InputKind kind, const char *square);

/* Moves the pointer to a square. */
void hover_over(const char *square);

/* Drags from one square to another. */
void drag_between(const char *from, const char *to);

/* Clicks words on the table. */
void click(const char *words);

/* Chooses one of the game's own items from the More menu. */
void click_game_item(const char *words);

/* Returns the frontmost picture on a square, such as "blue", or else "". */
const char *picture_on(const char *square);

/* Counts the marks of one kind in a window. */
size_t count_marks(WindowRole role, MarkKind kind);

/* Counts the marks of one kind that lie within a square. */
size_t count_marks_on(const char *square, MarkKind kind);

/* Gives the referee actions, such as "A2-A3 roll:2,4", and lets them land. */
void play(const char *actions);

/* Starts the live game again from a position. */
void start_from(const char *position);

/* Returns the name of the newest action, until the next call. */
const char *last_action(void);

#endif
