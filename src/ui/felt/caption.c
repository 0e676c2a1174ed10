#include "ui/felt/caption.h"

#include <inttypes.h>

static void tell_policy(const Scene *scene, Side side, Text *out) {
    const Player player = scene->record->seats[side];
    if (player.kind == PLAYER_HUMAN)
        return;
    text_addf(out, " %s ",
              naming_of(scene->record, side, scene->audience).subject);
    if (player.kind == PLAYER_HOLD)
        text_addf(out, "holds as soon as its turn totals %" PRIu64 ".",
                  player.amount);
    else if (player.kind == PLAYER_OPTIMAL)
        text_add(out, "always makes the best choice.");
    else
        text_add(out, "tosses a coin to choose.");
}

Caption welcome_caption(const Scene *scene) {
    const PigRules rules = scene->record->game.pig;
    Caption caption = {0};
    text_addf(&caption.headline, "First to %d wins", rules.goal);
    text_addf(&caption.detail,
              "Each roll adds to your turn's total. Roll again, or hold to "
              "keep it. A 1 loses the turn's total%s.",
              rules.dice == 2 ? ", and two 1s lose your whole score" : "");
    for (Side side = BLUE; side <= RED; side++)
        tell_policy(scene, side, &caption.detail);
    return caption;
}

static void tell_of_total(const Scene *scene, Caption *caption) {
    const PigState *state = &scene_known(scene)->state.pig;
    const int total = state->scores[state->mover] + state->turn_total;
    text_addf(&caption->headline, "%d this turn", state->turn_total);
    if (scene_addresses(scene, state->mover))
        text_addf(&caption->detail, "Hold now and you have %d.", total);
    else
        text_addf(&caption->detail, "Holding now makes %d.", total);
}

static void tell_of_turn_end(const Scene *scene, Caption *caption) {
    const Step *step = scene_known(scene);
    const PigState *before = &step[-1].state.pig;
    const PigEffect effect = pig_effect(step->action.pig);
    const Naming who = naming_of(scene->record, before->mover, scene->audience);
    const char *name = who.subject;
    const char *ending = who.verb_ending;
    const int score = before->scores[before->mover];
    caption->is_loss = effect != PIG_HELD;
    if (effect == PIG_HELD) {
        text_addf(&caption->headline, "%s hold%s", name, ending);
        text_addf(&caption->detail, "%d banked, for a score of %d.",
                  before->turn_total, score + before->turn_total);
    } else if (effect == PIG_LOST_ALL) {
        text_add(&caption->headline, "Two 1s!");
        text_addf(&caption->detail, "%s lose%s the turn, and the score is 0.",
                  name, ending);
    } else {
        text_add(&caption->headline, "A 1!");
        text_addf(&caption->detail, "%s lose%s the turn", name, ending);
        if (before->turn_total > 0)
            text_addf(&caption->detail, " and its %d points",
                      before->turn_total);
        text_add(&caption->detail, ".");
    }
}

Caption turn_caption(const Scene *scene) {
    const PigState *state = &scene_known(scene)->state.pig;
    Caption caption = {0};
    if (scene_is_rolling(scene)) {
        text_add(&caption.headline, "Rolling…");
    } else if (scene_is_over(scene)) {
        narrate_result(scene->record, scene->audience, &caption.headline);
        text_addf(&caption.detail, "%s %d, %s %d.", scene_name(scene, BLUE),
                  state->scores[BLUE], scene_name(scene, RED),
                  state->scores[RED]);
    } else if (pig_may_hold(state)) {
        tell_of_total(scene, &caption);
    } else if (scene->known > 0) {
        tell_of_turn_end(scene, &caption);
    } else {
        text_add(&caption.headline, "Ready to roll");
    }
    return caption;
}

void caption_free(Caption *caption) {
    text_free(&caption->headline);
    text_free(&caption->detail);
}
