#include "sdl/input.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "sdl/platform/desktop.h"
#include "ui/line_break.h"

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
    {SDLK_F11, KEY_F11},
    {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_KP_0, '0'},
};

/* The French number row gives digits only with Shift, and has the minus sign,
 * though SDL may call that key 6. */
static int number_row_key(SDL_Keysym symbol) {
    const bool is_french = SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == 'a';
    const int place = (int)(symbol.scancode - SDL_SCANCODE_1) + 1;
    const int sign = is_french && place == 6 ? '-' : symbol.sym;
    const bool is_sign = sign == '-' || sign == '+';
    return is_sign && !(symbol.mod & KMOD_SHIFT) ? sign : '0' + place % 10;
}

/* On a keyboard without Latin letters a letter goes by its place, even where
 * that has punctuation, as Q's has in Greek and Hebrew. */
static int key_of(SDL_Keysym symbol) {
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (symbol.sym == NAMED_KEYS[i].code)
            return NAMED_KEYS[i].key;
    if (symbol.sym >= SDLK_KP_1 && symbol.sym <= SDLK_KP_9)
        return '1' + symbol.sym - SDLK_KP_1;
    if (symbol.scancode >= SDL_SCANCODE_1 && symbol.scancode <= SDL_SCANCODE_0)
        return number_row_key(symbol);
    const bool is_ascii = symbol.sym >= ' ' && symbol.sym <= '~';
    const bool is_latin = SDL_GetKeyFromScancode(SDL_SCANCODE_A) <= '~';
    if (symbol.scancode >= SDL_SCANCODE_A &&
        symbol.scancode <= SDL_SCANCODE_Z && !(is_ascii && is_latin))
        return 'a' + (int)(symbol.scancode - SDL_SCANCODE_A);
    return is_ascii ? symbol.sym : 0;
}

/* A held key goes on moving, erasing or undoing, but must not go on rolling. */
static bool may_repeat(const Input *input) {
    if (input->key < KEY_ENTER)
        return input->control && (input->key == 'z' || input->key == 'y');
    return input->key != KEY_ENTER && input->key != KEY_ESCAPE;
}

/* Keys with Alt or Super are the desktop's, and those with AltGr only type. */
static uint32_t from_key(const SDL_KeyboardEvent *event, Input *input) {
    const unsigned held = event->keysym.mod;
    *input = (Input){.kind = INPUT_KEY,
                     .key = key_of(event->keysym),
                     .shift = held & KMOD_SHIFT,
                     .control = held & SHORTCUT_MODIFIERS};
    if (event->repeat && !may_repeat(input))
        return 0;
    const unsigned others =
        (KMOD_ALT | KMOD_MODE | KMOD_GUI) & ~SHORTCUT_MODIFIERS;
    return input->key && !(held & others) ? event->windowID : 0;
}

/* SDL may send text for Ctrl+1. It also cannot tell AltGr from a plain right
 * Alt, with which a key gives only its own character. An input method hides its
 * keys, so the last one seen may be the Ctrl+Space that started it. */
static bool is_typing(const char *text, SDL_Keysym key) {
    const int character = (int)utf8_next(&text);
    if (character_is_wide((uint32_t)character))
        return true;
    if (!(key.mod & ALTGR_MODIFIERS))
        return !(key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI));
    return (character <= '~' ? SDL_tolower(character) : character) != key.sym;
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

uint32_t input_from_event(const SDL_Event *event, SDL_Keysym *last_key,
                          Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *last_key = event->key.keysym;
        return event->type == SDL_KEYDOWN ? from_key(&event->key, input) : 0;
    case SDL_TEXTINPUT:
        *input = (Input){.kind = INPUT_TEXT, .text = event->text.text};
        return is_typing(input->text, *last_key) ? event->text.windowID : 0;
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
