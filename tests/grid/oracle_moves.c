#include "oracle_moves.h"

#include "oracle_landing.h"

typedef struct {
    const RuleSpec *spec;
    const Position *position;
    OracleActions *moves;
    uint8_t section;
    Bitboard moved[SQUARE_COUNT];   /* the claimed targets of each origin */
    Bitboard placed[MAX_KINDS + 1]; /* the same for each kind, and for walls */
} Listing;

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
    if (section->distance == DISTANCE_UNTIL_BLOCKED)
        return trip->steps == run_of(position, trip, '.');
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

/* Lists the trips that the piece can make in one straight line. */
static size_t straight_trips(const Position *position, Trip trip,
                             Trip trips[SQUARE_COUNT]) {
    const int sign = position->mover == BLUE ? 1 : -1;
    size_t count = 0;
    for (size_t i = 0; i < trip.section->direction_count; i++) {
        trip.dx = sign * trip.section->directions[i].across;
        trip.dy = sign * trip.section->directions[i].ahead;
        for (trip.steps = 1; along(position, &trip, trip.steps); trip.steps++)
            if (is_possible(position, &trip))
                trips[count++] = trip;
    }
    return count;
}

static Trip trip_from(const MoveSpec *section, const Position *position,
                      Square from) {
    return (Trip){.section = section,
                  .x = column_of(from),
                  .y = row_of(from),
                  .own = "BR"[position->mover],
                  .enemy = "RB"[position->mover],
                  .kind = position_kind(position, from)};
}

Bitboard oracle_hops(const MoveSpec *section, const Position *position,
                     Square first, Square from) {
    Position lifted = *position;
    position_clear(&lifted, first);
    Trip trips[SQUARE_COUNT];
    Bitboard targets = 0;
    const size_t count =
        straight_trips(&lifted, trip_from(section, position, from), trips);
    for (size_t i = 0; i < count; i++)
        targets |= square_bit(square_along(&lifted, &trips[i], trips[i].steps));
    return targets;
}

/* Lists each square that repeating reaches as if one long step led there. */
static size_t repeated_trips(const Position *position, Trip trip,
                             Trip trips[SQUARE_COUNT]) {
    const Square first = square_at(trip.x, trip.y);
    Bitboard seen = square_bit(first);
    Bitboard waiting = oracle_hops(trip.section, position, first, first);
    size_t count = 0;
    for (trip.steps = 1; waiting; waiting &= ~seen) {
        const Square square = take_square(&waiting);
        seen |= square_bit(square);
        waiting |= oracle_hops(trip.section, position, first, square);
        trip.dx = column_of(square) - trip.x;
        trip.dy = row_of(square) - trip.y;
        trips[count++] = trip;
    }
    return count;
}

static bool has_its_needs(const MoveSpec *section, const Position *before,
                          const OracleAction *move) {
    const Trip down = {
        .x = column_of(move->action.to), .y = row_of(move->action.to), .dy = 1};
    if (section->needs & NEEDS_SUPPORT && along(&move->after, &down, 1) == '.')
        return false;
    return !(section->needs & NEEDS_CAPTURE) ||
           oracle_captured(before, &move->after);
}

/* Lists the action, unless it is claimed already or a key forbids it. */
static void offer(Listing *listing, const Trip *trip, GridAction action,
                  Bitboard *claimed) {
    const MoveSpec *section = trip->section;
    const Position *position = listing->position;
    OracleActions *moves = listing->moves;
    if (has_square(*claimed, action.to) ||
        !has_square(section->to[position->mover], action.to))
        return;
    OracleAction move = {action, .origins = square_bit(action.from)};
    move.action.detail = listing->section;
    oracle_land(listing->spec, position, trip, &move);
    if (!has_its_needs(section, position, &move))
        return;
    *claimed |= square_bit(action.to);
    const bool stays =
        section->copy || (section->puts_wall && !section->from_hand);
    for (size_t i = 0; stays && i < moves->count; i++)
        if (moves->items[i].action.detail == listing->section &&
            moves->items[i].action.to == action.to) {
            moves->items[i].origins |= move.origins;
            return;
        }
    moves->items[moves->count++] = move;
}

static void add_moves_from(Listing *listing, Square from) {
    const MoveSpec *section = &listing->spec->moves[listing->section];
    const Position *position = listing->position;
    const Trip piece = trip_from(section, position, from);
    if (!has_square(section->from[position->mover], from) ||
        (section->kinds != ANY_KIND && !(section->kinds & 1U << piece.kind)))
        return;
    Trip trips[SQUARE_COUNT];
    const size_t count = section->repeat
                             ? repeated_trips(position, piece, trips)
                             : straight_trips(position, piece, trips);
    for (size_t i = 0; i < count; i++) {
        const Square target = square_along(position, &trips[i], trips[i].steps);
        offer(listing, &trips[i], (GridAction){GRID_MOVE, from, target, 0},
              &listing->moved[from]);
    }
}

bool oracle_places(const MoveSpec *section, Side side, unsigned kind) {
    return section->sides[side] && section->from_hand && !section->puts_wall &&
           (section->kinds == ANY_KIND ? kind == MAN
                                       : section->kinds >> kind & 1);
}

static void add_placements_on(Listing *listing, Square square) {
    const MoveSpec *section = &listing->spec->moves[listing->section];
    const Position *position = listing->position;
    Trip trip = trip_from(section, position, square);
    if (section->puts_wall)
        offer(listing, &trip, placement(WALL_LETTER, square),
              &listing->placed[NO_KIND]);
    for (trip.kind = 0; trip.kind < listing->spec->kind_count; trip.kind++)
        if (oracle_places(section, position_mover(position), trip.kind) &&
            position->hands[position->mover][trip.kind])
            offer(listing, &trip,
                  placement(listing->spec->kinds[trip.kind].letter, square),
                  &listing->placed[trip.kind]);
}

static bool is_due(const RuleSpec *spec, const Position *position,
                   uint8_t section) {
    if (position->follower)
        return section == position->follower;
    for (size_t i = 0; section && i < spec->move_count; i++)
        if (spec->moves[i].then == section &&
            (spec->moves[i].sides[BLUE] || spec->moves[i].sides[RED]))
            return false;
    return position->chain == NO_SQUARE || !spec->moves[section].from_hand;
}

void oracle_moves(const RuleSpec *spec, const Position *position, size_t enough,
                  OracleActions *moves) {
    Listing listing = {spec, position, .moves = moves};
    const Bitboard pieces = position->follower ? square_bit(position->landed)
                            : position->chain != NO_SQUARE
                                ? square_bit(position->chain)
                                : position->pieces[position->mover];
    moves->count = 0;
    for (; listing.section < spec->move_count; listing.section++) {
        const MoveSpec *section = &spec->moves[listing.section];
        if (!section->sides[position->mover] ||
            !is_due(spec, position, listing.section))
            continue;
        Bitboard rest = section->from_hand ? position_empty(position) : pieces;
        while (rest && moves->count < enough)
            if (section->from_hand)
                add_placements_on(&listing, take_square(&rest));
            else
                add_moves_from(&listing, take_square(&rest));
    }
}
