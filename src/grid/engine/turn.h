/* The course of a turn: what the mover may do, and what follows an action. */
#ifndef GRID_ENGINE_TURN_H
#define GRID_ENGINE_TURN_H

#include "grid/engine/endings.h"
#include "grid/engine/impact.h"
#include "grid/engine/moves.h"

/* The actions of a position, numbered: the lanes' moves, then a pass or the
 * faces of the die. */
typedef struct {
    size_t lane_count;
    unsigned move_count, count;
    bool rolls;
    uint16_t moves_before[MAX_LANES];
    Bitboard targets[MAX_LANES];
} Choices;

/* Returns how many moves the turn has, once any roll is made. */
unsigned turn_length(const Program *program, const Position *position);

/* Goes on after a move that won nothing: with a chain from `capturer`, which is
 * NO_SQUARE if there is to be none, the turn's next move, or the next turn. */
void continue_turn(const Program *program, Position *position, Square capturer);

/* Records a win. The counters no longer matter, so they are put back. */
void record_win(const Program *program, Position *position, Outcome outcome);

/* Hands the turn to the other side. */
HOT void end_turn(const Program *program, Position *position) {
    position->mover ^= 1;
    if (position->turn_number < program->last_turn)
        position->turn_number++;
    position->moves_made = 0;
    position->die = 0;
    position->chain = NO_SQUARE;
    if (program->spec.end.quiet_turns) {
        position->quiet_turns =
            (position->quiet_turns + 1) * !position->turn_changed;
        position->turn_changed = false;
    }
}

/* Makes a legal move. */
HOT void apply_move(const Program *program, Position *position,
                    GridAction move) {
    const Side mover = position_mover(position);
    const Impact *impact = &program->impacts[detail_section(move.detail)];
    const Landing after = after_move(impact, position, move);
    position->pieces[mover] = after.own;
    position->pieces[other_side(mover)] = after.enemy;
    if (program->spec.end.quiet_turns)
        position->turn_changed |= (after.taken != 0) | impact->copy;
    const Outcome outcome =
        judge_move(&program->spec.end, mover, after.own, after.enemy);
    if (is_over(outcome)) {
        end_turn(program, position);
        record_win(program, position, outcome);
    } else if (program->one_move_turns) {
        end_turn(program, position);
    } else {
        continue_turn(program, position, after.taken ? move.to : NO_SQUARE);
    }
}

/* Makes a legal action. */
HOT void apply_action(const Program *program, Position *position,
                      GridAction action) {
    if (action.kind == GRID_MOVE)
        apply_move(program, position, action);
    else if (action.kind == GRID_ROLL)
        position->die = action.detail;
    else if (position->chain != NO_SQUARE)
        continue_turn(program, position, NO_SQUARE);
    else
        end_turn(program, position);
}

/* Finds and numbers the mover's moves. */
HOT void number_moves(const Program *program, const Position *position,
                      Choices *choices) {
    const Gait *gait = &program->gaits[position->mover];
    find_moves(program, position, choices->targets);
    merge_copies(gait, choices->targets);
    const size_t lane_count = gait->lane_count;
    unsigned count = 0;
    for (size_t i = 0; i < lane_count; i++) {
        choices->moves_before[i] = (uint16_t)count;
        count += (unsigned)count_squares(choices->targets[i]);
    }
    choices->lane_count = lane_count;
    choices->move_count = count;
}

/* Judges a position and finds its choices, which mean nothing if it is over.
 * `occurrences` is as for judge_turn(). */
HOT Outcome find_choices(const Program *program, const Position *position,
                         unsigned occurrences, Choices *choices) {
    if (position->result)
        return recorded_outcome(position);
    if (program->die && !position->die) {
        choices->lane_count = choices->move_count = 0;
        choices->rolls =
            can_move(program, position, position_mover(position), 0);
        choices->count = choices->rolls ? program->die : 1;
        return judge_turn(program, position, !choices->rolls, occurrences);
    }
    number_moves(program, position, choices);
    choices->rolls = false;
    choices->count = choices->move_count;
    if (!choices->move_count || (position->chain != NO_SQUARE &&
                                 program->spec.turn.chain == CHAIN_OPTIONAL))
        choices->count++;
    if (!position_starts_turn(position))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    return judge_turn(program, position, !choices->move_count, occurrences);
}

/* Returns choice `number`, which comes after the moves. */
HOT GridAction other_choice(const Choices *choices, unsigned number) {
    if (choices->rolls)
        return (GridAction){.kind = GRID_ROLL, .detail = (uint8_t)(number + 1)};
    return (GridAction){.kind = GRID_PASS};
}

#endif
