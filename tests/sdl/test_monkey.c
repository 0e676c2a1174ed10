/* Random use of every window, through the real loop.
 *
 * usage: sdl.monkey [EVENTS [SEED]]
 *
 * The seed fixes what the monkey rolls, though not when the computer answers.
 */
#include "dummy.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/random.h"
#include "base/words.h"

#include <limits.h>
#include <stdlib.h>

enum { VISIT_LENGTH = 40, EVENTS_BETWEEN_VISITS = 80 };

static Random monkey = {1};
static long events_left = 1500;
static char cage[PATH_MAX];

/* The linker sends Parlour's own calls here: see tests/CMakeLists.txt. */
#define CAGED(name, parameters, ...)                                           \
    bool __real_##name parameters;                                             \
    bool __wrap_##name parameters {                                            \
        return is_in_cage(path) ? __real_##name(__VA_ARGS__)                   \
                                : refuse(error, "Out of bounds.");             \
    }
#define DISARMED(name)                                                         \
    bool __wrap_##name(const char *path, Text *error) {                        \
        return refuse(error, "Nothing may open %s.", path);                    \
    }

static bool is_in_cage(const char *path) {
    char *absolute = path_absolute(path);
    const bool is_inside =
        after_prefix(absolute, cage) && !strstr(absolute, "..");
    free(absolute);
    return is_inside;
}

CAGED(file_write,
      (FileKind kind, const char *path, const Text *text, Text *error), kind,
      path, text, error)
CAGED(file_write_new,
      (FileKind kind, const char *path, const Text *text, Text *error), kind,
      path, text, error)
CAGED(folder_list, (const char *path, Listing *listing, Text *error), path,
      listing, error)
CAGED(file_read_text,
      (const char *path, size_t megabytes, Text *text, Text *error), path,
      megabytes, text, error)
DISARMED(launch_editor)
DISARMED(launch_browser)

#define ANY(array) (array)[below(COUNT_OF(array))]

static const char *const FILES[] = {
    "mine.rules",   "bad.rules", "cut.parlour",
    "kept.parlour", "a.so",      "games",
    "missing",      "",          "games/../mine.rules"};

static const char *const LINES[] = {"y",
                                    "y",
                                    "n",
                                    "roll",
                                    "hold",
                                    "help",
                                    "rules",
                                    "board",
                                    "moves",
                                    "flip",
                                    "hint",
                                    "undo",
                                    "redo",
                                    "pass",
                                    "resign",
                                    "draw",
                                    "accept",
                                    "accept",
                                    "decline",
                                    "new",
                                    "new pig",
                                    "new dice-dash",
                                    "new ataxx",
                                    "new sumo",
                                    "new leapfrog",
                                    "new amazons",
                                    "new brandubh",
                                    "new checkers",
                                    "new four-in-a-row",
                                    "new fox-and-hounds",
                                    "new halma",
                                    "new minichess",
                                    "new neutreeko",
                                    "new reversi",
                                    "new squava",
                                    "new tic-tac-toe",
                                    "x@b2",
                                    "save",
                                    "save kept",
                                    "open kept.parlour",
                                    "open cut.parlour",
                                    "say é ● 碁 %s%n",
                                    "\xff\x1b[2J\t",
                                    "a2",
                                    "3 4",
                                    "kept",
                                    "games/",
                                    " "};

static const SDL_Keycode KEYS[] = {
    SDLK_RETURN,    SDLK_RETURN, SDLK_ESCAPE, SDLK_ESCAPE, SDLK_TAB,
    SDLK_TAB,       SDLK_SPACE,  SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,
    SDLK_DOWN,      SDLK_HOME,   SDLK_END,    SDLK_PAGEUP, SDLK_PAGEDOWN,
    SDLK_BACKSPACE, SDLK_DELETE, SDLK_INSERT, SDLK_F1};

static int below(size_t bound) {
    return (int)random_below(&monkey, (uint32_t)bound);
}

/* Mostly something that is drawn, since most of a window does nothing. */
static Point any_point(WindowRole role) {
    const Window *window = &loop->windows[role];
    const size_t count = window->canvas.mark_count;
    if (count > 0 && below(5) > 0)
        return middle_of(role, &window->canvas.marks[below(count)]);
    return (Point){(float)(below(1200) - 50), (float)(below(900) - 50)};
}

static void click(WindowRole role) {
    const Point at = any_point(role);
    push_pointer(role, SDL_MOUSEMOTION, at);
    push_pointer(role, SDL_MOUSEBUTTONDOWN, at);
    push_pointer(role, SDL_MOUSEBUTTONUP, at);
}

static void fumble(WindowRole role) {
    push_pointer(role, SDL_MOUSEMOTION + below(3), any_point(role));
}

static void press(WindowRole role) {
    static const Uint16 MODIFIERS[] = {0, 0, 0, KMOD_LSHIFT, KMOD_LCTRL};
    push_key(role, ANY(KEYS), ANY(MODIFIERS));
}

static void type_character(WindowRole role) {
    static const char CHARACTERS[] =
        "abcdefghijklmnopqrstuvwxyz0123456789+-./~@";
    const char typed[] = {CHARACTERS[below(strlen(CHARACTERS))], '\0'};
    const bool control = below(2);
    push_key(role, typed[0], control ? KMOD_LCTRL : 0);
    if (!control)
        push_text(role, typed);
}

static void type_line(WindowRole role) {
    push_text(role, ANY(LINES));
    push_key(role, SDLK_RETURN, 0);
}

/* Without this few games would get far. */
static void play_legally(WindowRole role) {
    size_t count = 0;
    Action *actions = record_actions(referee_record(), &count);
    if (count > 0) {
        const Action action = actions[below(count)];
        role = action.side == BLUE ? WINDOW_BLUE_CONSOLE : WINDOW_RED_CONSOLE;
        push_key(role, SDLK_ESCAPE, 0);
        push_text(role,
                  action_is_move(action) ? action_name(action).chars : "y");
        push_key(role, SDLK_RETURN, 0);
    }
    free(actions);
    desk_skip(loop->desk);
}

/* Left to chance, it would seldom stay long on these pages. */
static void visit_page(void) {
    static void (*const DEEDS[])(WindowRole) = {click, click, click, fumble,
                                                press};
    push_key(WINDOW_TABLE, SDLK_ESCAPE, 0);
    push_key(WINDOW_TABLE, below(3) ? 'd' : 'g', KMOD_LCTRL);
    for (int left = below(VISIT_LENGTH); left > 0; left--, events_left--) {
        turn();
        ANY(DEEDS)(WINDOW_TABLE);
    }
    push_key(WINDOW_TABLE, SDLK_ESCAPE, 0);
    push_key(WINDOW_TABLE, SDLK_ESCAPE, 0);
}

static void turn_wheel(WindowRole role) {
    push_wheel(role, any_point(role), (float)(below(41) - 20) / 4);
}

static void disturb(WindowRole role) {
    static const Uint8 EVENTS[] = {
        SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_FOCUS_LOST,
        SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_EXPOSED};
    const int kind = below(10);
    if (kind < 2 && loop->windows[role].handle)
        SDL_SetWindowSize(loop->windows[role].handle, 1 + below(1100),
                          1 + below(800));
    else if (kind == 2 && (role != WINDOW_TABLE || below(10) == 0))
        push_window_event(role, SDL_WINDOWEVENT_CLOSE);
    else if (kind == 3)
        desk_raise(loop->desk, below(WINDOW_COUNT));
    else if (kind == 4)
        push_drop(ANY(FILES));
    else if (kind == 5)
        SDL_SetClipboardText(below(2) ? "y\nhelp\r\nsay a\tb\n\xfe"
                                      : ANY(LINES));
    else
        push_window_event(role, ANY(EVENTS));
}

static void furnish_cage(void) {
    assert_non_null(realpath(".", cage));
    write_file("mine.rules", "name = Mine\n[board]\nBB.\n.X.\n.RR\n");
    write_file("bad.rules", "[mvoe]\n= =\n");
    write_file("a.so", "");
    write_file("games/empty.parlour", "");
    Text cut = {0};
    assert_true(__real_file_read_text(
        SOURCE_FOLDER "/tests/samples/grid-1.parlour", 1, &cut, NULL));
    text_truncate(&cut, cut.length - 20);
    write_file("cut.parlour", text_string(&cut));
    text_free(&cut);
}

static void random_use_breaks_nothing(void **state) {
    (void)state;
    static void (*const DEEDS[])(WindowRole) = {
        click,        click,        click,          click,          fumble,
        press,        press,        type_character, type_character, type_line,
        play_legally, play_legally, turn_wheel,     disturb};
    furnish_cage();
    assert_true(referee_new("mine.rules", NULL));
    dummy_open();
    for (; events_left > 0; events_left--) {
        const WindowRole role = below(2) ? WINDOW_TABLE : below(WINDOW_COUNT);
        ANY(DEEDS)(role);
        if (below(EVENTS_BETWEEN_VISITS) == 0)
            visit_page();
        if (below(3) > 0)
            continue; /* so that events also come in bursts */
        turn();
        if (loop->windows[role].handle && below(20) == 0)
            assert_painted_right(role);
        if (desk_has_quit(loop->desk)) {
            windows_close(loop);
            dummy_open();
        }
    }
}

int main(int count, char **arguments) {
    if (count > 1)
        events_left = strtol(arguments[1], NULL, 10);
    if (count > 2)
        monkey.state = strtoull(arguments[2], NULL, 10);
    const struct CMUnitTest tests[] = {dummy_test(random_use_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
