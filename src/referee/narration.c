#include "referee/narration.h"

#include "grid/english/describe.h"
#include "grid/notation.h"

Naming naming_of(const Record *record, Side side, Audience audience) {
    const bool is_person = record_is_person(record, side);
    if (is_person && audience == (Audience)side)
        return (Naming){"You", "you", "", "your", "have"};
    if (!is_person && record_people(record) == 1 && audience != AUDIENCE_ALL)
        return (Naming){"The computer", "the computer", "s", "its", "has"};
    return (Naming){side_name(side), side_name(side), "s", "the", "has"};
}

static void add_squares(Text *out, Bitboard squares) {
    const size_t count = (size_t)count_squares(squares);
    for (size_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        text_add(out, square_name(take_square(&squares)).chars);
    }
}

static void narrate_move(const Rules *rules, const Position *before,
                         GridAction move, Text *out) {
    const MoveEffect effect = rules_effect(rules, before, move);
    text_add(out, grid_action_name(move).chars);
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
        text_addf(out, ", pushing a piece to %s",
                  square_name(effect.pushed_to).chars);
    if (effect.removed) {
        text_add(out, ", taking ");
        add_squares(out, effect.removed);
    }
    if (effect.converted) {
        text_add(out, ", converting ");
        add_squares(out, effect.converted);
    }
    text_add(out, ".");
}

static void narrate_grid(const Record *record, size_t index, Naming who,
                         Text *out) {
    const GridAction action = record->steps[index].action.grid;
    const Position *before = &record->steps[index - 1].state.grid;
    if (action.kind == GRID_ROLL) {
        text_addf(out, "%s rolled %d.", who.subject, action.detail);
    } else if (action.kind == GRID_MOVE) {
        text_addf(out, "%s played ", who.subject);
        narrate_move(record->game.grid, before, action, out);
    } else if (before->chain != NO_SQUARE) {
        text_addf(out, "%s passed, ending the chain.", who.subject);
    } else {
        text_addf(out, "%s had no move, and passed.", who.subject);
    }
}

static void narrate_pig_roll(const Record *record, size_t index,
                             Audience audience, Text *out) {
    const PigState *before = &record->steps[index - 1].state.pig;
    const PigAction roll = record->steps[index].action.pig;
    const Side side = before->mover, rival = other_side(side);
    const Naming who = naming_of(record, side, audience);
    const Naming opponent = naming_of(record, rival, audience);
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

void narrate_action(const Record *record, size_t index, Audience audience,
                    Text *out) {
    const Step *step = &record->steps[index];
    const Action action = step->action;
    const Naming who = naming_of(record, action.side, audience);
    if (action.kind == ACTION_DRAW)
        text_add(out, "The players agreed to a draw.");
    else if (action.kind == ACTION_RESIGN)
        text_addf(out, "%s resigned.", who.subject);
    else if (action.kind == ACTION_GRID)
        narrate_grid(record, index, who, out);
    else if (pig_effect(action.pig) == PIG_HELD)
        text_addf(
            out, "%s hold%s and hand%s over the dice, banking %d. Score: %d.",
            who.subject, who.verb_ending, who.verb_ending,
            step[-1].state.pig.turn_total, step->state.pig.scores[action.side]);
    else
        narrate_pig_roll(record, index, audience, out);
}

void narrate_result(const Record *record, Audience audience, Text *out) {
    const Result result = record_now(record)->outcome.result;
    const Naming winner = naming_of(record, winner_of(result), audience);
    if (result == RESULT_DRAW)
        text_add(out, "A draw");
    else
        text_addf(out, "%s win%s", winner.subject, winner.verb_ending);
}

void narrate_ending(const Record *record, Audience audience, Text *out) {
    const Step *now = record_now(record);
    const Side winner = winner_of(now->outcome.result);
    const Side loser = other_side(winner);
    const Naming who = naming_of(record, winner, audience);
    if (now->outcome.ending == ENDING_AGREED)
        text_add(out, "Both players agreed to it.");
    else if (now->outcome.ending == ENDING_RESIGNED)
        text_addf(out, "%s resigned.",
                  naming_of(record, loser, audience).subject);
    else if (record->game.kind == GAME_GRID)
        describe_ending(record->game.grid, &now->state.grid, now->outcome, out);
    else
        text_addf(out, "%s %s first to reach %d, and won by %d to %d.",
                  who.subject, *who.verb_ending ? "was" : "were",
                  record->game.pig.goal, now->state.pig.scores[winner],
                  now->state.pig.scores[loser]);
}

void narrate_outcome(const Record *record, Audience audience, Text *out) {
    narrate_result(record, audience, out);
    text_add(out, ". ");
    narrate_ending(record, audience, out);
}
