#include "sdl/input.h"

#include "base/memory.h"

static const struct {
    SDL_Keycode code;
    int key;
} NAMED_KEYS[] = {
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_INSERT, KEY_INSERT},
    {SDLK_F1, KEY_F1},
    {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_KP_0, '0'},
};

/* On a keyboard without Latin letters, a shortcut goes by the key's place. */
static int key_of(SDL_Keysym symbol) {
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (symbol.sym == NAMED_KEYS[i].code)
            return NAMED_KEYS[i].key;
    if (symbol.sym >= ' ' && symbol.sym <= '~')
        return symbol.sym;
    if (symbol.sym >= SDLK_KP_1 && symbol.sym <= SDLK_KP_9)
        return '1' + symbol.sym - SDLK_KP_1;
    if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z)
        return 'a' + (int)(symbol.scancode - SDL_SCANCODE_A);
    return 0;
}

/* A held key goes on moving, erasing or undoing, but must not go on rolling. */
static bool may_repeat(const Input *input) {
    if (input->key < KEY_ENTER)
        return input->control && (input->key == 'z' || input->key == 'y');
    return input->key != KEY_ENTER && input->key != KEY_ESCAPE;
}

/* Keys with Alt are the window manager's. A Mac's Command counts as Control. */
static uint32_t from_key(const SDL_KeyboardEvent *event, Input *input) {
    const unsigned held = event->keysym.mod;
    *input = (Input){.kind = INPUT_KEY,
                     .key = key_of(event->keysym),
                     .shift = held & KMOD_SHIFT,
                     .control = held & (KMOD_CTRL | KMOD_GUI)};
    if (event->repeat && !may_repeat(input))
        return 0;
    return input->key && !(held & KMOD_LALT) ? event->windowID : 0;
}

static Input pointer_input(InputKind kind, int x, int y) {
    const unsigned held = SDL_GetModState();
    return (Input){.kind = kind,
                   .point = {(float)x, (float)y},
                   .shift = held & KMOD_SHIFT,
                   .control = held & KMOD_CTRL};
}

static uint32_t from_button(const SDL_MouseButtonEvent *event, Input *input) {
    const bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    *input = pointer_input(is_down ? INPUT_PRESS : INPUT_RELEASE, event->x,
                           event->y);
    if (is_down && event->button == SDL_BUTTON_RIGHT)
        input->kind = INPUT_CANCEL;
    else if (event->button != SDL_BUTTON_LEFT)
        return 0;
    return event->windowID;
}

static uint32_t from_wheel(const SDL_MouseWheelEvent *event, Input *input) {
    *input = pointer_input(INPUT_WHEEL, event->mouseX, event->mouseY);
    input->notches = event->preciseY;
    return event->windowID;
}

static uint32_t from_window(const SDL_WindowEvent *event, Input *input) {
    if (event->event == SDL_WINDOWEVENT_LEAVE)
        *input = (Input){.kind = INPUT_LEAVE};
    else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED)
        *input = (Input){.kind = INPUT_FOCUS};
    else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST)
        *input = (Input){.kind = INPUT_BLUR};
    else
        return 0;
    return event->windowID;
}

uint32_t input_from_event(const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
        return from_key(&event->key, input);
    case SDL_TEXTINPUT:
        *input = (Input){.kind = INPUT_TEXT, .text = event->text.text};
        return event->text.windowID;
    case SDL_MOUSEMOTION:
        *input = pointer_input(INPUT_MOTION, event->motion.x, event->motion.y);
        return event->motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_button(&event->button, input);
    case SDL_MOUSEWHEEL:
        return from_wheel(&event->wheel, input);
    case SDL_WINDOWEVENT:
        return from_window(&event->window, input);
    default:
        return 0;
    }
}
