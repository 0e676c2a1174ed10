#include "ui/scene.h"

#include "grid/english/citation.h"
#include "referee/referee.h"

float motion_progress(const Motion *motion, double now) {
    if (motion->step == 0 || now >= motion->start + motion->seconds)
        return 1;
    return clamped((float)((now - motion->start) / motion->seconds), 0, 1);
}

Scene scene_at(const Record *record, size_t step, const Motion *motion,
               double now) {
    Scene scene = {record, step, 1, step, AUDIENCE_ALL, NULL};
    if (step > 0 && motion->step == step)
        scene.progress = motion_progress(motion, now);
    if (scene.progress < 1 && action_is_roll(record->steps[step].action))
        scene.known--;
    return scene;
}

void scene_keep_moving(const Scene *scene, Canvas *canvas) {
    if (scene->progress < 1)
        canvas_redraw_at(canvas, canvas_now(canvas));
}

const Step *scene_known(const Scene *scene) {
    return &scene->record->steps[scene->known];
}

bool scene_is_rolling(const Scene *scene) {
    return scene->known < scene->step;
}

bool scene_is_over(const Scene *scene) {
    return is_over(scene_known(scene)->outcome);
}

const State *scene_state(const Scene *scene) {
    return scene->record == referee_record() ? referee_state(scene->known)
                                             : &scene_known(scene)->state;
}

Side scene_mover(const Scene *scene) {
    return game_mover(&scene->record->game, scene_state(scene));
}

size_t scene_last_roll(const Scene *scene) {
    size_t step = scene->step;
    while (step > 0 && !action_is_roll(scene->record->steps[step].action))
        step--;
    return step;
}

bool scene_addresses(const Scene *scene, Side side) {
    return scene->audience == (side == BLUE ? AUDIENCE_BLUE : AUDIENCE_RED);
}

Side scene_viewer(const Scene *scene) {
    return scene_addresses(scene, RED) ? RED : BLUE;
}

const char *scene_given_name(const Scene *scene, Side side) {
    if (!scene->settings || !record_is_person(scene->record, side))
        return NULL;
    const char *name = scene->settings->names[name_slot(scene->record, side)];
    return *name ? name : NULL;
}

const char *scene_name(const Scene *scene, Side side) {
    const char *given = scene_given_name(scene, side);
    if (given)
        return given;
    if (scene->audience == AUDIENCE_ALL)
        return side_name(side);
    return scene_addresses(scene, side) ? "You" : "Computer";
}

Naming scene_naming(const Scene *scene, Side side) {
    return naming_given(naming_of(scene->record, side, scene->audience),
                        scene_given_name(scene, side));
}

void scene_rename(const Scene *scene, Text *narration) {
    const Names names = {{scene_naming(scene, BLUE), scene_naming(scene, RED)}};
    rename_sides(&names, narration);
}

void scene_make_plain(const Scene *scene, Text *message) {
    if (!scene->settings || !scene->settings->cites_rules) {
        Text plain = {0};
        split_citations(text_string(message), &plain, NULL);
        text_free(message);
        *message = plain;
    }
    scene_rename(scene, message);
}

void status_free(Status *status) {
    text_free(&status->headline);
    text_free(&status->detail);
}
