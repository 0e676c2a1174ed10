/* The user in Pig: what a person is told and asked, when the game waits for
 * them, and what their answers mean. */
#include "referee/game.h"

#include "pig/english.h"

static void tell_rules(const Game *game, Text *out) {
    pig_describe(game->pig, out);
}

static void tell_aim(const Game *game, Side side, Text *out) {
    (void)side;
    text_addf(out, "First to %d wins.", game->pig.goal);
}

static void draw_scores(const Game *game, const State *state, bool turned,
                        Text *out) {
    (void)turned;
    for (Side side = BLUE; side <= RED; side++) {
        text_addf(out, "%s %-4s %4d of %d",
                  side == BLUE ? BLUE_GLYPH : RED_GLYPH, side_name(side),
                  state->pig.scores[side], game->pig.goal);
        if (side == state->pig.mover && state->pig.turn_total > 0)
            text_addf(out, "  +%d this turn", state->pig.turn_total);
        text_add(out, "\n");
    }
}

static void tell_what_to_type(const Game *game, Text *out) {
    (void)game;
    text_add(out, "y, n or help");
}

static void tell_how_to_type(const Game *game, const State *state, Side side,
                             Text *out) {
    (void)game, (void)state, (void)side;
    text_add(out, "Type help for the commands.");
}

static void ask_to_roll(const Game *game, const State *state, const char *mover,
                        Text *out) {
    (void)game, (void)state;
    if (mover)
        text_addf(out, "%s, roll again? (y/n)", mover);
    else
        text_add(out, "Roll again? (y/n)");
}

static void tell_roll(const PigState *before, PigAction roll,
                      const Naming *names, Text *out) {
    const Side side = before->mover, rival = other_side(side);
    const Naming who = names[side], opponent = names[rival];
    const int total = before->turn_total + roll.faces[0] + roll.faces[1];
    text_addf(out, "%s rolled %d", who.subject, roll.faces[0]);
    if (roll.faces[1])
        text_addf(out, " and %d", roll.faces[1]);
    if (pig_effect(roll) == PIG_SCORED)
        text_addf(out, ". Turn total %d, grand total %d. %s %s %d.", total,
                  before->scores[side] + total, opponent.subject, opponent.has,
                  before->scores[rival]);
    else if (pig_effect(roll) == PIG_LOST_ALL)
        text_addf(out, ". Two 1s: %s lose%s %s whole score.", who.object,
                  who.verb_ending, who.possessive);
    else if (before->turn_total > 0)
        text_addf(out, ". A 1: %s lose%s the turn's total of %d.", who.object,
                  who.verb_ending, before->turn_total);
    else
        text_add(out, ". A 1: the turn ends with nothing.");
}

static void tell_action(const Game *game, const Step *step, const Naming *names,
                        Text *out) {
    (void)game;
    const PigState *before = &step[-1].state.pig;
    const Naming who = names[before->mover];
    if (action_is_roll(step->action))
        tell_roll(before, step->action.pig, names, out);
    else
        text_addf(out,
                  "%s hold%s and hand%s over the dice, banking %d. Score: %d.",
                  who.subject, who.verb_ending, who.verb_ending,
                  before->turn_total, step->state.pig.scores[before->mover]);
}

static void tell_ending(const Game *game, const Step *step, const Naming *names,
                        Text *out) {
    const Side winner = winner_of(step->outcome.result);
    const int *scores = step->state.pig.scores;
    text_addf(out, "%s %s first to reach %d, and won by %d to %d.",
              names[winner].subject,
              *names[winner].verb_ending ? "was" : "were", game->pig.goal,
              scores[winner], scores[other_side(winner)]);
}

static void tell_policies(const Player *seats, const Naming *names, Text *out) {
    for (Side side = BLUE; side <= RED; side++) {
        const char *who = names[side].subject;
        if (seats[side].kind == PLAYER_HOLD)
            text_addf(
                out,
                "%s hands over as soon as its turn's total is %u or more.\n",
                who, (unsigned)seats[side].amount);
        else if (seats[side].kind == PLAYER_OPTIMAL)
            text_addf(out,
                      "%s always makes the choice that is likeliest to win.\n",
                      who);
        else if (seats[side].kind == PLAYER_RANDOM)
            text_addf(out, "%s rolls or holds at random.\n", who);
    }
}

static void tell_scores(const State *state, const Naming *names, Text *out) {
    text_addf(out, "Scores: %s %d, %s %d.", names[BLUE].object,
              state->pig.scores[BLUE], names[RED].object,
              state->pig.scores[RED]);
}

/* Pig waits at its welcome, after a 1, and when the computer hands over. */
static bool waits_after(const Action *last, bool was_by_person) {
    if (!last)
        return true;
    const PigEffect effect = pig_effect(last->pig);
    return effect == PIG_HELD ? !was_by_person : effect != PIG_SCORED;
}

static const BarredCommand BARRED[] = {
    {"flip", .refusal = "Pig has no board to flip."},
    {"pass", .refusal = "There is no pass in Pig. Type n to hold."},
    {"hold", "There is nothing to hold now. Type y to go on.", DUE_CONTINUE},
    {"hold", "The dice are being rolled. Type their faces.", DUE_DICE},
    {0},
};

const Dialogue PIG_DIALOGUE = {
    .name = "Pig",
    .yes = "roll",
    .no = "hold",
    .barred = BARRED,
    .rules = tell_rules,
    .aim = tell_aim,
    .picture = draw_scores,
    .what_to_type = tell_what_to_type,
    .how_to_type = tell_how_to_type,
    .prompt = ask_to_roll,
    .action = tell_action,
    .ending = tell_ending,
    .welcome = tell_policies,
    .scores = tell_scores,
    .waits_after = waits_after,
};
