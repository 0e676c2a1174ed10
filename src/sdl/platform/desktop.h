/* All that the windows ask of the operating system without going through SDL.
 * Each family of systems has a folder of its own for it. */
#ifndef SDL_PLATFORM_DESKTOP_H
#define SDL_PLATFORM_DESKTOP_H

#include "base/text.h"
#include "ui/canvas.h"

#include <SDL.h>

/* The modifiers that make a shortcut, and those that may type a character. */
#ifdef __APPLE__
enum { SHORTCUT_MODIFIERS = KMOD_CTRL | KMOD_GUI, ALTGR_MODIFIERS = KMOD_ALT };
#else
enum {
    SHORTCUT_MODIFIERS = KMOD_CTRL,
    ALTGR_MODIFIERS = KMOD_RALT | KMOD_MODE
};
#endif

/* Starts SDL's video, on X11 if there is a choice. False with no desktop. */
bool display_connect(void);

/* Tells whether pixels can go straight to the display, which is quicker to
 * start and smaller than a GPU's driver. Not if SDL_RENDER_DRIVER is set. */
bool display_takes_pixels(void);

/* Tells whether a program may place and raise its windows, and learn where they
 * are. Wayland allows none of that. */
bool display_obeys_places(void);

/* Titles a window with UTF-8, whatever the user's locale. */
void display_set_title(SDL_Window *window, const char *title);

/* Starts SDL's audio, without complaint if the machine has none. */
bool audio_connect(void);

/* One more than the views' faces: it has the symbols that those lack. */
enum { FACE_SYMBOLS = FACE_MONO + 1, FACE_COUNT };

typedef struct {
    char *path; /* the caller's to free(), or NULL if there is no font at all */
    long index; /* of the face within the file */
} FontFile;

/* Returns Parlour's own choice for `face`, or else the nearest installed. */
FontFile font_file(int face);

/* Returns the installed font that has `character` and is nearest to `face`. */
FontFile font_file_with(int face, uint32_t character);

/* Opens a text file in $VISUAL or $EDITOR, which are shell commands, or else in
 * an editor that is installed. No shell takes the path apart. */
bool launch_editor(const char *path, Text *error);

/* Opens a page in the first of $BROWSER's commands that works, or else in the
 * desktop's browser. Colons part the commands, and %s stands for the path. */
bool launch_browser(const char *path, Text *error);

/* Returns, once, what to tell the user of a program that seemed to start and
 * then failed; or NULL. The caller frees it. A failure wakes the loop. */
char *launch_take_failure(void);

/* Starts sending SDL an event when a task finishes, and SDL_QUIT on SIGINT or
 * SIGTERM. SDL's own handler misses a signal just before it sleeps. */
bool waking_start(Text *error);

/* Stops, so that SDL may quit while tasks still run. */
void waking_stop(void);

#endif
