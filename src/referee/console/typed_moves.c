#include "referee/console/typed_moves.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "referee/action_list.h"
#include "referee/referee.h"

#include <stdlib.h>

/* The line's actions so far, tried on a copy of the board. */
typedef struct {
    const Viewpoint *view;
    State state;
    Action *actions;
    size_t count, capacity;
} Rehearsal;

bool person_sits_at(Side side, Text *why) {
    const Record *record = referee_record();
    if (record_is_person(record, side))
        return true;
    refuse(why, "The computer plays %s, and makes its own moves.",
           side_name(side));
    return record_people(record) > 0 &&
           refuse(why, " You play %s, in its own console or on the table.",
                  side_name(other_side(side)));
}

static bool may_begin(Rehearsal *rehearsal, Action first, Text *why) {
    const Side side = viewpoint_side(rehearsal->view);
    if (!person_sits_at(side, why) ||
        !record_may_act(referee_record(), side, why))
        return false;
    /* A quick typist may be ahead of the turn's opening roll. */
    if (referee_due() == DUE_AUTOMATIC && action_is_move(first))
        referee_roll(side, NULL);
    rehearsal->state = *referee_state(referee_record()->length);
    return true;
}

static bool may_go_on(const Rehearsal *rehearsal, Side mover, Text *why) {
    return person_sits_at(mover, why) &&
           (viewpoint_is_shared(rehearsal->view) ||
            mover == viewpoint_side(rehearsal->view) ||
            refuse(why, "It is not your turn by then: %s is to move.",
                   side_name(mover)));
}

static bool rehearse(Rehearsal *rehearsal, const char *text, Text *why) {
    const Game *game = &referee_record()->game;
    const Side mover = game_mover(game, &rehearsal->state);
    Actions chain;
    if (!game->type->parse(text, &chain, why))
        return false;
    if (action_is_roll(chain.actions[0]))
        return refuse(why, "The dice choose their own faces.");
    if (!(rehearsal->count ? may_go_on(rehearsal, mover, why)
                           : may_begin(rehearsal, chain.actions[0], why)))
        return false;
    for (size_t i = 0; i < chain.count; i++)
        chain.actions[i].side = mover;
    if (!game_rehearse(game, &rehearsal->state, &chain, why))
        return false;
    rehearsal->actions =
        reserve(rehearsal->actions, &rehearsal->capacity,
                rehearsal->count + chain.count, sizeof(Action));
    for (size_t i = 0; i < chain.count; i++)
        rehearsal->actions[rehearsal->count++] = chain.actions[i];
    return true;
}

static bool rehearse_line(Rehearsal *rehearsal, const char *line, Text *why) {
    ActionList list = action_list_start(line);
    Text reason = {0};
    const char *text = NULL;
    while ((text = action_list_next(&list, &referee_record()->game,
                                    &rehearsal->state)) &&
           rehearse(rehearsal, text, &reason))
        continue;
    if (text && rehearsal->count > 0)
        refuse(why, "Nothing was played, because of '%s'. ",
               excerpt(text).chars);
    refuse(why, "%s", text_string(&reason));
    text_free(&reason);
    action_list_free(&list);
    return !text;
}

bool typed_moves_submit(const Viewpoint *view, const char *line, Text *why) {
    Rehearsal rehearsal = {view,
                           .state = *referee_state(referee_record()->length)};
    bool done = rehearse_line(&rehearsal, line, why);
    for (size_t i = 0; done && i < rehearsal.count; i++)
        done = referee_submit(rehearsal.actions[i], why);
    free(rehearsal.actions);
    return done;
}
