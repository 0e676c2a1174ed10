#include "dummy.h"

#include <stdlib.h>

EventLoop *loop;

void dummy_open(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Text error = {0};
    if (!windows_connect(&error))
        fail_msg("%s", text_string(&error));
    loop = windows_open(false);
    turn();
}

int dummy_finish(void **state) {
    if (loop)
        windows_close(loop);
    loop = NULL;
    referee_close();
    return leave_scratch_folder(state);
}

void turn(void) {
    loop->next_frame = 0;
    assert_true(event_loop_turn(loop, NULL));
}

static Uint32 id_of(WindowRole role) {
    SDL_Window *handle = loop->windows[role].handle;
    return handle ? SDL_GetWindowID(handle) : 0;
}

void push_key(WindowRole role, SDL_Keycode key, Uint16 modifiers) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .windowID = id_of(role),
                             .keysym = {.sym = key, .mod = modifiers}}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_KEYUP});
}

void push_text(WindowRole role, const char *text) {
    SDL_Event event = {
        .text = {.type = SDL_TEXTINPUT, .windowID = id_of(role)}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

void push_pointer(WindowRole role, Uint32 type, Point at) {
    const SDL_MouseMotionEvent motion = {
        .type = type, .windowID = id_of(role), .x = (int)at.x, .y = (int)at.y};
    SDL_Event event = {.button = {.type = type,
                                  .windowID = motion.windowID,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = motion.x,
                                  .y = motion.y}};
    if (type == SDL_MOUSEMOTION)
        event.motion = motion;
    SDL_PushEvent(&event);
}

void push_wheel(WindowRole role, Point at, float notches) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                         .windowID = id_of(role),
                                         .preciseY = notches,
                                         .mouseX = (int)at.x,
                                         .mouseY = (int)at.y}});
}

void push_window_event(WindowRole role, Uint8 event) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                          .windowID = id_of(role),
                                          .event = event}});
}

void push_drop(const char *path) {
    SDL_PushEvent(
        &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

Point middle_of(WindowRole role, const Mark *mark) {
    const Point middle = rect_centre(mark->rect);
    const float scale = loop->windows[role].scale;
    return (Point){middle.x * scale, middle.y * scale};
}

/* Smooth edges may round differently from one clip to another. */
static bool look_alike(const SDL_Surface *first, const SDL_Surface *second) {
    for (int y = 0; y < first->h; y++)
        for (int x = 0; x < first->w; x++) {
            const uint32_t one = surface_row(first, y)[x];
            const uint32_t other = surface_row(second, y)[x];
            for (int shift = 0; one != other && shift < 24; shift += 8)
                if (abs((int)(one >> shift & 0xff) -
                        (int)(other >> shift & 0xff)) > 8)
                    return false;
        }
    return true;
}

void assert_painted_right(WindowRole role) {
    const Window *window = &loop->windows[role];
    SDL_Surface *whole = SDL_CreateRGBSurfaceWithFormat(
        0, window->surface->w, window->surface->h, 0, RASTER_FORMAT);
    Canvas unused = {0};
    painter_begin(loop->painter, &unused, whole, window->scale, 0);
    painter_paint(loop->painter, &window->canvas,
                  &(Raster){whole, whole->clip_rect});
    const bool is_right = look_alike(whole, window->surface);
    SDL_FreeSurface(whole);
    assert_true(is_right);
}
