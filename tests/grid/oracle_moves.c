#include "oracle_moves.h"

#include "parlour/rules.h"

/* A piece on x, y that goes `steps` steps of dx, dy. */
typedef struct {
    const MoveSpec *section;
    int x, y, dx, dy, steps;
    char own, enemy;
} Trip;

char oracle_look(const Position *position, int x, int y) {
    if (x < 0 || y < 0 || x >= position->columns || y >= position->rows)
        return '\0';
    return position_symbol(position, square_at(x, y));
}

static void put(Position *position, int x, int y, char piece) {
    parlour_position_set(position, (char)('A' + x), (char)('1' + y), piece);
}

static char along(const Position *position, const Trip *trip, int steps) {
    return oracle_look(position, trip->x + steps * trip->dx,
                       trip->y + steps * trip->dy);
}

static void put_along(Position *position, const Trip *trip, int steps,
                      char piece) {
    put(position, trip->x + steps * trip->dx, trip->y + steps * trip->dy,
        piece);
}

static bool holds(const Trip *trip, char found, unsigned allowed) {
    return (found == '.' && allowed & HOLDS_EMPTY) ||
           (found == 'X' && allowed & HOLDS_WALL) ||
           (found == trip->own && allowed & HOLDS_OWN) ||
           (found == trip->enemy && allowed & HOLDS_ENEMY);
}

static bool has_right_length(const Position *position, const Trip *trip) {
    const MoveSpec *section = trip->section;
    if (section->distance == DISTANCE_DIE)
        return trip->steps == position->die;
    if (section->distance == DISTANCE_RANGE)
        return trip->steps >= section->nearest &&
               trip->steps <= section->farthest;
    int pieces = 0;
    for (int i = -GRID_SIZE; i <= GRID_SIZE; i++)
        pieces +=
            holds(trip, along(position, trip, i), HOLDS_OWN | HOLDS_ENEMY);
    return trip->steps == pieces;
}

static bool is_possible(const Position *position, const Trip *trip) {
    const char target = along(position, trip, trip->steps);
    const char beyond = along(position, trip, trip->steps + 1);
    if (!holds(trip, target, trip->section->onto))
        return false;
    for (int i = 1; i < trip->steps; i++)
        if (!holds(trip, along(position, trip, i), trip->section->over))
            return false;
    if (trip->section->push && target == trip->enemy && beyond && beyond != '.')
        return false;
    return has_right_length(position, trip);
}

/* Counts the unbroken enemies along a ray, from its first step. */
static int run_of(const Position *board, const Trip *ray) {
    int run = 0;
    while (along(board, ray, run + 1) == ray->enemy)
        run++;
    return run;
}

/* Takes those of the first `count` squares of a ray that hold an enemy. */
static void take(const Position *board, const Trip *ray, int count,
                 Position *after) {
    for (int i = 1; i <= count; i++)
        if (along(board, ray, i) == ray->enemy)
            put_along(after, ray, i,
                      (char)(ray->section->converts ? ray->own : '.'));
}

static bool has(const Trip *trip, CaptureKind kind) {
    return trip->section->captures & 1U << kind;
}

static void capture_toward(const Position *board, const Trip *ray,
                           Position *after) {
    const unsigned way =
        ray->dx && ray->dy ? AROUND_DIAGONAL : AROUND_ORTHOGONAL;
    if (!(ray->section->around & way) || (!ray->dx && !ray->dy))
        return;
    const int run = run_of(board, ray);
    if (has(ray, CAPTURE_ADJACENT) ||
        (has(ray, CAPTURE_FLANKED) && along(board, ray, 2) == ray->own) ||
        (has(ray, CAPTURE_BETWEEN) && along(board, ray, -1) == ray->enemy))
        take(board, ray, 1, after);
    if (has(ray, CAPTURE_FLANKED_LINE) &&
        along(board, ray, run + 1) == ray->own)
        take(board, ray, run, after);
}

static void capture(const Position *board, const Trip *trip, Position *after) {
    Trip ray = *trip;
    if (has(trip, CAPTURE_JUMPED))
        take(board, &ray, trip->steps - 1, after);
    ray.dx = -trip->dx;
    ray.dy = -trip->dy;
    take(board, &ray, has(trip, CAPTURE_BEHIND), after);
    take(board, &ray, has(trip, CAPTURE_BEHIND_LINE) * run_of(board, &ray),
         after);
    ray = *trip;
    ray.x += trip->steps * trip->dx;
    ray.y += trip->steps * trip->dy;
    take(board, &ray, has(trip, CAPTURE_AHEAD), after);
    take(board, &ray, has(trip, CAPTURE_AHEAD_LINE) * run_of(board, &ray),
         after);
    for (ray.dx = -1; ray.dx <= 1; ray.dx++)
        for (ray.dy = -1; ray.dy <= 1; ray.dy++)
            capture_toward(board, &ray, after);
}

static Position after_trip(const Position *position, const Trip *trip) {
    Position landed = *position;
    if (trip->section->push &&
        along(position, trip, trip->steps) == trip->enemy)
        put_along(&landed, trip, trip->steps + 1, trip->enemy);
    put_along(&landed, trip, trip->steps, trip->own);
    if (!trip->section->copy)
        put_along(&landed, trip, 0, '.');
    Position after = landed;
    capture(&landed, trip, &after);
    return after;
}

static void add_trips(const Position *position, Trip trip, uint8_t section,
                      Bitboard *claimed, OracleActions *moves) {
    for (trip.steps = 1; along(position, &trip, trip.steps); trip.steps++) {
        const Square target = square_at(trip.x + trip.steps * trip.dx,
                                        trip.y + trip.steps * trip.dy);
        if (has_square(*claimed, target) || !is_possible(position, &trip))
            continue;
        *claimed |= square_bit(target);
        moves->items[moves->count++] = (OracleAction){
            {GRID_MOVE, square_at(trip.x, trip.y), target, section},
            after_trip(position, &trip)};
    }
}

void oracle_moves(const RuleSpec *spec, const Position *position,
                  Bitboard origins, OracleActions *moves) {
    const int sign = position->mover == BLUE ? 1 : -1;
    Trip trip = {.own = "BR"[position->mover], .enemy = "RB"[position->mover]};
    moves->count = 0;
    while (origins) {
        const Square from = take_square(&origins);
        Bitboard claimed = 0;
        trip.x = column_of(from);
        trip.y = row_of(from);
        for (uint8_t section = 0; section < spec->move_count; section++) {
            trip.section = &spec->moves[section];
            if (!trip.section->sides[position->mover])
                continue;
            for (size_t i = 0; i < trip.section->direction_count; i++) {
                trip.dx = sign * trip.section->directions[i].across;
                trip.dy = sign * trip.section->directions[i].ahead;
                add_trips(position, trip, section, &claimed, moves);
            }
        }
    }
}
