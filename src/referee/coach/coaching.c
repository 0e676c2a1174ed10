#include "referee/coach/coaching.h"

#include "base/task.h"
#include "referee/coach/grid_coach.h"
#include "referee/coach/pig_coach.h"
#include "referee/referee.h"

static struct Coaching {
    bool is_wanted, is_asked;
    bool has_caught_up;
    uint64_t revision; /* that it caught up with */
    GameKind wanted_kind;
    Side asker;
    Audience audience;
} coaching;

static const CoachKind *kind(void) {
    static const CoachKind *const KINDS[GAME_KIND_COUNT] = {
        [GAME_GRID] = &GRID_COACH, [GAME_PIG] = &PIG_COACH};
    return KINDS[referee_record()->game.kind];
}

void coaching_want(bool is_wanted) {
    const bool was_busy = coaching_is_busy();
    coaching.is_wanted = is_wanted;
    coaching.wanted_kind = referee_record()->game.kind;
    if (coaching_is_busy() && !was_busy)
        task_wake_main_loop();
}

bool coaching_is_busy(void) {
    return coaching.is_wanted &&
           coaching.wanted_kind == referee_record()->game.kind &&
           !(coaching.has_caught_up && coaching.revision == referee_revision());
}

bool coaching_chance(size_t step, Side side, double *chance) {
    if (!kind()->chance(step, chance))
        return false;
    *chance = side == BLUE ? *chance : 1 - *chance;
    return true;
}

bool coaching_weigh(Side side, bool wait, double *chance) {
    const size_t step = referee_record()->length;
    const bool is_done = kind()->work(step, wait);
    return coaching_chance(step, side, chance) || is_done;
}

void coaching_ask(Side asker, Audience audience) {
    coaching.is_asked = true;
    coaching.asker = asker;
    coaching.audience = audience;
    task_wake_main_loop();
}

bool coaching_is_asked(void) {
    return coaching.is_asked;
}

void coaching_poll(bool wait) {
    if (!coaching.is_asked && (wait || !coaching_is_busy()))
        return;
    coaching.has_caught_up = kind()->work(0, wait);
    coaching.revision = referee_revision();
    if (!coaching.has_caught_up || !coaching.is_asked)
        return;
    coaching.is_asked = false;
    Text words = {0};
    text_add(&words, "Coach: ");
    kind()->tell(coaching.audience, &words);
    referee_announce((Event){.kind = EVENT_COACH,
                             .side = coaching.asker,
                             .text = text_string(&words)});
    text_free(&words);
}

void coaching_close(void) {
    grid_coach_follow(NULL);
    coaching = (struct Coaching){0};
}
