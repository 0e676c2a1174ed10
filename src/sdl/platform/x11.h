/* Cures for two races in SDL's use of X11. Without X11 they do nothing. */
#ifndef SDL_PLATFORM_X11_H
#define SDL_PLATFORM_X11_H

/* SDL wakes itself with a message to a window, by a second connection. If that
 * window closes first, Xlib would end the program. Call this before SDL's video
 * starts, since SDL puts back the handler that it found. */
void x11_forgive_late_messages(void);

/* Gives each key the modifiers that it was pressed with, however long it has
 * waited. SDL's video must have started, on X11. */
void x11_watch_modifiers(void);

#endif
