#include "sdl/windows.h"

#include "base/clock.h"
#include "base/task.h"
#include "sdl/launch.h"
#include "sdl/session.h"

#include <stdlib.h>
#include <string.h>

/* Like SDL's connection to the display, these are the whole program's. */
static Painter *painter;
static SDL_SpinLock waking; /* so that no task pushes an event as SDL quits */
static bool can_wake;

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static bool may_have_display(void) {
#ifdef __linux__
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

/* With no desktop, SDL falls back in silence on a driver without windows. */
static bool driver_has_windows(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
           strcmp(driver, "KMSDRM") != 0;
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Parlour");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (is_set("SDL_VIDEODRIVER"))
        return SDL_Init(SDL_INIT_VIDEO) == 0;
    return may_have_display() && SDL_Init(SDL_INIT_VIDEO) == 0 &&
           driver_has_windows();
}

bool windows_connect(Text *error) {
    if (!start_video())
        refuse(error, "There is no display to open windows on. Run Parlour on "
                      "a desktop, or play in this terminal with --text.");
    else
        painter = painter_create(error);
    if (!painter) {
        SDL_Quit();
        return false;
    }
    if (windows_need_no_renderer())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static void wake_loop(void) {
    SDL_AtomicLock(&waking);
    if (can_wake && !SDL_HasEvent(SDL_USEREVENT))
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    SDL_AtomicUnlock(&waking);
}

static void allow_waking(bool allowed) {
    SDL_AtomicLock(&waking);
    can_wake = allowed;
    SDL_AtomicUnlock(&waking);
    task_set_waker(allowed ? wake_loop : NULL);
}

static void copy_to_clipboard(const char *text) {
    SDL_SetClipboardText(text);
}

static void paste_from_clipboard(Text *out) {
    char *text = SDL_GetClipboardText();
    text_add(out, text ? text : "");
    SDL_free(text);
}

Screen session_begin(bool with_spectator) {
    const Host host = {.now = clock_seconds,
                       .copy = copy_to_clipboard,
                       .paste = paste_from_clipboard,
                       .edit_file = launch_editor,
                       .browse_file = launch_browser,
                       .export_diagram = write_diagram_png};
    Settings settings = settings_usual();
    settings.scale_percent = usual_scale_percent(usable_area(0));
    settings_load(&settings);
    settings.places[WINDOW_SPECTATOR].open |= with_spectator;
    allow_waking(true);
    return (Screen){.desk = desk_create(host, settings), .painter = painter};
}

void session_end(Screen *screen) {
    screen_close(screen);
    desk_destroy(screen->desk);
    allow_waking(false);
    painter_destroy(painter);
    painter = NULL;
    SDL_Quit();
}

bool windows_run(bool with_spectator, Text *error) {
    Screen screen = session_begin(with_spectator);
    bool is_working = true;
    while (is_working && !desk_has_quit(screen.desk))
        is_working = screen_turn(&screen, error);
    session_end(&screen);
    return is_working;
}
