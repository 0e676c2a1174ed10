#include "sdl/platform/x11.h"
#include "support/testing.h"

#include <SDL.h>

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__APPLE__)
#include <X11/Xlib.h>
#include <X11/Xproto.h>

static int fatal_errors;

static int count_error(Display *display, XErrorEvent *error) {
    (void)display;
    (void)error;
    return ++fatal_errors;
}

static void only_a_message_to_a_closed_window_is_forgiven(void **state) {
    (void)state;
    void *xlib = SDL_LoadObject("libX11.so.6");
    XErrorHandler (*set_handler)(XErrorHandler);
    assert_non_null(xlib);
    *(void **)&set_handler = SDL_LoadFunction(xlib, "XSetErrorHandler");
    set_handler(count_error);
    x11_forgive_late_messages();
    x11_forgive_late_messages(); /* as the error window does */
    const XErrorHandler handle = set_handler(NULL);
    handle(NULL, &(XErrorEvent){.error_code = BadWindow,
                                .request_code = X_SendEvent});
    assert_int_equal(fatal_errors, 0);
    handle(NULL,
           &(XErrorEvent){.error_code = BadValue, .request_code = X_SendEvent});
    handle(NULL, &(XErrorEvent){.error_code = BadWindow,
                                .request_code = X_MapWindow});
    assert_int_equal(fatal_errors, 2);
}
#else
static void only_a_message_to_a_closed_window_is_forgiven(void **state) {
    (void)state;
    skip();
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_message_to_a_closed_window_is_forgiven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
