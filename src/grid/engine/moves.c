#include "grid/engine/moves.h"

#include "grid/engine/impact.h"

void settle_clashes(const Gait *gait, Bitboard *targets) {
    for (size_t i = 0; i < gait->clash_count; i++)
        targets[gait->clashes[i].loser] &= ~targets[gait->clashes[i].winner];
}

/* Returns those of a lane's `targets` where a move captures. */
static Bitboard capturing(const Program *program, const Position *position,
                          const Lane *lane, Bitboard targets) {
    const Bitboard enemy =
        position->pieces[other_side(position_mover(position))];
    const Impact *impact = &program->impacts[detail_section(lane->details[0])];
    /* Landing on an enemy removes it, unless it is pushed. */
    Bitboard found = impact->push ? 0 : targets & enemy;
    Bitboard doubtful = (impact->captures ? targets : targets & enemy) & ~found;
    while (doubtful) {
        const GridAction move = lane_move(lane, take_square(&doubtful), enemy);
        if (after_move(impact, position, move).taken)
            found |= square_bit(move.to);
    }
    return found;
}

bool keep_captures(const Program *program, const Position *position,
                   Bitboard *targets) {
    const Gait *gait = &program->gaits[position->mover];
    bool any = false;
    for (size_t i = 0; i < gait->lane_count; i++) {
        const Bitboard found =
            capturing(program, position, &gait->lanes[i], targets[i]);
        for (size_t earlier = 0; found && !any && earlier < i; earlier++)
            targets[earlier] = 0;
        any = any || found;
        if (any)
            targets[i] = found;
    }
    return any;
}

bool can_move(const Program *program, const Position *position, Side side,
              unsigned die) {
    const Gait *gait = &program->gaits[side];
    const View view = view_of(program, position, side, die);
    for (size_t i = gait->first_hop; i < gait->lane_count; i++)
        if (hop_targets(&gait->lanes[i], &view))
            return true;
    Bitboard targets[MAX_LANES];
    LineCounts counts = {{0}};
    for (size_t i = 0; i < gait->slide_count; i++) {
        const Slide *slide = &gait->slides[i];
        walk_slide(slide, &view, &counts, targets);
        for (int lane = 0; lane <= slide->farthest - slide->nearest; lane++)
            if (targets[slide->first_lane + lane])
                return true;
    }
    return false;
}

bool can_chain(const Program *program, const Position *position) {
    const Side mover = position_mover(position);
    View view = view_of(program, position, mover, position->die);
    view.movers = square_bit(position->chain);
    Bitboard targets[MAX_LANES];
    find_reach(&program->gaits[mover], &view, targets);
    return keep_captures(program, position, targets);
}
