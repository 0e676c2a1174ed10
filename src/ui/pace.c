#include "ui/pace.h"

#include "referee/flow.h"
#include "ui/board/move_animation.h"

#include <math.h>

static const double ROLL_SECONDS = 0.9;

/* The pauses stand without animation too, so they alone are long enough. */
static const double GLANCE_SECONDS = 0.5;
static const double READING_SECONDS = 0.9;

static void animate(Pace *pace, const Record *record, bool animated,
                    double now) {
    const Action action = record_now(record)->action;
    double seconds = 0;
    if (animated && action_is_roll(action))
        seconds = ROLL_SECONDS;
    else if (animated && action_is_move(action))
        seconds = move_seconds(record, record->length);
    pace->motion = (Motion){record->length, now, seconds};
    pace->next_action =
        now + seconds +
        (action_is_roll(action) ? READING_SECONDS : GLANCE_SECONDS);
}

void pace_follow(Pace *pace, const Event *event, bool animated, double now) {
    switch (event->kind) {
    case EVENT_ACTION:
        animate(pace, event->record, animated, now);
        break;
    case EVENT_NEW:
    case EVENT_OPEN:
    case EVENT_BRANCH:
    case EVENT_UNDO:
    case EVENT_REDO:
    case EVENT_RULES:
        *pace = (Pace){.next_action = now + READING_SECONDS};
        break;
    case EVENT_CONTINUE:
        pace_skip(pace, now);
        break;
    default:
        break;
    }
}

bool pace_is_rolling(const Pace *pace, double now) {
    const Record *record = referee_record();
    return motion_progress(&pace->motion, now) < 1 &&
           pace->motion.step <= record->length &&
           action_is_roll(record->steps[pace->motion.step].action);
}

bool pace_skip(Pace *pace, double now) {
    const bool was_moving = motion_progress(&pace->motion, now) < 1;
    /* Dice that were hurried down must still be seen before the next roll. */
    pace->next_action = pace_is_rolling(pace, now) ? now + GLANCE_SECONDS : now;
    pace->motion.seconds = 0;
    return was_moving;
}

double pace_advance(Pace *pace, double now) {
    if (referee_due() != DUE_AUTOMATIC)
        return INFINITY;
    referee_prepare();
    if (now < pace->next_action)
        return pace->next_action;
    return referee_advance() ? now : INFINITY;
}
