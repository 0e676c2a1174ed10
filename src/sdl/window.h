/* One real window: its pixels, and the frames of the view that fills it. */
#ifndef SDL_WINDOW_H
#define SDL_WINDOW_H

#include "sdl/damage.h"
#include "ui/settings.h"
#include "ui/view.h"

/* Zeroed, it is closed. */
typedef struct {
    SDL_Window *handle;
    SDL_Surface *surface;
    SDL_Renderer *renderer; /* or NULL, if pixels go straight to the display */
    SDL_Texture *texture;
    Point least_size; /* in points; with less room the view is drawn smaller */
    float scale;      /* pixels to the point */
    Canvas canvas;
    Damage damage;
    Text composition; /* that an input method is working on */
    SDL_Rect cursor;  /* where that was last told to be */
    bool is_exposed;  /* the display has lost what was shown */
} Window;

/* Makes a hidden window for `view`, with its frame's corner at `place`. */
bool window_open(Window *window, const View *view, WindowPlace place,
                 Point least_size, Text *error);

/* Closes the window, if it is open, and leaves it zeroed. */
void window_close(Window *window);

/* Has the view list its marks, which is also how it learns its layout. */
void window_list(Window *window, View *view, Painter *painter,
                 int scale_percent, double now);

/* Paints and shows whatever differs in the marks that were just listed. */
void window_paint(Window *window, Painter *painter);

/* Replaces the text that an input method is composing; "" ends it. */
void window_compose(Window *window, const char *text);

/* Makes the next frame start from nothing, as after a GPU's reset. */
void window_forget(Window *window);

/* Turns a place in the window's own units into the view's points. */
Point window_point(const Window *window, Point place);

#endif
