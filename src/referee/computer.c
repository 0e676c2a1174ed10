#include "referee/computer.h"

#include "ai/pig/computer.h"
#include "referee/hints.h"
#include "referee/live.h"
#include "referee/thought.h"

static Thought *thought;

static ComputerChoice choose_in_pig(Player player, bool wait, Action *action) {
    const Record *record = &live.record;
    const PigSolution *solution = NULL;
    if (player.kind == PLAYER_OPTIMAL) {
        if (wait)
            advice_await_solution();
        if (!(solution = advice_pig_solution()))
            return COMPUTER_THINKS;
    }
    Random random = record_choice_stream(record);
    *action = (Action){.kind = ACTION_PIG, .side = record_mover(record)};
    return pig_computer_holds(player, record->game.pig,
                              &record_now(record)->state.pig, solution, &random)
               ? COMPUTER_ACTS
               : COMPUTER_ROLLS;
}

ComputerChoice computer_choose(bool wait, Action *action) {
    const Player player = live.record.seats[record_mover(&live.record)];
    if (live.record.game.kind == GAME_PIG)
        return choose_in_pig(player, wait, action);
    if (thought && thought_is_stale(thought))
        computer_stop();
    if (!thought)
        thought = thought_start(player);
    return thought_action(thought, wait, action) ? COMPUTER_ACTS
                                                 : COMPUTER_THINKS;
}

void computer_stop(void) {
    thought_drop(&thought);
}
