/* Starting the sound system. */
#include "sdl/platform/desktop.h"

#include <dlfcn.h>
#include <string.h>

typedef void AlsaComplaint(const char *file, int line, const char *function,
                           int error, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int error,
                   const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card, ALSA would fill the terminal with errors. The library
 * stays loaded, so that it remembers. */
static void hush_alsa(void) {
    static void *library;
    if (library || !(library = dlopen("libasound.so.2", RTLD_LAZY)))
        return;
    const void *symbol = dlsym(library, "snd_lib_error_set_handler");
    int (*set_handler)(AlsaComplaint *) = NULL;
    memcpy((void *)&set_handler, (const void *)&symbol, sizeof set_handler);
    if (set_handler)
        set_handler(ignore);
}

bool audio_connect(void) {
    hush_alsa();
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}
