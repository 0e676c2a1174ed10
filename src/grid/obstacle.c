#include "grid/obstacle.h"

#include "base/memory.h"
#include "grid/board_text.h"
#include "grid/rules.h"
#include "grid/traits.h"

#include <stdlib.h>

unsigned square_holds(const Position *position, Square square) {
    if (has_square(position->pieces[position->mover], square))
        return HOLDS_OWN;
    if (has_square(position->pieces[!position->mover], square))
        return HOLDS_ENEMY;
    return has_square(position->walls, square) ? HOLDS_WALL : HOLDS_EMPTY;
}

static Square along(const Attempt *attempt, int steps) {
    return square_beyond(attempt->position, attempt->move.from, attempt->step,
                         steps);
}

static bool find_direction(Attempt *attempt) {
    const MoveSpec *section = attempt->section;
    for (size_t i = 0; i < section->direction_count; i++) {
        attempt->step =
            facing(section->directions[i], position_mover(attempt->position));
        for (attempt->steps = 1; attempt->steps <= MAX_DISTANCE;
             attempt->steps++)
            if (along(attempt, attempt->steps) == attempt->move.to)
                return true;
    }
    return false;
}

static int pieces_on_line(const Attempt *attempt) {
    int count = 0;
    for (int steps = -MAX_DISTANCE; steps <= MAX_DISTANCE; steps++) {
        const Square square = along(attempt, steps);
        count +=
            square != NO_SQUARE &&
            square_holds(attempt->position, square) & (HOLDS_OWN | HOLDS_ENEMY);
    }
    return count;
}

static bool fits_distance(Attempt *attempt) {
    const MoveSpec *section = attempt->section;
    const Distances distances = move_distances(attempt->spec, section);
    attempt->nearest = distances.nearest;
    attempt->farthest = distances.farthest;
    if (section->distance == DISTANCE_DIE)
        attempt->nearest = attempt->farthest = attempt->position->die;
    if (section->distance == DISTANCE_LINE)
        attempt->nearest = attempt->farthest = pieces_on_line(attempt);
    return attempt->steps >= attempt->nearest &&
           attempt->steps <= attempt->farthest;
}

/* Asks the engine whether the attempt is legal in a game that has no section
 * but its own, with `needs` for that one's and with no `to`. */
static bool is_legal_alone(const Attempt *attempt, unsigned needs) {
    RuleSpec *spec = allocate(1, sizeof *spec);
    *spec = *attempt->spec;
    spec->move_count = 1;
    spec->moves[0] = *attempt->section;
    spec->moves[0].needs = needs;
    spec->moves[0].then = 0;
    spec->turn.must_capture = false;
    spec->end.quiet_turns = 0;
    Position position = *attempt->position;
    position.follower = position.landed = 0;
    spec->moves[0].to[position.mover] |= square_bit(attempt->move.to);
    Rules *rules = rules_from_spec(spec);
    GridAction move = attempt->move;
    const bool is_legal = rules_complete(rules, &position, &move);
    rules_release(rules);
    free(spec);
    return is_legal;
}

/* Tests what is asked of the last square, once the piece can get there. */
static Obstacle obstacle_on_arrival(Attempt *attempt) {
    const Position *position = attempt->position;
    const MoveSpec *section = attempt->section;
    const Square target = attempt->move.to;
    if (!has_square(section->to[position->mover], target))
        return OBSTACLE_TO;
    if (section->push && square_holds(position, target) == HOLDS_ENEMY) {
        attempt->square = along(attempt, attempt->steps + 1);
        if (attempt->square != NO_SQUARE &&
            square_holds(position, attempt->square) != HOLDS_EMPTY)
            return OBSTACLE_PUSH;
    }
    if (section->needs & NEEDS_CAPTURE &&
        !is_legal_alone(attempt, NEEDS_CAPTURE))
        return OBSTACLE_CAPTURE;
    if (section->needs & NEEDS_SUPPORT &&
        !is_legal_alone(attempt, NEEDS_SUPPORT))
        return OBSTACLE_SUPPORT;
    return OBSTACLE_NONE;
}

static Obstacle obstacle_on_the_way(Attempt *attempt) {
    const Position *position = attempt->position;
    const MoveSpec *section = attempt->section;
    if (!fits_distance(attempt))
        return OBSTACLE_DISTANCE;
    for (int steps = 1; steps < attempt->steps; steps++) {
        attempt->square = along(attempt, steps);
        if (!(square_holds(position, attempt->square) & section->over))
            return OBSTACLE_PATH;
    }
    attempt->square = attempt->move.to;
    if (!(square_holds(position, attempt->square) & section->onto))
        return OBSTACLE_LANDING;
    for (int steps = attempt->steps + 1;
         section->distance == DISTANCE_UNTIL_BLOCKED; steps++) {
        const Square next = along(attempt, steps);
        if (next == NO_SQUARE || square_holds(position, next) != HOLDS_EMPTY)
            break;
        attempt->square = next;
    }
    return attempt->square == attempt->move.to ? obstacle_on_arrival(attempt)
                                               : OBSTACLE_SLIDE;
}

static bool suits_kind(const Attempt *attempt) {
    return move_kinds(attempt->spec, attempt->section) >> attempt->kind & 1;
}

static Obstacle obstacle_to_moving(Attempt *attempt) {
    const MoveSpec *section = attempt->section;
    const Side mover = position_mover(attempt->position);
    if (!section->sides[mover])
        return OBSTACLE_SIDE;
    if (!section->repeat && !find_direction(attempt))
        return OBSTACLE_DIRECTION;
    if (!suits_kind(attempt))
        return OBSTACLE_KIND;
    if (!has_square(section->from[mover], attempt->move.from))
        return OBSTACLE_FROM;
    if (!section->repeat)
        return obstacle_on_the_way(attempt);
    return is_legal_alone(attempt, 0) ? obstacle_on_arrival(attempt)
                                      : OBSTACLE_ROUTE;
}

static Obstacle obstacle_to_placing(Attempt *attempt) {
    const Position *position = attempt->position;
    const unsigned kind = attempt->kind;
    if (kind == NO_KIND ? !attempt->section->puts_wall : !suits_kind(attempt))
        return OBSTACLE_KIND;
    if (kind != NO_KIND && !position->hands[position->mover][kind])
        return OBSTACLE_HAND;
    if (square_holds(position, attempt->move.to) != HOLDS_EMPTY)
        return OBSTACLE_LANDING;
    return obstacle_on_arrival(attempt);
}

static bool comes_closer(const Attempt *attempt, const Attempt *best) {
    if (!best->section || attempt->obstacle != best->obstacle)
        return !best->section || attempt->obstacle > best->obstacle;
    if (attempt->obstacle == OBSTACLE_DIRECTION)
        return suits_kind(attempt) && !suits_kind(best);
    return attempt->obstacle == OBSTACLE_DISTANCE &&
           best->steps > best->farthest && attempt->farthest > best->farthest;
}

static Attempt try_section(const Attempt *untried, GridAction move) {
    Attempt attempt = *untried;
    attempt.move = move;
    if (is_placement(move)) {
        attempt.kind = move.kind == WALL_LETTER
                           ? NO_KIND
                           : kind_lettered(attempt.spec, (char)move.kind);
        attempt.obstacle = obstacle_to_placing(&attempt);
    } else {
        attempt.kind = position_kind(attempt.position, move.from);
        attempt.obstacle = obstacle_to_moving(&attempt);
    }
    return attempt;
}

static void keep_closer(Attempt attempt, Attempt *best) {
    if (comes_closer(&attempt, best))
        *best = attempt;
}

/* Tells whether `move` belongs to a section before that of `untried`. */
static bool is_claimed(const Attempt *untried, GridAction move) {
    const unsigned due = sections_due(untried->spec, untried->position);
    Attempt rival = *untried;
    for (size_t i = 0; &rival.spec->moves[i] < untried->section; i++) {
        rival.section = &rival.spec->moves[i];
        if (due >> i & 1 && !rival.section->from_hand &&
            try_section(&rival, move).obstacle == OBSTACLE_NONE)
            return true;
    }
    return false;
}

/* Tries every piece's way to get a copy or a wall to the lone square. */
static void try_origins(const Attempt *untried, Attempt *best) {
    const Position *position = untried->position;
    Attempt unreached = *untried;
    unreached.obstacle = OBSTACLE_REACH;
    keep_closer(unreached, best);
    for (Bitboard rest = position->follower ? square_bit(position->landed)
                                            : position->pieces[position->mover];
         rest;) {
        const GridAction move = {GRID_MOVE, take_square(&rest),
                                 untried->move.to, 0};
        const Attempt attempt = try_section(untried, move);
        if (attempt.obstacle != OBSTACLE_NONE || !is_claimed(untried, move))
            keep_closer(attempt, best);
    }
}

static void try_lone_square(const Attempt *untried, Attempt *best) {
    const RuleSpec *spec = untried->spec;
    const unsigned sorts = move_sorts(untried->section);
    const Square target = untried->move.to;
    if (sorts & (SORT_COPY | SORT_SEND_WALL))
        try_origins(untried, best);
    if (sorts & SORT_PLACE_WALL)
        keep_closer(try_section(untried, placement(WALL_LETTER, target)), best);
    for (unsigned kind = 0; sorts & SORT_PLACE_PIECE && kind < spec->kind_count;
         kind++)
        keep_closer(
            try_section(untried, placement(spec->kinds[kind].letter, target)),
            best);
}

Attempt nearest_attempt(const RuleSpec *spec, const Position *position,
                        GridAction action) {
    Attempt untried = {.spec = spec, .position = position, .move = action};
    Attempt best = untried;
    for (size_t i = 0; i < spec->move_count; i++) {
        untried.section = &spec->moves[i];
        if (!(sections_due(spec, position) >> i & 1) ||
            (is_placement(action) && !untried.section->sides[position->mover]))
            continue;
        if (action.kind == GRID_PLACE)
            try_lone_square(&untried, &best);
        else if (is_placement(action) == untried.section->from_hand)
            keep_closer(try_section(&untried, action), &best);
    }
    /* No section lands on these, which is the plainest thing to say. */
    if (square_holds(position, action.to) & (HOLDS_OWN | HOLDS_WALL) &&
        !is_placement(best.move))
        best.obstacle = OBSTACLE_LANDING;
    return best;
}
