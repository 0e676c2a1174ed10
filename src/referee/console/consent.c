#include "referee/console/consent.h"

#include "base/paths.h"
#include "referee/live.h"
#include "referee/referee.h"

#include <stdlib.h>

/* A request stands until it is answered, or the game changes. */
static struct {
    Request request;
    Side asker;
    uint64_t revision;
} pending;

static void request_free(Request *request) {
    game_free(&request->game);
    record_free(&request->record);
    free(request->path);
    *request = (Request){0};
}

void consent_withdraw(void) {
    request_free(&pending.request);
}

static bool carry_out(Request *request, Side side, Text *why) {
    bool done = true;
    if (request->kind == REQUEST_DRAW)
        done = referee_submit((Action){.kind = ACTION_DRAW, .side = side}, why);
    else if (request->kind == REQUEST_OPEN && request->is_part)
        referee_begin_part(&request->record, request->path);
    else if (request->kind == REQUEST_OPEN)
        referee_begin(&request->record, request->path);
    else if (request->kind == REQUEST_NEW && request->game.source)
        referee_new_from(&request->game, NULL);
    else if (request->kind == REQUEST_NEW)
        done = referee_new(NULL, why);
    else
        referee_seek(request->length);
    request_free(request);
    return done;
}

static bool needs_consent(const PlayerConsole *player, const Request *request) {
    const Record *record = &live.record;
    if (seat_is_shared(player) || record_people(record) < 2)
        return false;
    if (request->kind == REQUEST_REDO) {
        const Action next = record->steps[record->length + 1].action;
        return next.side != seat_side(player) || next.kind == ACTION_DRAW;
    }
    if (request->kind == REQUEST_NEW || request->kind == REQUEST_OPEN)
        return record->length > 0 && !is_over(record_now(record)->outcome);
    return true;
}

static void describe(const Request *request, Text *out) {
    const Record *record = &live.record;
    if (request->kind == REQUEST_UNDO)
        text_addf(out, "undo %s%s",
                  action_name(record->steps[request->length + 1].action).chars,
                  request->length + 1 < record->length ? " and all since" : "");
    else if (request->kind == REQUEST_REDO)
        text_addf(out, "redo %s",
                  action_name(record->steps[record->length + 1].action).chars);
    else if (request->kind == REQUEST_DRAW)
        text_add(out, "agree a draw");
    else if (request->kind == REQUEST_OPEN)
        text_addf(out, "open %s", path_name(request->path));
    else
        text_addf(
            out, "start a new game of %s",
            game_title(request->game.source ? &request->game : &record->game));
}

static bool awaits_answer_of(Side side) {
    return pending.request.kind != REQUEST_NONE && pending.asker != side &&
           pending.revision == live.revision;
}

bool consent_request(const PlayerConsole *player, Request request, Text *why) {
    const Side side = seat_side(player);
    const bool both_offer_draw = request.kind == REQUEST_DRAW &&
                                 pending.request.kind == REQUEST_DRAW &&
                                 awaits_answer_of(side);
    consent_withdraw();
    if (both_offer_draw || !needs_consent(player, &request))
        return carry_out(&request, side, why);
    pending.request = request;
    pending.asker = side;
    pending.revision = live.revision;
    Text words = {0};
    describe(&request, &words);
    live_announce(
        (Event){.kind = EVENT_ASK, .side = side, .text = text_string(&words)});
    text_free(&words);
    return true;
}

static bool refuse_answer(Side side, Text *why) {
    if (pending.request.kind == REQUEST_NONE)
        return refuse(why, "Nothing has been asked of you.");
    if (pending.revision != live.revision)
        return refuse(why, "That request lapsed when the game moved on.");
    return refuse(why, "It is for %s to answer your request.",
                  side_name(other_side(side)));
}

bool consent_answer(const PlayerConsole *player, bool accepts, Text *why) {
    const Side side = seat_side(player);
    if (!awaits_answer_of(side))
        return refuse_answer(side, why);
    Text words = {0};
    text_addf(&words, "%s %s.", side_name(side),
              accepts ? "accepts" : "declines");
    live_announce((Event){
        .kind = EVENT_ANSWER, .side = side, .text = text_string(&words)});
    text_free(&words);
    const bool done = !accepts || carry_out(&pending.request, side, why);
    consent_withdraw();
    return done;
}
