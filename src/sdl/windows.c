#include "sdl/windows.h"

#include "base/memory.h"
#include "base/platform/system.h"
#include "sdl/event_loop.h"
#include "sdl/input.h"
#include "sdl/platform/desktop.h"
#include "sdl/speaker.h"
#include "ui/error_view.h"

#include <stdlib.h>

/* Like SDL's connection to the display, it is the whole program's. */
static Painter *painter;

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Parlour");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    return display_connect();
}

/* SDL would leave the paths of drops that nobody read. */
static void disconnect(void) {
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_DROPFILE, SDL_DROPTEXT) >
           0)
        SDL_free(event.drop.file);
    painter_destroy(painter);
    painter = NULL;
    SDL_Quit();
}

bool windows_connect(Text *error) {
    if (!start_video())
        refuse(error, "There is no display to open windows on. Run Parlour on "
                      "a desktop, or play in this terminal with --text.");
    else
        painter = painter_create(error);
    if (!painter || !waking_start(error)) {
        disconnect();
        return false;
    }
    if (display_takes_pixels())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static void copy_to_clipboard(const char *text) {
    SDL_SetClipboardText(text);
}

static void paste_from_clipboard(Text *out) {
    char *text = SDL_GetClipboardText();
    text_add(out, text ? text : "");
    SDL_free(text);
}

static Settings users_settings(void) {
    Settings settings = settings_usual();
    settings.scale_percent = usual_scale_percent(usable_area(0));
    settings_load(&settings);
    return settings;
}

EventLoop *windows_open(bool with_spectator) {
    const Host host = {.now = clock_seconds,
                       .copy = copy_to_clipboard,
                       .paste = paste_from_clipboard,
                       .edit_file = launch_editor,
                       .browse_file = launch_browser,
                       .export_diagram = write_diagram_png,
                       .play = speaker_play};
    Settings settings = users_settings();
    settings.places[WINDOW_SPECTATOR].open |= with_spectator;
    EventLoop *loop = allocate(1, sizeof *loop);
    loop->desk = desk_create(host, settings);
    loop->painter = painter;
    return loop;
}

void windows_close(EventLoop *loop) {
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        window_close(&loop->windows[role]);
    desk_destroy(loop->desk);
    free(loop);
    speaker_stop();
    waking_stop();
    disconnect();
}

bool windows_run(bool with_spectator, Text *error) {
    EventLoop *loop = windows_open(with_spectator);
    bool is_working = true;
    while (is_working && !desk_has_quit(loop->desk))
        is_working = event_loop_turn(loop, error);
    windows_close(loop);
    return is_working;
}

/* Closing the only window sends SDL_QUIT. */
static void run_error_window(Window *window, ErrorView *shown, int percent) {
    SDL_Event event = {0};
    SDL_Keysym last_key = {0};
    SDL_EventState(SDL_DROPFILE, SDL_DISABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_DISABLE);
    while (!shown->is_dismissed && event.type != SDL_QUIT) {
        window->is_exposed |= event.type == SDL_WINDOWEVENT;
        window_list(window, &shown->view, painter, percent, 0);
        window_paint(window, painter);
        painter_end_frame(painter);
        Input input;
        if (!SDL_WaitEvent(&event))
            return;
        if (input_from_event(&event, &last_key, &input) == 0)
            continue;
        input.point = window_point(window, input.point);
        shown->view.input(&shown->view, &input);
    }
}

void windows_show_error(const char *message) {
    if (!windows_connect(NULL))
        return;
    const Settings settings = users_settings();
    const int percent = settings.scale_percent;
    theme_use(settings.theme);
    const WindowPlace place = {
        true, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        ERROR_VIEW_WIDTH * percent / 100, ERROR_VIEW_HEIGHT * percent / 100};
    ErrorView shown = error_view(message);
    Window window;
    if (window_open(&window, &shown.view, place,
                    (Point){ERROR_VIEW_WIDTH, ERROR_VIEW_HEIGHT}, NULL)) {
        SDL_ShowWindow(window.handle);
        run_error_window(&window, &shown, percent);
    }
    window_close(&window);
    waking_stop();
    disconnect();
}
