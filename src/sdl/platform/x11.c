#include "sdl/platform/x11.h"

#include <SDL.h>

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__APPLE__)
#include <SDL_syswm.h>
#include <X11/Xproto.h>
#include <stdbool.h>
#include <string.h>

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

void x11_watch_modifiers(void) {
    SDL_SetEventFilter(correct_modifiers, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

static XErrorHandler usual_handler;

static int handle_error(Display *display, XErrorEvent *error) {
    if (error->error_code == BadWindow && error->request_code == X_SendEvent)
        return 0;
    return usual_handler(display, error);
}

/* Xlib is looked up as SDL does it, so that Parlour need not link with it. */
void x11_forgive_late_messages(void) {
    void *xlib = usual_handler ? NULL : SDL_LoadObject("libX11.so.6");
    void *found = xlib ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
    if (!found)
        return;
    XErrorHandler (*set_handler)(XErrorHandler);
    memcpy((void *)&set_handler, (const void *)&found, sizeof found);
    usual_handler = set_handler(handle_error);
}
#else
void x11_watch_modifiers(void) {
}

void x11_forgive_late_messages(void) {
}
#endif
