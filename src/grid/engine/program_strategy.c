/* Rules that run a compiled program. The busiest operations are in kernel.c. */
#include "grid/engine/kernel.h"
#include "grid/engine/turn.h"

static void settle(const Rules *rules, Position *position) {
    const Side mover = position_mover(position);
    const Side last = other_side(mover);
    const Outcome outcome =
        judge_move(&rules->program->spec.end, rules->program->features, last,
                   position->pieces[last], position->pieces[mover]);
    if (is_over(outcome))
        record_win(rules->program, position, outcome);
}

/* Returns where the piece on `from` may go, and by what move in `moves`. */
static Bitboard find_piece_moves(const Rules *rules, const Position *position,
                                 Square from, GridAction moves[SQUARE_COUNT]) {
    const Program *program = rules->program;
    if (is_over(rules_judge(rules, position, NULL)) ||
        (program->die && !position->die))
        return 0;
    const Side mover = position_mover(position);
    const Gait *gait = &program->gaits[mover];
    Bitboard lane_targets[MAX_LANES];
    find_moves(program, program->features, position, lane_targets);
    Bitboard found = 0;
    for (size_t i = 0; i < gait->lane_count; i++) {
        const Lane *lane = &gait->lanes[i];
        Bitboard reached =
            lane_targets[i] & shift_squares(square_bit(from), lane->offset);
        found |= reached;
        if (!reached)
            continue;
        const Square target = take_square(&reached);
        moves[target] =
            lane_move(lane, target, position->pieces[other_side(mover)]);
    }
    return found;
}

static Bitboard targets(const Rules *rules, const Position *position,
                        Square from) {
    GridAction moves[SQUARE_COUNT];
    return find_piece_moves(rules, position, from, moves);
}

/* Returns a copy as it is listed, whichever of its origins was typed. */
static GridAction listed_copy(const Rules *rules, const Position *position,
                              GridAction copy) {
    GridActionList list;
    rules_actions(rules, position, &list);
    for (size_t i = 0; i < list.count; i++) {
        const GridAction listed = list.actions[i];
        if (listed.kind == GRID_MOVE && listed.to == copy.to &&
            detail_section(listed.detail) == detail_section(copy.detail))
            return listed;
    }
    return copy;
}

static bool allow_move(const Rules *rules, const Position *position,
                       GridAction *move) {
    GridAction moves[SQUARE_COUNT];
    if (!has_square(find_piece_moves(rules, position, move->from, moves),
                    move->to))
        return false;
    *move = moves[move->to];
    if (rules->program->impacts[detail_section(move->detail)].copy)
        *move = listed_copy(rules, position, *move);
    return true;
}

static MoveEffect effect(const Rules *rules, const Position *position,
                         GridAction move) {
    return describe_move(rules->program, position, move);
}

Strategy program_strategy(const Program *program, bool portable) {
    Strategy strategy = {.settle = settle,
                         .allow_move = allow_move,

                         .targets = targets,
                         .effect = effect};
    choose_kernel(&strategy, program->features, portable);
    return strategy;
}
