/* Choosing the display system, and allowing for its habits. */
#include "sdl/platform/desktop.h"

#include "base/unicode.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__APPLE__)
#include <SDL_syswm.h>

static void set_held(unsigned keys, bool is_held) {
    const unsigned held = SDL_GetModState();
    if (is_held != ((held & keys) != 0))
        SDL_SetModState((SDL_Keymod)(is_held ? held | keys : held & ~keys));
}

/* When a window gains the focus, SDL asks which modifiers are down by then, and
 * gives them to earlier keys that are still waiting. X11's own event is right,
 * and comes through this filter just before SDL reads it. */
static int correct_modifiers(void *context, SDL_Event *event) {
    (void)context;
    if (event->type != SDL_SYSWMEVENT)
        return true;
    const XEvent *press = &event->syswm.msg->msg.x11.event;
    if (press->type != KeyPress && press->type != ButtonPress)
        return false;
    const unsigned state =
        press->type == KeyPress ? press->xkey.state : press->xbutton.state;
    set_held(KMOD_CTRL, state & ControlMask);
    set_held(KMOD_SHIFT, state & ShiftMask);
    /* Which of these is Alt, AltGr or Super varies, so none is ever added. */
    if (!(state & (Mod1Mask | Mod3Mask | Mod4Mask | Mod5Mask)))
        set_held(KMOD_ALT | KMOD_MODE | KMOD_GUI, false);
    return false;
}

static void watch_modifiers(void) {
    SDL_SetEventFilter(correct_modifiers, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}
#else
static void watch_modifiers(void) {
}
#endif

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
    if (!start_video())
        return false;
    if (driver_is("x11"))
        watch_modifiers();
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
