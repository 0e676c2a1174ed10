#include "referee/flow.h"

#include "base/memory.h"
#include "base/platform/system.h"
#include "referee/coach/coaching.h"
#include "referee/coach/grid_coach.h"
#include "referee/console/consent.h"
#include "referee/save/autosave.h"
#include "referee/seats/pig_seat.h"
#include "referee/watch.h"

#include <math.h>

static const Seat *const SEATS[] = {&SEARCH_SEAT, &PIG_SEAT};

/* So that a view can show how far a study has come. */
static const double STUDY_POLL_SECONDS = 0.2;

/* A decision that a seat is working on. */
typedef struct {
    const Seat *seat; /* NULL if there is none */
    void *work;
    uint64_t revision;
} Thinking;

static Thinking move, hint;

static void stop(Thinking *thinking) {
    if (thinking->seat)
        thinking->seat->cancel(thinking->work);
    *thinking = (Thinking){0};
}

static bool is_current(const Thinking *thinking) {
    return thinking->seat && thinking->revision == referee_revision();
}

/* `record` is the live one, or NULL to leave nothing. */
static void update_work(const Record *record) {
    if (!record || !is_current(&move))
        stop(&move);
    if (!record || !is_current(&hint))
        stop(&hint);
    grid_coach_follow(record);
    for (size_t i = 0; i < COUNT_OF(SEATS); i++)
        if (SEATS[i]->follow)
            SEATS[i]->follow(record);
}

bool referee_is_studying(double *fraction) {
    for (size_t i = 0; i < COUNT_OF(SEATS); i++)
        if (SEATS[i]->is_studying && SEATS[i]->is_studying(fraction))
            return true;
    return (coaching_is_asked() || consent_awaits_computer()) &&
           grid_coach_is_studying(fraction);
}

bool referee_tell_of_thought(Side side, Text *words) {
    return is_current(&move) && record_mover(referee_record()) == side &&
           move.seat->muse && move.seat->muse(move.work, words);
}

bool referee_tell_of_study(Text *words) {
    double fraction = 0;
    if (!referee_is_studying(&fraction) || fraction == 0)
        return false;
    text_addf(words, "The computer is studying the game: %d%%",
              (int)(100 * fraction));
    return true;
}

/* Sets the seat that plays as `player` to work, unless it is working. */
static bool start(Thinking *thinking, Player player, Text *why) {
    const Record *record = referee_record();
    update_work(record);
    for (size_t i = 0; !thinking->seat && i < COUNT_OF(SEATS); i++)
        if (SEATS[i]->game == record->game.kind &&
            SEATS[i]->players & 1U << player.kind)
            *thinking = (Thinking){SEATS[i], SEATS[i]->start(record, player),
                                   referee_revision()};
    if (!thinking->seat)
        refuse(why, "Nothing here can play as '%s'. Choose another player.",
               player_name(player).chars);
    return thinking->seat;
}

static SeatAnswer decide(bool wait, Action *action, Text *words) {
    const Record *record = referee_record();
    if (game_forces(&record->game, referee_state(record->length), action))
        return SEAT_DECIDED;
    return start(&move, record->seats[record_mover(record)], words)
               ? move.seat->poll(move.work, wait, action, words)
               : SEAT_FAILED;
}

void referee_prepare(void) {
    Action unused;
    Text words = {0};
    if (referee_due() == DUE_AUTOMATIC)
        decide(false, &unused, &words);
    text_free(&words);
}

static void pause_with_notice(const char *notice) {
    referee_tell(EVENT_NOTICE, notice);
    referee_pause(true);
}

/* Any other change between two automatic actions starts the count again. */
static void count_unattended_action(uint64_t revision_before) {
    static size_t count;
    static uint64_t revision;
    count = revision == revision_before ? count + 1 : 1;
    revision = referee_revision();
    if (record_people(referee_record()) > 0 || referee_due() == DUE_NOTHING ||
        count < AUTOMATIC_GAME_LIMIT)
        return;
    Text notice = {0};
    text_addf(&notice,
              "The game is unfinished after %zu actions, so the computers "
              "have paused.",
              referee_record()->length);
    pause_with_notice(text_string(&notice));
    text_free(&notice);
}

static bool act(Action action) {
    action.side = record_mover(referee_record());
    const uint64_t revision = referee_revision();
    Text why = {0};
    const bool acted = action_is_roll(action) ? referee_roll(action.side, &why)
                                              : referee_submit(action, &why);
    if (acted)
        count_unattended_action(revision);
    else
        pause_with_notice(text_string(&why));
    text_free(&why);
    return acted;
}

static bool advance(bool wait) {
    if (referee_due() != DUE_AUTOMATIC || !referee_may_change(NULL) ||
        consent_awaits_computer())
        return false;
    Action action = {0};
    Text words = {0};
    const SeatAnswer answer = decide(wait, &action, &words);
    if (answer != SEAT_THINKS)
        stop(&move);
    if (answer == SEAT_FAILED)
        pause_with_notice(text_string(&words));
    else if (answer == SEAT_DECIDED && words.length > 0)
        referee_announce((Event){.kind = EVENT_THOUGHT,
                                 .side = record_mover(referee_record()),
                                 .text = text_string(&words)});
    text_free(&words);
    return answer == SEAT_DECIDED && act(action);
}

bool referee_ask_hint(Text *why) {
    const Game *game = &referee_record()->game;
    Player adviser;
    if (referee_due() == DUE_NOTHING)
        return refuse(why, "The game is over.");
    if (referee_due() != DUE_PERSON)
        return refuse(why, "There is nothing for you to decide just now.");
    return game->type->adviser(game, &adviser, why) &&
           start(&hint, adviser, why);
}

bool referee_hint_is_pending(void) {
    return is_current(&hint);
}

bool referee_owes_answer(void) {
    return is_current(&hint) || coaching_is_asked() ||
           consent_awaits_computer();
}

static void deliver_hint(bool wait) {
    if (!is_current(&hint))
        return;
    Action action = {0};
    Text words = {0};
    text_add(&words, "Hint: ");
    const SeatAnswer answer = hint.seat->poll(hint.work, wait, &action, &words);
    action.side = record_mover(referee_record());
    if (answer != SEAT_THINKS) {
        stop(&hint);
        referee_announce(
            (Event){.kind = answer == SEAT_DECIDED ? EVENT_HINT : EVENT_NOTICE,
                    .side = action.side,
                    .hint = action,
                    .text = text_string(&words)});
    }
    text_free(&words);
}

bool referee_advance(void) {
    return advance(false);
}

bool referee_advance_waiting(void) {
    deliver_hint(true);
    consent_poll(true);
    coaching_poll(true);
    return advance(true);
}

void referee_settle(void) {
    while (referee_advance_waiting())
        continue;
}

/* The coach leaves the machine to a computer that studies, or that a person
 * is waiting for. */
static bool is_awaited(void) {
    const Record *record = referee_record();
    Text unused = {0};
    const bool thinks = record_people(record) > 0 &&
                        referee_tell_of_thought(record_mover(record), &unused);
    text_free(&unused);
    return thinks || referee_is_studying(&(double){0});
}

double referee_poll(void) {
    referee_release_problems();
    const double until_watch = watch_poll(clock_seconds());
    update_work(referee_record());
    deliver_hint(false);
    consent_poll(false);
    referee_prepare();
    if (!is_awaited())
        coaching_poll(false);
    double fraction;
    return fmin(fmin(until_watch, autosave_poll()),
                referee_is_studying(&fraction) ? STUDY_POLL_SECONDS : INFINITY);
}

void referee_close(void) {
    coaching_close();
    consent_withdraw();
    update_work(NULL);
    watch_close();
    referee_clear();
}
