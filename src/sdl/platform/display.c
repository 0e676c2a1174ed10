/* Choosing the display system, and allowing for its habits. */
#include "sdl/platform/desktop.h"

#include "base/unicode.h"
#include "sdl/platform/x11.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Through XInput 2, sdl2-compat can report a quick click twice. */
    SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (is_set("SDL_VIDEODRIVER"))
        return SDL_Init(SDL_INIT_VIDEO) == 0;
#ifdef __linux__
    if (is_set("DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    else if (!is_set("WAYLAND_DISPLAY"))
        return false;
#endif
    /* With no desktop, SDL falls back in silence on one without windows. */
    return SDL_Init(SDL_INIT_VIDEO) == 0 && !driver_is("offscreen") &&
           !driver_is("dummy") && !driver_is("KMSDRM");
}

bool display_connect(void) {
    if (is_set("DISPLAY"))
        x11_forgive_late_messages();
    if (!start_video())
        return false;
    if (driver_is("x11"))
        x11_watch_modifiers();
    return true;
}

bool display_takes_pixels(void) {
    const char *chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return !(chosen && *chosen) &&
           (driver_is("x11") || driver_is("windows") || driver_is("dummy"));
}

bool display_obeys_places(void) {
    return !driver_is("wayland");
}

/* X11 reads a title by the locale. "C" cuts it at the first accent, but any
 * other hides it from tools that search by name, so it is used only if needed.
 */
void display_set_title(SDL_Window *window, const char *title) {
    const bool is_ascii = utf8_length(title) == strlen(title);
    if (!is_ascii)
        setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetWindowTitle(window, title);
    if (!is_ascii)
        setlocale(LC_CTYPE, "C");
}
