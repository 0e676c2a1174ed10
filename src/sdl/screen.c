#include "sdl/screen.h"

#include "sdl/input.h"

#include <math.h>

static const double FRAME_SECONDS = 1.0 / 60;
static const double LONGEST_WAIT_SECONDS = 3600;

/* A flood of input must not keep the windows from being painted. */
enum { MOST_EVENTS_A_FRAME = 256 };

static WindowRole role_with_id(const Screen *screen, uint32_t id) {
    for (WindowRole role = 0; role < WINDOW_COUNT; role++) {
        SDL_Window *handle = screen->windows[role].handle;
        if (handle && SDL_GetWindowID(handle) == id)
            return role;
    }
    return WINDOW_COUNT;
}

static void list_marks(Screen *screen, WindowRole role, View *view) {
    window_list(&screen->windows[role], view, screen->painter,
                desk_settings(screen->desk)->scale_percent,
                desk_now(screen->desk));
}

/* A view matches input against its last layout, which earlier input in the same
 * frame may have changed. */
static void deliver(Screen *screen, WindowRole role, Input input) {
    View *view = role < WINDOW_COUNT ? desk_view(screen->desk, role) : NULL;
    if (!view)
        return;
    if (input.kind != INPUT_MOTION)
        list_marks(screen, role, view);
    input.point = window_point(&screen->windows[role], input.point);
    desk_input(screen->desk, role, &input);
}

static void handle_window_event(Screen *screen, const SDL_WindowEvent *event) {
    const WindowRole role = role_with_id(screen, event->windowID);
    if (role == WINDOW_COUNT)
        return;
    Window *window = &screen->windows[role];
    if (event->event == SDL_WINDOWEVENT_CLOSE)
        desk_close(screen->desk, role);
    if (event->event == SDL_WINDOWEVENT_EXPOSED ||
        event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        window->is_exposed = true;
    if (event->event == SDL_WINDOWEVENT_MOVED ||
        event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        places_notice(&screen->places, role, window->handle);
}

static void handle(Screen *screen, const SDL_Event *event) {
    Input input;
    const uint32_t id = input_from_event(event, &input);
    if (id != 0)
        deliver(screen, role_with_id(screen, id), input);
    else if (event->type == SDL_WINDOWEVENT)
        handle_window_event(screen, &event->window);
    else if (event->type == SDL_QUIT)
        desk_quit(screen->desk);
    else if (event->type == SDL_RENDER_DEVICE_RESET)
        for (WindowRole role = 0; role < WINDOW_COUNT; role++)
            window_forget(&screen->windows[role]);
    if (event->type == SDL_DROPFILE && screen->windows[WINDOW_TABLE].handle)
        deliver(screen, WINDOW_TABLE,
                (Input){.kind = INPUT_DROP, .text = event->drop.file});
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

static void handle_events(Screen *screen) {
    const double seconds = screen->next_frame - desk_now(screen->desk);
    const double wait = fmin(fmax(seconds, 0), LONGEST_WAIT_SECONDS);
    SDL_Event event;
    if (!SDL_WaitEventTimeout(&event, (int)ceil(wait * 1000)))
        return;
    int count = 0;
    do
        handle(screen, &event);
    while (++count < MOST_EVENTS_A_FRAME && !desk_has_quit(screen->desk) &&
           SDL_PollEvent(&event));
}

static bool open_window(Screen *screen, WindowRole role, const View *view,
                        Text *error) {
    Window *window = &screen->windows[role];
    if (!window_open(window, view, places_opening(&screen->places, role),
                     desk_least_size(role), error))
        return false;
    places_measure_frame(&screen->places, window->handle);
    return true;
}

/* The table opens last, and so gets the focus. */
static bool open_and_close_windows(Screen *screen, Text *error) {
    for (WindowRole role = WINDOW_COUNT; role-- > 0;) {
        const View *view = desk_view(screen->desk, role);
        if (!view)
            window_close(&screen->windows[role]);
        else if (!screen->windows[role].handle &&
                 !open_window(screen, role, view, error))
            return false;
    }
    return true;
}

/* Returns when the window's view wants its next frame. */
static double refresh(Screen *screen, WindowRole role) {
    Window *window = &screen->windows[role];
    View *view = desk_view(screen->desk, role);
    if (!view || !window->handle)
        return INFINITY;
    if (desk_take_raise(screen->desk, role)) {
        if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED)
            SDL_RestoreWindow(window->handle);
        SDL_RaiseWindow(window->handle);
    }
    places_apply(&screen->places, role, window->handle);
    list_marks(screen, role, view);
    window_paint(window, screen->painter);
    return window->canvas.redraw_at;
}

bool screen_turn(Screen *screen, Text *error) {
    screen->places.settings = desk_settings(screen->desk);
    handle_events(screen);
    const double start = desk_now(screen->desk);
    places_follow_scale(&screen->places);
    double next = desk_tick(screen->desk);
    if (!open_and_close_windows(screen, error))
        return false;
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        next = fmin(next, refresh(screen, role));
    painter_end_frame(screen->painter);
    screen->next_frame = fmax(next, start + FRAME_SECONDS);
    return true;
}

void screen_close(Screen *screen) {
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        window_close(&screen->windows[role]);
}
