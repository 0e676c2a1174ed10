#include "referee/console/consent.h"

#include "base/paths.h"
#include "base/task.h"
#include "referee/coach/coaching.h"
#include "referee/referee.h"
#include "referee/standstill.h"

/* With chances below these, the computer is glad of a draw. */
static const double STANDS_WORSE = 0.35, IS_LOSING = 0.15;

/* Before this many actions, to stand worse is only to have the harder side. */
enum { OPENING_ACTIONS = 10 };

/* A request stands until it is answered, or the game changes. */
static struct {
    Request request;
    Side asker;
    uint64_t revision;
} pending;

void consent_withdraw(void) {
    opened_game_free(&pending.request.game);
    pending.request = (Request){0};
}

static bool names_a_game(const Request *request) {
    return request->game.record.steps;
}

static bool carry_out(Request *request, Side side, Text *why) {
    if (request->kind == REQUEST_DRAW)
        return referee_submit((Action){.kind = ACTION_DRAW, .side = side}, why);
    if (names_a_game(request))
        opened_game_begin(&request->game);
    else if (request->kind == REQUEST_NEW)
        return referee_new(NULL, why);
    else
        referee_seek(request->length);
    return true;
}

static bool needs_consent(const Viewpoint *view, const Request *request) {
    const Record *record = referee_record();
    if (request->kind == REQUEST_DRAW && record_people(record) == 1)
        return true;
    if (viewpoint_is_shared(view) || record_people(record) < 2)
        return false;
    if (request->kind == REQUEST_REDO) {
        const Action next = record->steps[record->length + 1].action;
        return next.side != viewpoint_side(view) || next.kind == ACTION_DRAW;
    }
    if (request->kind == REQUEST_NEW)
        return record->length > 0 && !is_over(record_now(record)->outcome);
    return true;
}

static void describe(const Request *request, Text *out) {
    const Record *record = referee_record();
    if (request->kind == REQUEST_UNDO) {
        text_add(out, "undo ");
        narrate_steps(record, request->length + 1,
                      record->length - request->length, out);
    } else if (request->kind == REQUEST_REDO) {
        text_add(out, "redo ");
        narrate_steps(record, record->length + 1,
                      request->length - record->length, out);
    } else if (request->kind == REQUEST_DRAW) {
        text_add(out, "agree a draw");
    } else if (request->game.path) {
        text_addf(out, "open %s", path_name(request->game.path));
    } else {
        text_addf(out, "start a new game of %s",
                  game_title(names_a_game(request) ? &request->game.record.game
                                                   : &record->game));
    }
}

static bool awaits_answer_of(Side side) {
    return pending.request.kind != REQUEST_NONE && pending.asker != side &&
           pending.revision == referee_revision();
}

bool consent_request(const Viewpoint *view, Request request, Text *why) {
    const Side side = viewpoint_side(view);
    const bool both_offer_draw = request.kind == REQUEST_DRAW &&
                                 pending.request.kind == REQUEST_DRAW &&
                                 awaits_answer_of(side);
    consent_withdraw();
    if (both_offer_draw || !needs_consent(view, &request))
        return carry_out(&request, side, why);
    pending.request = request;
    pending.asker = side;
    pending.revision = referee_revision();
    task_wake_main_loop(); /* the computer may have its answer ready */
    Text words = {0};
    describe(&request, &words);
    referee_announce(
        (Event){.kind = EVENT_ASK, .side = side, .text = text_string(&words)});
    text_free(&words);
    return true;
}

bool consent_offer_draw(Side side, Text *why) {
    const Record *record = referee_record();
    const Viewpoint table = {.audience = AUDIENCE_ALL};
    if (record_people(record) != 1)
        return referee_submit((Action){.kind = ACTION_DRAW, .side = side}, why);
    return record_may_act(record, record_mover(record), why) &&
           consent_request(&table, (Request){.kind = REQUEST_DRAW}, why);
}

static bool awaits(bool is_person) {
    const Side asked = other_side(pending.asker);
    return awaits_answer_of(asked) &&
           record_is_person(referee_record(), asked) == is_person;
}

RequestKind consent_pending(Side *asker, Text *what) {
    if (!awaits(true))
        return REQUEST_NONE;
    *asker = pending.asker;
    if (what)
        describe(&pending.request, what);
    return pending.request.kind;
}

bool consent_awaits_computer(void) {
    return awaits(false);
}

static bool refuse_answer(Side side, Text *why) {
    if (pending.request.kind == REQUEST_NONE)
        return refuse(why, "Nothing has been asked of you.");
    if (pending.revision != referee_revision())
        return refuse(why, "That request lapsed when the game moved on.");
    return refuse(why, "It is for %s to answer your request.",
                  side_name(other_side(side)));
}

static bool conclude(bool accepts, const char *words, Text *why) {
    const Side side = other_side(pending.asker);
    /* A console that is destroyed on hearing the answer would withdraw it. */
    Request request = pending.request;
    pending.request = (Request){0};
    referee_announce(
        (Event){.kind = EVENT_ANSWER, .side = side, .text = words});
    const bool done = !accepts || carry_out(&request, side, why);
    opened_game_free(&request.game);
    return done;
}

bool consent_answer(Side side, bool accepts, Text *why) {
    static const char *const WORDS[SIDE_COUNT][2] = {
        {"Blue declines.", "Blue accepts."}, {"Red declines.", "Red accepts."}};
    if (!awaits_answer_of(side))
        return refuse_answer(side, why);
    if (consent_awaits_computer())
        return refuse(why, "The computer answers for itself.");
    return conclude(accepts, WORDS[side][accepts], why);
}

void consent_poll(bool wait) {
    if (!consent_awaits_computer())
        return;
    const Record *record = referee_record();
    const double bar =
        record->length < OPENING_ACTIONS ? IS_LOSING : STANDS_WORSE;
    double chance = 0.5; /* stays so in a game that no coach can weigh */
    if (!coaching_weigh(other_side(pending.asker), wait, &chance))
        return;
    if (chance < bar)
        conclude(true, "The computer accepts the draw: it stands worse.", NULL);
    else if (chance < 1 && game_has_board(&record->game) &&
             headway_follow(&(Headway){0}, record))
        conclude(true, "The computer accepts the draw: play is going nowhere.",
                 NULL);
    else
        conclude(false,
                 "The computer declines the draw: it would rather play on.",
                 NULL);
}
