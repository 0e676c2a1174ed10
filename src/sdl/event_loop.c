#include "sdl/event_loop.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "sdl/input.h"
#include "sdl/platform/desktop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double FRAME_SECONDS = 1.0 / 60;
static const double LONGEST_WAIT_SECONDS = 3600;

/* A flood of input must not keep the windows from being painted. */
enum { MOST_EVENTS_A_FRAME = 256 };

static WindowRole role_with_id(const EventLoop *loop, uint32_t id) {
    for (WindowRole role = 0; role < WINDOW_COUNT; role++) {
        SDL_Window *handle = loop->windows[role].handle;
        if (handle && SDL_GetWindowID(handle) == id)
            return role;
    }
    return WINDOW_COUNT;
}

static void list_marks(EventLoop *loop, WindowRole role, View *view) {
    window_list(&loop->windows[role], view, loop->painter,
                desk_settings(loop->desk)->scale_percent, desk_now(loop->desk));
}

/* A view matches input against its last layout, which earlier input in the same
 * frame may have changed. */
static void deliver(EventLoop *loop, WindowRole role, Input input) {
    View *view = role < WINDOW_COUNT ? desk_view(loop->desk, role) : NULL;
    if (!view)
        return;
    if (input.kind == INPUT_TEXT || input.kind == INPUT_BLUR)
        window_compose(&loop->windows[role], "");
    if (input.kind != INPUT_MOTION)
        list_marks(loop, role, view);
    input.point = window_point(&loop->windows[role], input.point);
    desk_input(loop->desk, role, &input);
}

static void handle_window_event(EventLoop *loop, const SDL_WindowEvent *event) {
    const WindowRole role = role_with_id(loop, event->windowID);
    if (role == WINDOW_COUNT)
        return;
    Window *window = &loop->windows[role];
    if (event->event == SDL_WINDOWEVENT_CLOSE)
        desk_close(loop->desk, role);
    if (event->event == SDL_WINDOWEVENT_EXPOSED ||
        event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        window->is_exposed = true;
    if (event->event == SDL_WINDOWEVENT_MOVED ||
        event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        places_notice(&loop->places, role, window->handle);
}

static void compose(EventLoop *loop, const SDL_Event *event) {
    const bool is_long = event->type == SDL_TEXTEDITING_EXT;
    const WindowRole role = role_with_id(loop, event->edit.windowID);
    if (role < WINDOW_COUNT)
        window_compose(&loop->windows[role],
                       is_long ? event->editExt.text : event->edit.text);
    if (is_long)
        SDL_free(event->editExt.text);
}

/* A filter that takes the first text from the queue that is `*context`. */
static int take_text(void *context, SDL_Event *event) {
    const char **wanted = (const char **)context;
    if (!*wanted || event->type != SDL_TEXTINPUT ||
        strcmp(event->text.text, *wanted) != 0)
        return true;
    *wanted = NULL;
    return false;
}

/* SDL queues a key that ends a composition, as Space does in Korean, ahead of
 * the text that it ended. */
static void end_composition(EventLoop *loop, WindowRole role) {
    if (role == WINDOW_COUNT || loop->windows[role].composition.length == 0)
        return;
    char *text = copy_string(text_string(&loop->windows[role].composition));
    const char *wanted = text;
    SDL_FilterEvents(take_text, (void *)&wanted);
    if (!wanted)
        deliver(loop, role, (Input){.kind = INPUT_TEXT, .text = text});
    free(text);
}

static void handle(EventLoop *loop, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN)
        end_composition(loop, role_with_id(loop, event->key.windowID));
    Input input;
    const uint32_t id = input_from_event(event, &loop->last_key, &input);
    if (id != 0)
        deliver(loop, role_with_id(loop, id), input);
    else if (event->type == SDL_WINDOWEVENT)
        handle_window_event(loop, &event->window);
    else if (event->type == SDL_TEXTEDITING ||
             event->type == SDL_TEXTEDITING_EXT)
        compose(loop, event);
    else if (event->type == SDL_QUIT)
        desk_quit(loop->desk);
    else if (event->type == SDL_RENDER_DEVICE_RESET)
        for (WindowRole role = 0; role < WINDOW_COUNT; role++)
            window_forget(&loop->windows[role]);
    if (event->type != SDL_DROPFILE && event->type != SDL_DROPTEXT)
        return;
    const InputKind kind =
        event->type == SDL_DROPFILE ? INPUT_DROP : INPUT_DROP_TEXT;
    if (loop->windows[WINDOW_TABLE].handle)
        deliver(loop, WINDOW_TABLE,
                (Input){.kind = kind, .text = event->drop.file});
    SDL_free(event->drop.file);
}

static void handle_events(EventLoop *loop) {
    const double seconds = loop->next_frame - desk_now(loop->desk);
    const double wait = fmin(fmax(seconds, 0), LONGEST_WAIT_SECONDS);
    SDL_Event event;
    if (!SDL_WaitEventTimeout(&event, (int)ceil(wait * 1000)))
        return;
    int count = 0;
    do
        handle(loop, &event);
    while (++count < MOST_EVENTS_A_FRAME && !desk_has_quit(loop->desk) &&
           SDL_PollEvent(&event));
}

static bool open_window(EventLoop *loop, WindowRole role, const View *view,
                        Text *error) {
    Window *window = &loop->windows[role];
    if (!window_open(window, view, places_opening(&loop->places, role),
                     desk_least_size(role), error))
        return false;
    places_show(&loop->places, role, window->handle);
    return true;
}

/* Where windows cannot be raised, a small one that may be hidden behind the
 * table is closed, to open again in front. */
static void raise_window(Window *window, WindowRole role) {
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    if (flags & SDL_WINDOW_MINIMIZED)
        SDL_RestoreWindow(window->handle);
    if (display_obeys_places() || role == WINDOW_TABLE)
        SDL_RaiseWindow(window->handle);
    else if (!(flags & SDL_WINDOW_INPUT_FOCUS))
        window_close(window);
}

/* The table opens last, and so gets the focus. */
static bool open_and_close_windows(EventLoop *loop, Text *error) {
    for (WindowRole role = WINDOW_COUNT; role-- > 0;) {
        const View *view = desk_view(loop->desk, role);
        Window *window = &loop->windows[role];
        if (desk_take_raise(loop->desk, role) && window->handle)
            raise_window(window, role);
        if (!view)
            window_close(window);
        else if (!window->handle && !open_window(loop, role, view, error))
            return false;
    }
    return true;
}

/* Returns when the window's view wants its next frame. */
static double refresh(EventLoop *loop, WindowRole role) {
    Window *window = &loop->windows[role];
    View *view = desk_view(loop->desk, role);
    if (!view || !window->handle)
        return INFINITY;
    if (role == WINDOW_TABLE)
        places_fill_screen(&loop->places, window->handle);
    places_apply(&loop->places, role, window->handle);
    list_marks(loop, role, view);
    window_paint(window, loop->painter);
    return window->canvas.redraw_at;
}

bool event_loop_turn(EventLoop *loop, Text *error) {
    loop->places.settings = desk_settings(loop->desk);
    handle_events(loop);
    char *failure = launch_take_failure();
    if (failure)
        referee_tell(EVENT_PROBLEM, failure);
    free(failure);
    const double start = desk_now(loop->desk);
    places_follow_scale(&loop->places);
    double next = desk_tick(loop->desk);
    if (!open_and_close_windows(loop, error))
        return false;
    /* On Wayland a window appears, in front, when it is first painted. */
    for (WindowRole role = WINDOW_COUNT; role-- > 0;)
        next = fmin(next, refresh(loop, role));
    painter_end_frame(loop->painter);
    loop->next_frame = fmax(next, start + FRAME_SECONDS);
    return true;
}
