#include "sdl/places.h"

#include "sdl/platform/desktop.h"

Area usable_area(int display) {
    SDL_Rect area = {0, 0, 1366, 768}; /* should SDL not know */
    SDL_GetDisplayUsableBounds(display, &area);
    if (!display_obeys_places()) /* nor is the size of bars and frames known */
        area.h -= area.h / 8;
    return (Area){area.x, area.y, area.w, area.h};
}

/* Returns the nearest display, since the window's own may be unplugged. */
static Area screen_of(WindowPlace place) {
    const SDL_Rect rect = {place.x, place.y, place.width, place.height};
    const int display = place.width > 0 ? SDL_GetRectDisplayIndex(&rect) : 0;
    return usable_area(SDL_max(display, 0));
}

static bool same_place(WindowPlace first, WindowPlace second) {
    return first.x == second.x && first.y == second.y &&
           first.width == second.width && first.height == second.height;
}

static WindowPlace own_tile(const Places *places, WindowRole role) {
    return tile_for(places->settings, role, places->tiled_screen,
                    places->borders);
}

static void bring_on_screen(const Places *places, WindowPlace *place) {
    if (place->width > 0 && display_obeys_places())
        *place = kept_on_screen(*place, screen_of(*place), places->borders);
}

static WindowPlace wanted_place(const Places *places, WindowRole role) {
    const WindowPlace chosen = places->settings->places[role];
    return chosen.width > 0 && display_obeys_places() ? chosen
                                                      : own_tile(places, role);
}

WindowPlace places_opening(Places *places, WindowRole role) {
    places->tiled_screen = usable_area(0);
    bring_on_screen(places, &places->settings->places[role]);
    return places->given[role] = wanted_place(places, role);
}

static void measure_frame(Places *places, SDL_Window *window) {
    Borders borders = {0};
    SDL_PumpEvents();
    SDL_GetWindowBordersSize(window, &borders.top, &borders.left,
                             &borders.bottom, &borders.right);
    if (borders.top <= places->borders.top)
        return;
    places->borders = borders;
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        bring_on_screen(places, &places->settings->places[role]);
}

static WindowPlace seen_place(const Places *places, SDL_Window *window) {
    WindowPlace seen = {0};
    SDL_GetWindowPosition(window, &seen.x, &seen.y);
    SDL_GetWindowSize(window, &seen.width, &seen.height);
    seen.x -= places->borders.left;
    seen.y -= places->borders.top;
    return seen;
}

/* A new window's position is its frame's to SDL 2, but its inside's to
 * sdl2-compat. They agree on a move, so places_apply() puts it right. A move by
 * exactly the frame's width can be ignored, hence the step aside. */
static void allow_for_frame(Places *places, WindowRole role,
                            SDL_Window *window) {
    measure_frame(places, window);
    const WindowPlace seen = seen_place(places, window);
    WindowPlace *given = &places->given[role];
    if (given->y == seen.y + places->borders.top && given->y != seen.y) {
        SDL_SetWindowPosition(window, given->x, given->y + 1);
        given->y++;
    }
}

/* Windows knows a frame beforehand, so there a window appears in its place. */
void places_show(Places *places, WindowRole role, SDL_Window *window) {
    int top = 0;
    SDL_GetWindowBordersSize(window, &top, NULL, NULL, NULL);
    if (top > 0) {
        allow_for_frame(places, role, window);
        places_apply(places, role, window);
    }
    SDL_ShowWindow(window);
    if (top == 0)
        allow_for_frame(places, role, window);
}

static bool is_in_ordinary_state(SDL_Window *window) {
    return !(SDL_GetWindowFlags(window) &
             (SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN));
}

/* Events also come of Parlour's own moves, and those are no user's choice. */
void places_notice(Places *places, WindowRole role, SDL_Window *window) {
    WindowPlace *chosen = &places->settings->places[role];
    WindowPlace seen = seen_place(places, window);
    seen.open = chosen->open;
    if (!display_obeys_places() || !is_in_ordinary_state(window) ||
        same_place(seen, places->given[role]))
        return;
    places->given[role] = seen;
    const bool is_tiled = same_place(seen, own_tile(places, role));
    *chosen = is_tiled ? (WindowPlace){.open = chosen->open} : seen;
}

void places_follow_scale(Places *places) {
    const int before = places->scale_percent;
    const int after = places->settings->scale_percent;
    places->scale_percent = after;
    if (before == 0 || before == after || !display_obeys_places())
        return;
    for (WindowRole role = 0; role < WINDOW_COUNT; role++) {
        WindowPlace *place = &places->settings->places[role];
        place->width = place->width * after / before;
        place->height = place->height * after / before;
        bring_on_screen(places, place);
    }
}

void places_fill_screen(Places *places, SDL_Window *table) {
    bool *wanted = &places->settings->full_screen;
    const bool fills = SDL_GetWindowFlags(table) & SDL_WINDOW_FULLSCREEN;
    if (fills == *wanted)
        return;
    const Uint32 mode = *wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    if (SDL_SetWindowFullscreen(table, mode) != 0)
        *wanted = fills;
    /* So that places_apply() puts it back, whatever the window manager does. */
    places->given[WINDOW_TABLE] = seen_place(places, table);
}

void places_apply(Places *places, WindowRole role, SDL_Window *window) {
    if (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN)
        return;
    const WindowPlace wanted = wanted_place(places, role);
    const WindowPlace given = places->given[role];
    places->given[role] = wanted;
    if (wanted.width != given.width || wanted.height != given.height)
        SDL_SetWindowSize(window, wanted.width, wanted.height);
    if (wanted.x != given.x || wanted.y != given.y)
        SDL_SetWindowPosition(window, wanted.x + places->borders.left,
                              wanted.y + places->borders.top);
}
