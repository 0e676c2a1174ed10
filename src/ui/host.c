#include "ui/host.h"

#include "base/memory.h"
#include "referee/flow.h"
#include "ui/console/console_view.h"
#include "ui/spectator/spectator.h"
#include "ui/table/table.h"
#include "ui/table/toolbar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Dragging a window changes the settings at every frame. */
static const double SAVE_DELAY_SECONDS = 0.5;

static void observe(void *context, const Event *event) {
    Desk *desk = context;
    pace_follow(&desk->pace, event, desk->settings.animation, desk_now(desk));
    sounds_follow(&desk->sounds, event);
    if (event->kind == EVENT_QUIT)
        desk_quit(desk);
}

static void take_on_look(const Settings *settings) {
    theme_use(settings->theme);
    material_use(settings->material);
}

Desk *desk_create(Host host, Settings settings) {
    Desk *desk = allocate(1, sizeof *desk);
    desk->host = host;
    desk->settings = settings;
    take_on_look(&settings);
    desk->save_at = INFINITY;
    settings_text(&settings, &desk->saved_settings);
    observe(desk, &(Event){.kind = EVENT_NEW});
    /* First, so that every view sees the motion that an event starts. */
    observers_attach(observe, desk);
    desk->views[WINDOW_TABLE] = table_create(desk);
    desk->views[WINDOW_BLUE_CONSOLE] = console_view_create(desk, BLUE);
    desk->views[WINDOW_RED_CONSOLE] = console_view_create(desk, RED);
    return desk;
}

static bool settings_have_changed(const Desk *desk) {
    Text text = {0};
    settings_text(&desk->settings, &text);
    const bool changed =
        strcmp(text_string(&text), text_string(&desk->saved_settings)) != 0;
    text_free(&text);
    return changed;
}

/* A failure is told once, not at every move of a window. */
static void save_settings(Desk *desk) {
    Text error = {0};
    text_add(&error, "Your settings were not saved. ");
    const bool failed = !settings_save(&desk->settings, &error);
    if (failed && !desk->saving_failed)
        referee_tell(EVENT_PROBLEM, text_string(&error));
    text_free(&error);
    desk->saving_failed = failed;
    desk->save_at = INFINITY;
    text_truncate(&desk->saved_settings, 0);
    settings_text(&desk->settings, &desk->saved_settings);
}

void desk_destroy(Desk *desk) {
    if (settings_have_changed(desk))
        save_settings(desk);
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        if (desk->views[role])
            desk->views[role]->destroy(desk->views[role]);
    observers_detach(observe, desk);
    text_free(&desk->saved_settings);
    free(desk);
}

double desk_tick(Desk *desk) {
    const double now = desk_now(desk);
    if (now >= desk->save_at)
        save_settings(desk);
    else if (settings_have_changed(desk))
        desk->save_at = fmin(desk->save_at, now + SAVE_DELAY_SECONDS);
    /* Design mends an editor's stale save before the game can reload it. */
    const double next_tick = table_tick(desk->views[WINDOW_TABLE], now);
    const double next_poll = fmin(next_tick, now + referee_poll());
    const double next_action = pace_advance(&desk->pace, now);
    const double next_sound =
        sounds_play(&desk->sounds, &desk->pace.motion, desk_now(desk),
                    desk->settings.sound ? desk->host.play : NULL);
    return fmin(fmin(next_action, next_sound), fmin(next_poll, desk->save_at));
}

/* The spectator observes only while its window is open. */
static void attach_or_detach_spectator(Desk *desk) {
    View **view = &desk->views[WINDOW_SPECTATOR];
    const bool is_open = desk->settings.places[WINDOW_SPECTATOR].open;
    if (is_open && !*view) {
        *view = spectator_view_create(referee_record(), &desk->pace.motion,
                                      &desk->settings);
    } else if (!is_open && *view) {
        (*view)->destroy(*view);
        *view = NULL;
    }
}

View *desk_view(Desk *desk, WindowRole role) {
    take_on_look(&desk->settings);
    if (role == WINDOW_SPECTATOR)
        attach_or_detach_spectator(desk);
    return desk->settings.places[role].open ? desk->views[role] : NULL;
}

void desk_input(Desk *desk, WindowRole role, const Input *input) {
    const bool wants_help = input->kind == INPUT_KEY && input->key == KEY_F1;
    if (wants_help && role != WINDOW_TABLE)
        desk_raise(desk, WINDOW_TABLE);
    if (wants_help || shortcut_works_anywhere(input))
        role = WINDOW_TABLE;
    View *view = desk_view(desk, role);
    Input given = *input;
    Text clipboard = {0};
    if (is_paste_key(input)) {
        desk_paste(desk, &clipboard);
        given.text = text_string(&clipboard);
    }
    view->input(view, &given);
    text_free(&clipboard);
}

bool desk_has_shortcut(const Desk *desk, int key) {
    for (size_t i = 0; i < SHORTCUT_COUNT; i++)
        if (SHORTCUTS[i].key == key && shortcut_is_offered(&SHORTCUTS[i], desk))
            return true;
    return false;
}

Point desk_least_size(WindowRole role) {
    if (role == WINDOW_TABLE)
        return (Point){TABLE_LEAST_WIDTH, TABLE_LEAST_HEIGHT};
    if (role == WINDOW_SPECTATOR)
        return (Point){SPECTATOR_LEAST_WIDTH, SPECTATOR_LEAST_HEIGHT};
    return (Point){CONSOLE_LEAST_WIDTH, CONSOLE_LEAST_HEIGHT};
}

void desk_close(Desk *desk, WindowRole role) {
    if (role == WINDOW_TABLE)
        desk_quit(desk);
    else
        desk->settings.places[role].open = false;
}

bool desk_take_raise(Desk *desk, WindowRole role) {
    const bool wanted = desk->wants_raising[role];
    desk->wants_raising[role] = false;
    return wanted;
}

bool desk_has_quit(const Desk *desk) {
    return desk->has_quit;
}
