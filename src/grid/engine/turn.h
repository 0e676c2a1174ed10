/* The course of a turn: what the mover may do, and what follows an action. */
#ifndef GRID_ENGINE_TURN_H
#define GRID_ENGINE_TURN_H

#include "grid/engine/impact.h"
#include "grid/engine/judging.h"
#include "grid/engine/moves.h"

/* The actions of a position, numbered: the lanes' moves, then a pass or the
 * faces of the die. */
typedef struct {
    const Lane *lanes;
    size_t lane_count;
    unsigned move_count, count;
    bool rolls;
    unsigned moves_before[MAX_LANES];
    _Alignas(sizeof(Bitboards)) Bitboard targets[MAX_LANES];
} Choices;

/* Hands the turn to the other side. */
HOT void end_turn(const Program *program, Mechanics mechanics,
                  Position *position) {
    position->mover ^= 1;
    if (mechanics & WITH_LONG_TURNS) {
        if (position->turn_number < program->last_turn)
            position->turn_number++;
        position->moves_made = 0;
        position->die = 0;
        position->chain = NO_SQUARE;
    }
    if (mechanics & WITH_QUIET_TURNS) {
        position->quiet_turns =
            (position->quiet_turns + 1) * !position->turn_changed;
        position->turn_changed = false;
    }
}

/* Goes on after a move that won nothing: with a chain from `capturer`, which is
 * NO_SQUARE if there is to be none, the turn's next move, or the next turn. */
HOT void continue_turn(const Program *program, Mechanics mechanics,
                       Position *position, Square capturer) {
    position->chain = capturer;
    if (program->spec.turn.chain != CHAIN_NO && capturer != NO_SQUARE &&
        can_go_on(program, mechanics, position))
        return;
    position->chain = NO_SQUARE;
    position->moves_made++;
    if (position->moves_made >= turn_length(&program->spec.turn, position) ||
        !can_move(program, mechanics, position, position_mover(position),
                  position->die))
        end_turn(program, mechanics, position);
}

/* Changes the board and the hand as a legal move does, and returns them. Sets
 * `*crowned` if the piece changes its kind. */
HOT Landing move_pieces(const Program *program, Mechanics mechanics,
                        Position *position, GridAction move,
                        const Impact *impact, bool *crowned) {
    const Side mover = position_mover(position);
    const Landing after =
        after_move(program, mechanics, position, move, impact);
    if (mechanics & WITH_KINDS && !has_square(after.walls, move.to))
        *crowned = move_the_kinds(program, position, move, impact, after);
    if (mechanics & WITH_PLACING && is_placement(move) && impact->copy) {
        uint8_t *hand = &position->hands[mover][detail_kind(move.detail)];
        if (*hand != ANY_HAND)
            --*hand;
    }
    if (mechanics & WITH_NEW_WALLS)
        position->walls = after.walls;
    position->pieces[mover] = after.own;
    position->pieces[other_side(mover)] = after.enemy;
    if (mechanics & WITH_QUIET_TURNS)
        position->turn_changed |= (after.taken != 0) | impact->copy;
    return after;
}

/* Makes due the section that follows `move`, if it has one that is possible. */
HOT bool start_follower(const Program *program, Mechanics mechanics,
                        Position *position, GridAction move) {
    position->follower = section_of(program, move)->then;
    position->landed = move.to;
    if (position->follower && can_go_on(program, mechanics, position))
        return true;
    position->follower = position->landed = 0;
    return false;
}

/* Makes a legal move or placement, whose section has `impact`. */
HOT void apply_move(const Program *program, Mechanics mechanics,
                    Position *position, GridAction move, const Impact *impact) {
    const Side mover = position_mover(position);
    bool crowned = false;
    const Landing after =
        move_pieces(program, mechanics, position, move, impact, &crowned);
    if (mechanics & WITH_FOLLOWERS)
        position->follower = position->landed = 0;
    const Outcome outcome =
        judge_move(program, mechanics, position, mover, after.own, after.enemy);
    if (is_over(outcome)) {
        end_turn(program, mechanics, position);
        record_win(program, position, outcome);
    } else if (!(mechanics & WITH_LONG_TURNS)) {
        end_turn(program, mechanics, position);
    } else if (!(mechanics & WITH_FOLLOWERS) ||
               !start_follower(program, mechanics, position, move)) {
        continue_turn(program, mechanics, position,
                      after.taken && !crowned ? move.to : NO_SQUARE);
    }
}

/* Makes a legal roll or pass. */
HOT void apply_other(const Program *program, Mechanics mechanics,
                     Position *position, GridAction action) {
    if (action.kind == GRID_ROLL)
        position->die = action.detail;
    else if (mechanics & WITH_LONG_TURNS && position->chain != NO_SQUARE)
        continue_turn(program, mechanics, position, NO_SQUARE);
    else
        end_turn(program, mechanics, position);
}

/* Makes a legal action. */
HOT void apply_action(const Program *program, Mechanics mechanics,
                      Position *position, GridAction action) {
    if (changes_board(action))
        apply_move(program, mechanics, position, action,
                   &program->impacts[detail_section(action.detail)]);
    else
        apply_other(program, mechanics, position, action);
}

/* Finds and numbers the mover's moves. */
HOT void number_moves(const Program *program, Mechanics mechanics,
                      const Position *position, Choices *choices) {
    const MoveTable *table = table_due(program, mechanics, position);
    find_moves(program, mechanics, position, choices->targets);
    if (mechanics & WITH_COPIES)
        merge_copies(table, choices->targets);
    const size_t lane_count = table->lane_count;
    unsigned count = 0;
    for (size_t block = 0; block < lane_count; block += BLOCK)
        for (size_t i = 0; i < BLOCK; i++) {
            choices->moves_before[block + i] = count;
            count += (unsigned)count_squares(choices->targets[block + i]);
        }
    choices->lanes = table->lanes;
    choices->lane_count = lane_count;
    choices->move_count = count;
}

/* Judges a position and finds its choices, which mean nothing if it is over.
 * `occurrences` is as for judge_turn(). */
HOT Outcome find_choices(const Program *program, Mechanics mechanics,
                         const Position *position, unsigned occurrences,
                         Choices *choices) {
    if (position->result)
        return recorded_outcome(position);
    const bool long_turns = mechanics & WITH_LONG_TURNS;
    if (long_turns && program->die && !position->die) {
        choices->lanes = NULL;
        choices->lane_count = choices->move_count = 0;
        choices->rolls =
            can_move(program, mechanics, position, position_mover(position), 0);
        choices->count = choices->rolls ? program->die : 1;
        return judge_turn(program, mechanics, position, !choices->rolls,
                          occurrences);
    }
    number_moves(program, mechanics, position, choices);
    choices->rolls = false;
    choices->count = choices->move_count;
    if (!choices->move_count || (long_turns && position->chain != NO_SQUARE &&
                                 program->spec.turn.chain == CHAIN_OPTIONAL))
        choices->count++;
    if (long_turns && !position_starts_turn(position))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    return judge_turn(program, mechanics, position, !choices->move_count,
                      occurrences);
}

/* Returns choice `number`, which comes after the moves. */
HOT GridAction other_choice(const Choices *choices, unsigned number) {
    if (choices->rolls)
        return (GridAction){.kind = GRID_ROLL, .detail = (uint8_t)(number + 1)};
    return (GridAction){.kind = GRID_PASS};
}

#endif
