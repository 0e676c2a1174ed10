#include "ui/sounds.h"

#include "base/memory.h"
#include "ui/board/move_animation.h"

#include <math.h>
#include <stdlib.h>

/* Knocks that came closer together than this would be a rattle. */
static const double LEAST_GAP_SECONDS = 0.06;

/* As the dice of ui/felt.c do, each more softly than the last. */
static const float BOUNCE_FORCES[] = {1, 0.65F, 0.45F};

static const float HOLD_FORCE = 0.6F;

static void add_cue(Sounds *sounds, Sound sound, float force, float progress) {
    sounds->cues[sounds->count++] = (Cue){sound, force, progress};
}

/* Every roll sounds the same, whatever its faces. */
static void plan_roll(Sounds *sounds, const Record *record) {
    const size_t bounces = COUNT_OF(BOUNCE_FORCES);
    for (size_t i = 0; i < bounces; i++)
        add_cue(sounds, record->game.dice > 1 ? SOUND_DICE : SOUND_DIE,
                BOUNCE_FORCES[i], (float)(i + 1) / (float)bounces);
}

static void plan_move(Sounds *sounds, const Record *record) {
    const Step *step = record_now(record);
    const Side enemy = other_side(step->action.side);
    const bool takes = count_squares(step->state.grid.pieces[enemy]) <
                       count_squares(step[-1].state.grid.pieces[enemy]);
    add_cue(sounds, takes ? SOUND_CAPTURE : SOUND_PIECE, 1,
            move_landing(record, record->length));
}

/* With two people or none, someone who is here has won. */
static Sound ending_sound(const Record *record) {
    const Result result = record_now(record)->outcome.result;
    if (result == RESULT_DRAW)
        return SOUND_DRAW;
    return record_people(record) == 1 &&
                   !record_is_person(record, winner_of(result))
               ? SOUND_LOSS
               : SOUND_WIN;
}

static void plan_action(Sounds *sounds, const Record *record) {
    const Step *step = record_now(record);
    if (action_is_roll(step->action))
        plan_roll(sounds, record);
    else if (action_is_move(step->action))
        plan_move(sounds, record);
    else if (step->action.kind == ACTION_PIG)
        add_cue(sounds, SOUND_PIECE, HOLD_FORCE, 1);
    if (is_over(step->outcome))
        add_cue(sounds, ending_sound(record), 1, 1);
}

void sounds_follow(Sounds *sounds, const Event *event) {
    const EventKind kind = event->kind;
    if (kind == EVENT_ACTION || kind == EVENT_LEAVE || kind == EVENT_UNDO ||
        kind == EVENT_REDO || kind == EVENT_RULES)
        sounds->next = sounds->count = 0;
    if (kind == EVENT_ACTION)
        plan_action(sounds, event->record);
}

void sounds_piece_was_dropped(Sounds *sounds) {
    if (sounds->cues[0].sound <= SOUND_CAPTURE)
        sounds->cues[0].progress = 0;
}

static void play(Sounds *sounds, const Cue *cue, Speaker *speaker) {
    size_t count = 0;
    float *samples =
        synthesise(cue->sound, cue->force, &sounds->random, &count);
    speaker(samples, count);
    free(samples);
}

double sounds_play(Sounds *sounds, const Motion *motion, double now,
                   Speaker *speaker) {
    for (; sounds->next < sounds->count; sounds->next++) {
        const Cue *cue = &sounds->cues[sounds->next];
        const double due = motion->start + motion->seconds * cue->progress;
        if (now < due)
            return due;
        const bool is_knock = cue->sound < SOUND_WIN;
        if (is_knock && now < sounds->last_knock + LEAST_GAP_SECONDS)
            continue;
        if (is_knock)
            sounds->last_knock = now;
        if (speaker)
            play(sounds, cue, speaker);
    }
    return INFINITY;
}
