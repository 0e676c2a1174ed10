#include "oracle_landing.h"

/* Takes those of the first `count` squares of a ray that hold an enemy. */
static void take(const Position *board, const Trip *ray, int count,
                 Position *after) {
    for (int i = 1; i <= count; i++) {
        const Square square = square_along(board, ray, i);
        if (along(board, ray, i) != ray->enemy)
            continue;
        if (ray->section->converts)
            position_put(after, square, position_mover(board),
                         position_kind(board, square));
        else
            position_clear(after, square);
    }
}

static bool has(const Trip *trip, CaptureKind kind) {
    return trip->section->captures & 1U << kind;
}

static bool closes_flank(const Position *board, const Trip *ray, int steps) {
    const char found = along(board, ray, steps);
    return found == ray->own ||
           (found == '.' && has_square(ray->section->hostile[board->mover],
                                       square_along(board, ray, steps)));
}

static void capture_toward(const Position *board, const Trip *ray,
                           Position *after) {
    const unsigned way =
        ray->dx && ray->dy ? AROUND_DIAGONAL : AROUND_ORTHOGONAL;
    if (!(ray->section->around & way) || (!ray->dx && !ray->dy))
        return;
    const int run = run_of(board, ray, ray->enemy);
    if (has(ray, CAPTURE_ADJACENT) ||
        (has(ray, CAPTURE_FLANKED) && closes_flank(board, ray, 2)) ||
        (has(ray, CAPTURE_BETWEEN) && along(board, ray, -1) == ray->enemy))
        take(board, ray, 1, after);
    if (has(ray, CAPTURE_FLANKED_LINE) && closes_flank(board, ray, run + 1))
        take(board, ray, run, after);
}

static void capture(const Position *board, const Trip *trip, Position *after) {
    Trip ray = *trip;
    if (has(trip, CAPTURE_JUMPED))
        take(board, &ray, trip->steps - 1, after);
    ray.dx = -trip->dx;
    ray.dy = -trip->dy;
    take(board, &ray, has(trip, CAPTURE_BEHIND), after);
    if (has(trip, CAPTURE_BEHIND_LINE))
        take(board, &ray, run_of(board, &ray, ray.enemy), after);
    ray = *trip;
    ray.x += trip->steps * trip->dx;
    ray.y += trip->steps * trip->dy;
    take(board, &ray, has(trip, CAPTURE_AHEAD), after);
    if (has(trip, CAPTURE_AHEAD_LINE))
        take(board, &ray, run_of(board, &ray, ray.enemy), after);
    for (ray.dx = -1; ray.dx <= 1; ray.dx++)
        for (ray.dy = -1; ray.dy <= 1; ray.dy++)
            capture_toward(board, &ray, after);
}

static void leave(Position *position, const Trip *trip) {
    const Square from = square_along(position, trip, 0);
    uint8_t *hand = &position->hands[position->mover][trip->kind];
    if (trip->section->from_hand && *hand != ANY_HAND)
        --*hand;
    if (!trip->section->from_hand && !trip->section->copy)
        position_clear(position, from);
    if (trip->section->leaves_wall)
        position->walls |= square_bit(from);
}

void oracle_land(const RuleSpec *spec, const Position *position,
                 const Trip *trip, OracleAction *move) {
    const Side mover = position_mover(position);
    const Square target = square_along(position, trip, trip->steps);
    const Square beyond = square_along(position, trip, trip->steps + 1);
    Position landed = move->after = *position;
    if (trip->section->puts_wall) {
        move->after.walls |= square_bit(target);
        return;
    }
    leave(&landed, trip);
    if (trip->section->push && beyond != NO_SQUARE &&
        position_symbol(position, target) == trip->enemy)
        position_put(&landed, beyond, other_side(mover),
                     position_kind(position, target));
    const unsigned kind = trip->section->copy ? MAN : trip->kind;
    const PieceSpec *piece = &spec->kinds[kind];
    move->promotes = piece->becomes != NO_KIND &&
                     has_square(piece->becomes_on[mover], target);
    position_put(&landed, target, mover,
                 move->promotes ? piece->becomes : kind);
    move->after = landed;
    if (trip->section->captures)
        capture(&landed, trip, &move->after);
}

bool oracle_captured(const Position *before, const Position *after) {
    return count_squares(after->pieces[!before->mover]) <
           count_squares(before->pieces[!before->mover]);
}
