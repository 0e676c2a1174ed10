/* Real keyboard layouts need a real display: see tests/e2e. */
#include "support/testing.h"

#include "sdl/input.h"

enum { WINDOW_ID = 7 };

static SDL_Keysym last_key;

/* Returns the key that a view gets, or 0. */
static int send_key(SDL_KeyboardEvent key) {
    Input input;
    key.windowID = WINDOW_ID;
    return input_from_event(&(SDL_Event){.key = key}, &last_key, &input)
               ? input.key
               : 0;
}

static int press(SDL_Keycode key, Uint16 held) {
    return send_key((SDL_KeyboardEvent){.type = SDL_KEYDOWN,
                                        .keysym = {.sym = key, .mod = held}});
}

static int hold(SDL_Keycode key) {
    return send_key((SDL_KeyboardEvent){
        .type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = key});
}

static bool is_typed(const char *text) {
    Input input;
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT, .windowID = WINDOW_ID}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    return input_from_event(&event, &last_key, &input) == WINDOW_ID;
}

static void a_held_key_moves_but_does_not_roll(void **state) {
    (void)state;
    assert_int_equal(hold(SDLK_LEFT), KEY_LEFT);
    assert_int_equal(hold(SDLK_r), 0);
    assert_int_equal(hold(SDLK_RETURN), 0);
}

static void chords_never_type(void **state) {
    (void)state;
    const Uint16 chords[] = {KMOD_LCTRL, KMOD_RCTRL, KMOD_LALT,
                             KMOD_RALT,  KMOD_LGUI,  KMOD_LCTRL | KMOD_RALT};
    for (size_t i = 0; i < SDL_arraysize(chords); i++) {
        press('1', chords[i]);
        assert_false(is_typed("1"));
    }
    send_key((SDL_KeyboardEvent){.type = SDL_KEYUP});
    assert_true(is_typed("碁")); /* an input method needs no key */
    press('a', KMOD_LSHIFT | KMOD_NUM | KMOD_CAPS);
    assert_true(is_typed("a"));
}

static void altgr_types_and_does_nothing_else(void **state) {
    (void)state;
    const Uint16 forms[] = {KMOD_RALT, KMOD_MODE, KMOD_LCTRL | KMOD_RALT};
    for (size_t i = 0; i < SDL_arraysize(forms); i++) {
        assert_int_equal(press('q', forms[i]), 0);
        assert_true(is_typed("@"));
    }
}

static void super_is_the_desktops(void **state) {
    (void)state;
    assert_int_equal(press('n', KMOD_LCTRL), 'n');
    assert_int_equal(press('n', KMOD_LGUI), 0);
}

static void the_right_button_cancels(void **state) {
    (void)state;
    Input input;
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .windowID = WINDOW_ID,
                                  .button = SDL_BUTTON_RIGHT}};
    assert_int_equal(input_from_event(&event, &last_key, &input), WINDOW_ID);
    assert_int_equal(input.kind, INPUT_CANCEL);
    event.type = SDL_MOUSEBUTTONUP;
    assert_int_equal(input_from_event(&event, &last_key, &input), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_moves_but_does_not_roll),
        cmocka_unit_test(chords_never_type),
        cmocka_unit_test(altgr_types_and_does_nothing_else),
        cmocka_unit_test(super_is_the_desktops),
        cmocka_unit_test(the_right_button_cancels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
