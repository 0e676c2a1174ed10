/* The real loop on SDL's dummy display, fed with events that a test makes. */
#ifndef SDL_DUMMY_H
#define SDL_DUMMY_H

#include "referee/flow.h"
#include "sdl/event_loop.h"
#include "sdl/windows.h"
#include "support/testing.h"

extern EventLoop *loop;

/* Opens the windows on the live game. */
void dummy_open(void);

/* A cmocka tear-down: closes any windows, the game and the scratch folder. */
int dummy_finish(void **state);

#define dummy_test(test)                                                       \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, dummy_finish)

/* Turns the loop once, without waiting. */
void turn(void);

/* These queue what a user does. `at` is in the window's pixels. */
void push_key(WindowRole role, SDL_Keycode key, Uint16 modifiers);
void push_text(WindowRole role, const char *text);
void push_pointer(WindowRole role, Uint32 type, Point at);
void push_wheel(WindowRole role, Point at, float notches);
void push_window_event(WindowRole role, Uint8 event);
void push_drop(const char *path);

/* Returns the middle of a mark, in its window's pixels. */
Point middle_of(WindowRole role, const Mark *mark);

/* Fails unless a window, which is painted only where it changes, looks as it
 * would if it were painted whole. */
void assert_painted_right(WindowRole role);

#endif
