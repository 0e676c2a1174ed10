#include "headless.h"

#include "base/platform/system.h"
#include "base/unicode.h"

#include <ctype.h>
#include <math.h>

static const double NAP_SECONDS = 0.002, PATIENCE_SECONDS = 240;

Headless headless;

static Canvas canvases[WINDOW_COUNT];
static Text drawn_text;

static double tell_time(void) {
    return headless.now;
}

static bool remember(Text *memory, const char *text) {
    text_truncate(memory, 0);
    text_add(memory, text);
    return true;
}

static void copy(const char *text) {
    remember(&headless.clipboard, text);
}

static void paste(Text *out) {
    text_add(out, text_string(&headless.clipboard));
}

static bool launch(Text *memory, const char *path, Text *error) {
    return headless.has_no_programs
               ? refuse(error, "Nothing could open %s", path)
               : remember(memory, path);
}

static bool edit_file(const char *path, Text *error) {
    return launch(&headless.edited, path, error);
}

static bool browse_file(const char *path, Text *error) {
    return launch(&headless.browsed, path, error);
}

static bool export_diagram(const Rules *rules, const Position *position,
                           const char *path, Text *error) {
    (void)rules, (void)position, (void)error;
    return remember(&headless.exported, path);
}

/* About the mean width of the real fonts' letters. */
static float measure(void *context, Pen pen, const char *text) {
    (void)context;
    return (float)utf8_length(text) * pen.size *
           (pen.face == FACE_MONO ? 0.6F : 0.52F);
}

static void play(const float *samples, size_t count) {
    assert_non_null(samples);
    headless.sounds++;
    headless.samples = count;
}

void headless_open(void) {
    const Host host = {tell_time,   copy,           paste, edit_file,
                       browse_file, export_diagram, play};
    headless = (Headless){
        .now = 100, .sizes = {{960, 730}, {400, 360}, {400, 360}, {400, 360}}};
    headless.desk = desk_create(host, settings_usual());
}

void headless_start(const char *game) {
    Text error = {0};
    if (!referee_new(game, &error))
        fail_msg("%s", text_string(&error));
    headless_open();
}

int headless_finish(void **state) {
    if (headless.desk)
        desk_destroy(headless.desk);
    referee_close();
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        canvas_free(&canvases[role]);
    text_free(&drawn_text);
    text_free(&headless.clipboard);
    text_free(&headless.edited);
    text_free(&headless.browsed);
    text_free(&headless.exported);
    headless = (Headless){0};
    return leave_scratch_folder(state);
}

const Canvas *draw_window(WindowRole role) {
    View *view = desk_view(headless.desk, role);
    assert_non_null(view);
    const Point size = headless.sizes[role];
    canvas_begin(&canvases[role], (Rect){0, 0, size.x, size.y}, headless.now,
                 (Ruler){measure, NULL});
    view->draw(view, &canvases[role]);
    return &canvases[role];
}

static bool is_visible_text(const Mark *mark) {
    return mark->kind == MARK_TEXT &&
           rect_contains(mark->clip, rect_centre(mark->rect));
}

const char *window_text(WindowRole role) {
    const Canvas *canvas = draw_window(role);
    text_truncate(&drawn_text, 0);
    for (size_t i = 0; i < canvas->mark_count; i++)
        if (is_visible_text(&canvas->marks[i]))
            text_addf(&drawn_text, "%s\n", canvas->marks[i].text);
    return text_string(&drawn_text);
}

const Mark *find_text(WindowRole role, const char *words) {
    const Canvas *canvas = draw_window(role);
    const Mark *holder = NULL;
    for (size_t i = canvas->mark_count; i-- > 0;) {
        const Mark *mark = &canvas->marks[i];
        if (!is_visible_text(mark))
            continue;
        if (strcmp(mark->text, words) == 0)
            return mark;
        if (!holder && strstr(mark->text, words))
            holder = mark;
    }
    return holder;
}

void send_input(WindowRole role, Input input) {
    draw_window(role);
    desk_input(headless.desk, role, &input);
    desk_tick(headless.desk);
}

void click_at(WindowRole role, Point point) {
    send_input(role, (Input){.kind = INPUT_MOTION, .point = point});
    send_input(role, (Input){.kind = INPUT_PRESS, .point = point});
    send_input(role, (Input){.kind = INPUT_RELEASE, .point = point});
}

void click_text(WindowRole role, const char *words) {
    const Mark *mark = find_text(role, words);
    if (mark)
        click_at(role, rect_centre(mark->rect));
    else
        fail_msg("No \"%s\" to click in:\n%s", words, window_text(role));
}

void press_key(WindowRole role, int key) {
    send_input(role, (Input){.kind = INPUT_KEY, .key = key});
}

void press_control(WindowRole role, int key) {
    send_input(role, (Input){.kind = INPUT_KEY, .key = key, .control = true});
}

void type_text(WindowRole role, const char *text) {
    while (*text) {
        const char *start = text;
        const int code = (int)utf8_next(&text);
        char character[8] = {0};
        memcpy(character, start, (size_t)(text - start));
        if (code < 128)
            send_input(role,
                       (Input){.kind = INPUT_KEY,
                               .key = code == '\n' ? KEY_ENTER : tolower(code),
                               .shift = isupper(code)});
        if (code != '\n')
            send_input(role, (Input){.kind = INPUT_TEXT, .text = character});
    }
}

static void nap(double since) {
    assert_true(clock_seconds() < since + PATIENCE_SECONDS);
    clock_sleep(NAP_SECONDS);
}

void pass_time(double seconds) {
    const double end = headless.now + seconds, since = clock_seconds();
    for (;;) {
        const double next = desk_tick(headless.desk);
        if (referee_due() == DUE_AUTOMATIC &&
            headless.now >= headless.desk->pace.next_action)
            nap(since);
        else if (next <= end || headless.now < end)
            headless.now = fmin(next, end);
        else
            return;
    }
}

void await_text(WindowRole role, const char *words) {
    const double since = clock_seconds();
    for (desk_tick(headless.desk); !find_text(role, words);
         desk_tick(headless.desk))
        nap(since);
}
