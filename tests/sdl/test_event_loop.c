#include "dummy.h"

#include "sdl/speaker.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

static void start(const char *game) {
    assert_true(referee_new(game, NULL));
    dummy_open();
}

static void click(WindowRole role, const char *words) {
    const Canvas *canvas = &loop->windows[role].canvas;
    size_t i = 0;
    while (canvas->marks[i].kind != MARK_TEXT ||
           strcmp(canvas->marks[i].text, words) != 0)
        assert_true(++i < canvas->mark_count);
    push_pointer(role, SDL_MOUSEBUTTONDOWN, middle_of(role, &canvas->marks[i]));
    push_pointer(role, SDL_MOUSEBUTTONUP, middle_of(role, &canvas->marks[i]));
    turn();
}

static void enter(WindowRole role, const char *line) {
    push_text(role, line);
    push_key(role, SDLK_KP_ENTER, 0);
    turn();
}

static void with_no_display_the_terminal_is_named(void **state) {
    (void)state;
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    Text error = {0};
    assert_false(windows_connect(&error));
    assert_contains(text_string(&error), "--text");
    text_free(&error);
}

static void an_idle_loop_sleeps_and_paints_nothing(void **state) {
    (void)state;
    start("basic");
    turn();
    assert_true(isinf(loop->next_frame));
    for (WindowRole role = 0; role < WINDOW_SPECTATOR; role++)
        assert_int_equal(loop->windows[role].damage.part_count, 0);
}

static void a_finished_task_wakes_the_loop(void **state) {
    (void)state;
    start("basic");
    assert_true(referee_seat(BLUE, (Player){PLAYER_NODES, 2000}, NULL));
    desk_skip(loop->desk);
    turn();
    while (referee_record()->length == 0)
        assert_true(event_loop_turn(loop, NULL));
    assert_int_equal(record_mover(referee_record()), RED);
}

static void a_signal_ends_a_sleeping_loop(void **state) {
    (void)state;
    start("basic");
    raise(SIGTERM);
    while (!desk_has_quit(loop->desk))
        assert_true(event_loop_turn(loop, NULL));
    push_drop("never read, and not leaked");
}

static void windows_have_their_titles_and_their_own_input(void **state) {
    (void)state;
    start("basic");
    assert_string_equal(
        SDL_GetWindowTitle(loop->windows[WINDOW_RED_CONSOLE].handle),
        "Red console - Parlour");
    enter(WINDOW_RED_CONSOLE, "a2-a3");
    assert_int_equal(referee_record()->length, 0);
    enter(WINDOW_BLUE_CONSOLE, "a2-a3");
    assert_int_equal(referee_record()->length, 1);
    assert_painted_right(WINDOW_TABLE);
    assert_painted_right(WINDOW_RED_CONSOLE);
}

static void only_closing_the_table_quits(void **state) {
    (void)state;
    start("pig");
    click(WINDOW_TABLE, "Spectator");
    assert_non_null(loop->windows[WINDOW_SPECTATOR].handle);
    for (WindowRole role = WINDOW_COUNT; role-- > 0;) {
        assert_false(desk_has_quit(loop->desk));
        push_window_event(role, SDL_WINDOWEVENT_CLOSE);
        turn();
    }
    assert_null(loop->windows[WINDOW_SPECTATOR].handle);
    assert_true(desk_has_quit(loop->desk));
}

static void a_scale_too_large_for_the_screen_draws_smaller(void **state) {
    (void)state;
    write_file(".config/parlour/settings", "scale = 300\n");
    start("basic");
    const Window *table = &loop->windows[WINDOW_TABLE];
    const Point least = desk_least_size(WINDOW_TABLE);
    assert_true(table->scale > 1 && table->surface->w <= usable_area(0).width);
    assert_true(table->canvas.bounds.width > least.x - 1);
    click(WINDOW_TABLE, "Spectator");
    assert_non_null(loop->windows[WINDOW_SPECTATOR].handle);
}

static void the_users_own_size_follows_the_scale(void **state) {
    (void)state;
    write_file(".config/parlour/settings", "blue-console = open 600 9 400 300");
    start("basic");
    desk_settings(loop->desk)->scale_percent = 150;
    turn();
    const WindowPlace place =
        desk_settings(loop->desk)->places[WINDOW_BLUE_CONSOLE];
    assert_int_equal(loop->windows[WINDOW_BLUE_CONSOLE].surface->w, 600);
    assert_int_equal(place.x + place.width, usable_area(0).width);
}

static void a_chosen_renderer_is_used(void **state) {
    (void)state;
    setenv("SDL_RENDER_DRIVER", "software", 1);
    start("basic");
    unsetenv("SDL_RENDER_DRIVER");
    const Window *table = &loop->windows[WINDOW_TABLE];
    const SDL_Rect spot = {200, 300, 1, 1};
    uint32_t pixel = 0;
    assert_int_equal(
        SDL_RenderReadPixels(table->renderer, &spot, RASTER_FORMAT, &pixel, 4),
        0);
    assert_int_equal(pixel & 0xffffff,
                     surface_row(table->surface, spot.y)[spot.x]);
}

static bool shows(WindowRole role, const char *words) {
    const Canvas *canvas = &loop->windows[role].canvas;
    for (size_t i = 0; i < canvas->mark_count; i++)
        if (canvas->marks[i].text && strcmp(canvas->marks[i].text, words) == 0)
            return true;
    return false;
}

static void compose(WindowRole role, const char *text) {
    SDL_Event event = {
        .edit = {.type = SDL_TEXTEDITING,
                 .windowID = SDL_GetWindowID(loop->windows[role].handle)}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    turn();
}

static void an_input_method_composes_at_the_cursor(void **state) {
    (void)state;
    const WindowRole role = WINDOW_BLUE_CONSOLE;
    start("basic");
    push_window_event(role, SDL_WINDOWEVENT_FOCUS_GAINED);
    push_key(role, SDLK_SPACE, KMOD_LCTRL);
    compose(role, "にほん");
    assert_true(shows(role, "にほん"));
    push_text(role, "日本");
    turn();
    assert_true(shows(role, "日本") && !shows(role, "にほん"));
    compose(role, "글");
    push_key(role, SDLK_PERIOD, 0);
    push_text(role, ".");
    push_text(role, "글");
    turn();
    assert_true(shows(role, "日本글."));
}

static void the_table_fills_the_screen_and_returns_to_its_tile(void **state) {
    (void)state;
    start("basic");
    const Window *table = &loop->windows[WINDOW_TABLE];
    const int width = table->surface->w;
    for (int i = 0; i < 2; i++) {
        push_key(WINDOW_RED_CONSOLE, SDLK_F11, 0);
        turn();
        turn();
        assert_int_equal(
            !(SDL_GetWindowFlags(table->handle) & SDL_WINDOW_FULLSCREEN), i);
        assert_int_equal(desk_settings(loop->desk)->places[WINDOW_TABLE].width,
                         0);
    }
    assert_int_equal(table->surface->w, width);
}

static bool was_heard(float sample) {
    FILE *file = fopen("heard", "rb");
    float heard = 0;
    while (file && heard != sample && fread(&heard, sizeof heard, 1, file) == 1)
        continue;
    if (file)
        fclose(file);
    return heard == sample;
}

static void sounds_are_mixed_and_need_no_device(void **state) {
    (void)state;
    enum { COUNT = 4 * SAMPLES_PER_SECOND };
    static float samples[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        samples[i] = 0.25F;
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    speaker_play(samples, COUNT);
    speaker_stop();
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "heard", 1);
    speaker_play(samples, COUNT);
    speaker_play(samples, COUNT);
    for (int i = 0; i < 3000 && !was_heard(0.5F); i++)
        SDL_Delay(10);
    speaker_stop();
    assert_true(was_heard(0.5F) && !was_heard(0.75F));
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        dummy_test(with_no_display_the_terminal_is_named),
        dummy_test(an_idle_loop_sleeps_and_paints_nothing),
        dummy_test(a_finished_task_wakes_the_loop),
        dummy_test(a_signal_ends_a_sleeping_loop),
        dummy_test(windows_have_their_titles_and_their_own_input),
        dummy_test(only_closing_the_table_quits),
        dummy_test(a_scale_too_large_for_the_screen_draws_smaller),
        dummy_test(the_users_own_size_follows_the_scale),
        dummy_test(an_input_method_composes_at_the_cursor),
        dummy_test(the_table_fills_the_screen_and_returns_to_its_tile),
        dummy_test(sounds_are_mixed_and_need_no_device),
        dummy_test(a_chosen_renderer_is_used)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
