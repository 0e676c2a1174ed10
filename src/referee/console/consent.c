#include "referee/console/consent.h"

#include "base/paths.h"
#include "referee/referee.h"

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
    if (request->kind == REQUEST_UNDO)
        text_addf(out, "undo %s%s",
                  action_name(record->steps[request->length + 1].action).chars,
                  request->length + 1 < record->length ? " and all since" : "");
    else if (request->kind == REQUEST_REDO)
        text_addf(out, "redo %s",
                  action_name(record->steps[record->length + 1].action).chars);
    else if (request->kind == REQUEST_DRAW)
        text_add(out, "agree a draw");
    else if (request->game.path)
        text_addf(out, "open %s", path_name(request->game.path));
    else
        text_addf(out, "start a new game of %s",
                  game_title(names_a_game(request) ? &request->game.record.game
                                                   : &record->game));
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
    Text words = {0};
    describe(&request, &words);
    referee_announce(
        (Event){.kind = EVENT_ASK, .side = side, .text = text_string(&words)});
    text_free(&words);
    return true;
}

static bool refuse_answer(Side side, Text *why) {
    if (pending.request.kind == REQUEST_NONE)
        return refuse(why, "Nothing has been asked of you.");
    if (pending.revision != referee_revision())
        return refuse(why, "That request lapsed when the game moved on.");
    return refuse(why, "It is for %s to answer your request.",
                  side_name(other_side(side)));
}

bool consent_answer(const Viewpoint *view, bool accepts, Text *why) {
    const Side side = viewpoint_side(view);
    if (!awaits_answer_of(side))
        return refuse_answer(side, why);
    /* A console that is destroyed on hearing the answer would withdraw it. */
    Request request = pending.request;
    pending.request = (Request){0};
    Text words = {0};
    text_addf(&words, "%s %s.", side_name(side),
              accepts ? "accepts" : "declines");
    referee_announce((Event){
        .kind = EVENT_ANSWER, .side = side, .text = text_string(&words)});
    text_free(&words);
    const bool done = !accepts || carry_out(&request, side, why);
    opened_game_free(&request.game);
    return done;
}
