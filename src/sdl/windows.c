#include "sdl/windows.h"

#include "base/clock.h"
#include "sdl/launch.h"
#include "sdl/session.h"
#include "sdl/waking.h"

#include <stdlib.h>
#include <string.h>

/* Like SDL's connection to the display, it is the whole program's. */
static Painter *painter;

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
    if (windows_need_no_renderer())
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
    return (Screen){.desk = desk_create(host, settings), .painter = painter};
}

void session_end(Screen *screen) {
    screen_close(screen);
    desk_destroy(screen->desk);
    waking_stop();
    disconnect();
}

bool windows_run(bool with_spectator, Text *error) {
    Screen screen = session_begin(with_spectator);
    bool is_working = true;
    while (is_working && !desk_has_quit(screen.desk))
        is_working = screen_turn(&screen, error);
    session_end(&screen);
    return is_working;
}
