#include "web/page_host.h"

#include "base/files.h"
#include "base/platform/system.h"
#include "base/task.h"
#include "referee/referee.h"
#include "referee/save/save.h"
#include "ui/host.h"
#include "ui/scores/standings.h"
#include "web/page_painter.h"
#include "web/script.h"

#include <math.h>

/* The page comes with the first of these, and writes the second. */
static const char SHARED_GAME[] = "/parlour/shared" SAVE_EXTENSION;
static const char KEPT_GAME[] = "/parlour/kept" SAVE_EXTENSION;

static Desk *desk;
static Canvas canvas;

static void keep(void *context, const Event *event) {
    (void)context;
    switch (event->kind) {
    case EVENT_NEW:
    case EVENT_BRANCH:
    case EVENT_ACTION:
    case EVENT_UNDO:
    case EVENT_REDO:
    case EVENT_SEATS:
        save_write(event->record, KEPT_GAME, NULL);
        break;
    default:
        break;
    }
}

static bool begin(bool is_seeded) {
    Record record;
    if (save_read(KEPT_GAME, (Changes){0}, &record, NULL) != SAVE_UNREADABLE) {
        referee_begin(&record, KEPT_GAME);
        return true;
    }
    if (save_read(SHARED_GAME, (Changes){0}, &record, NULL) != SAVE_WHOLE)
        return false;
    if (!is_seeded)
        record.seed = random_fresh_seed();
    referee_begin(&record, NULL);
    return true;
}

static void play(const float *samples, size_t count) {
    script_play(samples, count, SAMPLES_PER_SECOND);
}

static void download(const char *name, const Text *contents) {
    script_download(name, text_string(contents), contents->length);
}

static void wake(void) {
    script_wake();
}

int page_start(int is_seeded, int prefers_light, int is_touched) {
    task_set_waker(wake);
    standings_start();
    if (!begin(is_seeded))
        return false;
    observers_attach(keep, NULL);
    Settings settings = settings_usual();
    settings.theme = prefers_light ? THEME_LIGHT : THEME_DARK;
    settings_load(&settings);
    desk = desk_create((Host){.now = clock_seconds,
                              .play = play,
                              .download = download,
                              .has_only_table = true,
                              .is_touched = is_touched},
                       settings);
    return true;
}

static void list_marks(Rect bounds) {
    View *view = desk_view(desk, WINDOW_TABLE);
    canvas_begin(&canvas, bounds, desk_now(desk), page_ruler());
    view->draw(view, &canvas);
}

/* A view matches input against its last layout. A phone shows its keyboard
 * only in answer to a touch, so that cannot wait for the next frame. */
int page_input(InputKind kind, float x, float y, float notches, int key,
               int shift, int control, int by_finger, const char *text) {
    const Input input = {kind,  {x, y},  notches, key,
                         shift, control, text,    by_finger};
    if (control && key && !desk_has_shortcut(desk, key))
        return false;
    desk_input(desk, WINDOW_TABLE, &input);
    if (kind != INPUT_MOTION) {
        list_marks(canvas.bounds);
        script_want_keyboard(canvas.cursor.height > 0);
    }
    return true;
}

double page_frame(float width, float height, float scale) {
    const double next = desk_tick(desk);
    list_marks((Rect){0, 0, width, height});
    page_paint(&canvas, scale);
    return fmin(next, canvas.redraw_at) - desk_now(desk);
}
