#include "sdl/window.h"

#include "base/unicode.h"
#include "sdl/platform/desktop.h"
#include "ui/widgets/line_editor.h"

#include <math.h>
#include <string.h>

enum { ICON_PIXELS = 64 };

/* A window may shrink until its view is drawn this much smaller. */
static const float LEAST_SHARE = 0.7F;

static void update_title(Window *window, const View *view) {
    Text title = {0}, printable = {0};
    view->title(view, &title);
    text_add_one_line(&printable, text_string(&title));
    if (strcmp(SDL_GetWindowTitle(window->handle), text_string(&printable)) !=
        0)
        display_set_title(window->handle, text_string(&printable));
    text_free(&title);
    text_free(&printable);
}

static void set_icon(Window *window) {
    SDL_Surface *icon = picture_draw("icon", ICON_PIXELS, ICON_PIXELS);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static bool refuse_window(Window *window, Text *error) {
    const char *chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    refuse(error, "Cannot open a window: %s. %s in the terminal with --text.",
           SDL_GetError(),
           chosen ? "Unset SDL_RENDER_DRIVER, or play" : "Play");
    window_close(window);
    return false;
}

bool window_open(Window *window, const View *view, WindowPlace place,
                 Point least_size, Text *error) {
    const Uint32 flags =
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    *window = (Window){.least_size = least_size, .scale = 1};
    window->handle = SDL_CreateWindow("", place.x, place.y, place.width,
                                      place.height, flags);
    if (!window->handle)
        return refuse_window(window, error);
    if (!display_takes_pixels() &&
        !(window->renderer = SDL_CreateRenderer(window->handle, -1, 0)))
        return refuse_window(window, error);
    update_title(window, view);
    set_icon(window);
    SDL_SetWindowMinimumSize(window->handle, (int)(least_size.x * LEAST_SHARE),
                             (int)(least_size.y * LEAST_SHARE));
    return true;
}

void window_forget(Window *window) {
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    SDL_FreeSurface(window->surface);
    window->texture = NULL;
    window->surface = NULL;
    damage_free(&window->damage);
}

void window_close(Window *window) {
    window_forget(window);
    canvas_free(&window->canvas);
    text_free(&window->composition);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

static bool fit_surface(Window *window) {
    int width = 0, height = 0;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    const SDL_Surface *old = window->surface;
    if (old && old->w == width && old->h == height)
        return true;
    window_forget(window);
    window->surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, RASTER_FORMAT);
    if (window->renderer)
        window->texture =
            SDL_CreateTexture(window->renderer, RASTER_FORMAT,
                              SDL_TEXTUREACCESS_STREAMING, width, height);
    return window->surface != NULL;
}

/* Returns the pixels to one of the window's units: 2 on a Retina display. */
static float density(const Window *window) {
    int units = 0, pixels = 0;
    SDL_GetWindowSize(window->handle, &units, NULL);
    SDL_GetWindowSizeInPixels(window->handle, &pixels, NULL);
    return (float)pixels / (float)units;
}

void window_compose(Window *window, const char *text) {
    text_truncate(&window->composition, 0);
    text_add(&window->composition, text);
}

/* An input method lists its candidates beside the cursor. */
static void place_input_method(Window *window) {
    const Rect bar = window->canvas.cursor;
    const float factor = window->scale / density(window);
    SDL_Rect cursor = {0};
    if (SDL_GetKeyboardFocus() == window->handle && bar.height > 0)
        cursor = (SDL_Rect){nearest_pixel(bar.x * factor),
                            nearest_pixel(bar.y * factor), 1,
                            nearest_pixel(bar.height * factor)};
    if (cursor.h > 0 && !SDL_RectEquals(&cursor, &window->cursor))
        SDL_SetTextInputRect(&cursor);
    window->cursor = cursor;
}

void window_list(Window *window, View *view, Painter *painter,
                 int scale_percent, double now) {
    if (!fit_surface(window))
        return;
    const float most = fminf((float)window->surface->w / window->least_size.x,
                             (float)window->surface->h / window->least_size.y);
    const float scale =
        fminf(most, density(window) * (float)scale_percent / 100);
    if (scale != window->scale)
        damage_free(&window->damage);
    window->scale = scale;
    painter_begin(painter, &window->canvas, window->surface, scale, now);
    view->draw(view, &window->canvas);
    draw_composition(&window->canvas, text_string(&window->composition));
    place_input_method(window);
    update_title(window, view);
}

static void show_directly(Window *window, const SDL_Rect *parts, int count) {
    SDL_Surface *display = SDL_GetWindowSurface(window->handle);
    if (!display)
        return;
    for (int i = 0; i < count; i++) {
        SDL_Rect place = parts[i];
        SDL_BlitSurface(window->surface, &parts[i], display, &place);
    }
    SDL_UpdateWindowSurfaceRects(window->handle, parts, count);
}

static void show_by_renderer(Window *window, const SDL_Rect *parts, int count) {
    const SDL_Surface *surface = window->surface;
    for (int i = 0; i < count; i++)
        SDL_UpdateTexture(window->texture, &parts[i],
                          surface_row(surface, parts[i].y) + parts[i].x,
                          surface->pitch);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

void window_paint(Window *window, Painter *painter) {
    if (!window->surface)
        return;
    damage_find(&window->damage, painter, &window->canvas, window->surface);
    const SDL_Rect *parts = window->damage.parts;
    int count = window->damage.part_count;
    for (int i = 0; i < count; i++)
        painter_paint(painter, &window->canvas,
                      &(Raster){window->surface, parts[i]});
    if (window->is_exposed) {
        parts = &window->surface->clip_rect;
        count = 1;
        window->is_exposed = false;
    }
    if (count > 0)
        (window->renderer ? show_by_renderer : show_directly)(window, parts,
                                                              count);
}

Point window_point(const Window *window, Point place) {
    const float factor = density(window) / window->scale;
    return (Point){place.x * factor, place.y * factor};
}
