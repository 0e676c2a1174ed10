#include "ai/grid/knowledge/knowledge.h"

#include "grid/traits.h"

#include <stdlib.h>

/* Bringing more pieces than this to the goal is a migration, not a race. */
enum { MOST_RACERS = 3 };

/* What the move sections have in common, or any one of them does. */
typedef struct {
    CaptureSpots spots;
    bool lands, converts;
    bool any_quiet;      /* some move need not capture */
    bool any_reversible; /* some quiet move does not advance */
} MoveSummary;

static void note_section(MoveSummary *summary, const MoveSpec *move) {
    const unsigned distant = 1U << CAPTURE_BEHIND | 1U << CAPTURE_BEHIND_LINE;
    const unsigned along =
        1U << CAPTURE_JUMPED | 1U << CAPTURE_AHEAD | 1U << CAPTURE_AHEAD_LINE;
    const bool onto_enemy = move->onto & HOLDS_ENEMY;
    const bool always_jumps =
        move->over == HOLDS_ENEMY && move->captures & 1U << CAPTURE_JUMPED &&
        move->distance == DISTANCE_RANGE && move->nearest > 1;
    const bool quiet =
        (move->onto & HOLDS_EMPTY || move->push) && !always_jumps;
    bool leaps = false;
    for (size_t i = 0; i < move->direction_count; i++) {
        const Direction step = move->directions[i];
        leaps |= abs(step.across) > 1 || abs(step.ahead) > 1;
        summary->any_reversible |=
            quiet && !move->copy && (step.ahead <= 0 || move->push);
    }
    const bool jumps_far =
        move->captures & 1U << CAPTURE_JUMPED && !always_jumps;
    summary->spots.on_enemy |= onto_enemy;
    summary->spots.beside_enemy |= move->captures != 0;
    summary->spots.anywhere |= move->captures & distant || jumps_far ||
                               (leaps && move->captures & along);
    summary->lands |= onto_enemy && !move->push;
    summary->spots.by_pushing |= move->push;
    summary->converts |= move->captures && move->converts;
    summary->any_quiet |= quiet;
}

static MoveSummary summarise_moves(const RuleSpec *spec) {
    MoveSummary summary = {0};
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            note_section(&summary, &spec->moves[i]);
    return summary;
}

static Style style_of(const RuleSpec *spec, const MoveSummary *summary,
                      bool is_race) {
    if (!is_race && !summary->any_quiet && spec->end.stuck == STUCK_LOSE &&
        spec->end.min_pieces <= 1)
        return STYLE_LAST_MOVE;
    if (!is_race)
        return spec->end.connected         ? STYLE_CONNECT
               : summary->converts         ? STYLE_CONVERT
               : summary->spots.by_pushing ? STYLE_PUSH
                                           : STYLE_BATTLE;
    if (spec->turn.moves_by_die ||
        spec->turn.lengths[last_turn_of(&spec->turn)] > 1)
        return STYLE_SPRINT;
    if (summary->lands)
        return STYLE_CHASE;
    return summary->spots.beside_enemy || summary->spots.by_pushing
               ? STYLE_AMBUSH
               : STYLE_BLOCKADE;
}

/* Without a goal or a shape to make, the features know nothing of a game that
 * is won by running out of moves, or where the last move is a fancy capture. */
static bool is_blind(const RuleSpec *spec, Style style, CaptureSpots spots) {
    const EndSpec *end = &spec->end;
    if (spec_has_goal(spec) || end->connected || end->line)
        return false;
    if (end->stuck == STUCK_WIN)
        return end->min_pieces == 0;
    return style == STYLE_LAST_MOVE && spots.beside_enemy;
}

/* Returns the squares whose every neighbour is on the board, among `squares`.
 */
static Bitboard inside(Bitboard squares) {
    const Bitboard wide = squares & shift_left(squares) & shift_right(squares);
    return wide & wide << GRID_SIZE & wide >> GRID_SIZE;
}

static void map_board(Knowledge *knowledge, const BoardSpec *board) {
    const Position empty = empty_board(board);
    const Bitboard area = position_area(&empty);
    const int right = board->columns - 1, bottom = board->rows - 1;
    knowledge->open = area & ~board->walls;
    knowledge->rim = area & ~inside(area);
    knowledge->centre = inside(inside(area));
    knowledge->corners = square_bit(0) | square_bit(square_at(right, 0)) |
                         square_bit(square_at(0, bottom)) |
                         square_bit(square_at(right, bottom));
}

/* Pieces that can only capture still get about that way. */
static const MoveSketch *travel_of(const SideKnowledge *side) {
    return side->walks.count ? &side->walks : &side->strikes;
}

static void map_distances(SideKnowledge *side, Bitboard open) {
    Bitboard ring = side->goal, seen = 0;
    for (int distance = 0; distance <= FAR_AWAY; distance++) {
        side->rings[distance] = distance < FAR_AWAY ? ring : ~seen;
        for (Bitboard rest = side->rings[distance]; rest;)
            side->distances[take_square(&rest)] = (uint8_t)distance;
        seen |= ring;
        ring = sketch_origins(travel_of(side), ring, open) & ~seen;
    }
}

/* An enemy is in time if it can get to a square of some shortest route in one
 * move more than the runner needs. */
static Bitboard keepers_of(const SideKnowledge *own, const SideKnowledge *enemy,
                           Bitboard open, Square start) {
    const int distance = own->distances[start];
    Bitboard route[FAR_AWAY + 1] = {square_bit(start)};
    for (int i = 1; i <= distance; i++)
        route[i] = sketch_reach(travel_of(own), route[i - 1], open).once &
                   own->rings[distance - i];
    Bitboard keepers = route[distance];
    for (int i = distance - 1; i >= 0; i--) {
        keepers |= route[i];
        keepers |= sketch_origins(&enemy->walks, keepers, open) |
                   sketch_origins(&enemy->strikes, keepers, open);
    }
    return keepers;
}

static Bitboard comers_to(const SideKnowledge *own, Bitboard open, Square end) {
    const Bitboard near =
        square_bit(end) | sketch_origins(travel_of(own), square_bit(end), open);
    return near | sketch_origins(travel_of(own), near, open);
}

static void study_sides(Knowledge *knowledge, const RuleSpec *spec) {
    for (Side side = BLUE; side <= RED; side++) {
        SideKnowledge *own = &knowledge->sides[side];
        own->walks = sketch_moves_onto(spec, side, HOLDS_EMPTY);
        own->strikes = sketch_moves_onto(spec, side, HOLDS_ENEMY);
        own->goal = spec->end.goals[side] & knowledge->open;
        own->scores_surely = knowledge->is_race && !spec->turn.must_capture &&
                             !own->walks.is_rough && !own->strikes.is_rough;
        map_distances(own, knowledge->open);
    }
    for (Side side = BLUE; knowledge->is_race && side <= RED; side++) {
        SideKnowledge *own = &knowledge->sides[side];
        for (Bitboard rest = ~own->rings[FAR_AWAY]; rest;) {
            const Square start = take_square(&rest);
            own->comers[start] = comers_to(own, knowledge->open, start);
            own->keepers[start] =
                keepers_of(own, &knowledge->sides[other_side(side)],
                           knowledge->open, start);
        }
    }
}

/* The features know nothing of kinds, hands, zones or walls that rise. */
static bool has_features_for(const RuleSpec *spec) {
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->from_hand || move->needs || move->then || move->repeat ||
            move->distance == DISTANCE_UNTIL_BLOCKED ||
            !is_everywhere(&spec->board, move->from[BLUE] & move->from[RED] &
                                             move->to[BLUE] & move->to[RED]))
            return false;
    }
    return spec->kind_count == 1 && !spec->kinds[MAN].royal &&
           !spec_makes_walls(spec);
}

void knowledge_derive(Knowledge *knowledge, const RuleSpec *spec) {
    *knowledge =
        (Knowledge){.spec = spec, .is_blind = true, .can_repeat = true};
    knowledge->uses_die = spec && spec_uses_die(spec);
    if (!spec || !has_features_for(spec))
        return;
    const MoveSummary summary = summarise_moves(spec);
    const EndSpec *end = &spec->end;
    knowledge->is_race = spec_has_goal(spec) &&
                         end->goal_pieces != ALL_PIECES &&
                         end->goal_pieces <= MOST_RACERS;
    knowledge->goal_pieces = end->goal_pieces;
    knowledge->has_lulls = summary.any_quiet && !summary.converts;
    knowledge->must_capture = spec->turn.must_capture;
    knowledge->can_repeat =
        summary.any_reversible && (!knowledge->uses_die || end->repetitions);
    knowledge->captures = summary.spots;
    knowledge->style = style_of(spec, &summary, knowledge->is_race);
    knowledge->is_blind = is_blind(spec, knowledge->style, summary.spots);
    knowledge->weights = style_weights(knowledge->style);
    int16_t *cramped = &knowledge->weights.of[FEATURE_CRAMPED];
    if (end->stuck != STUCK_LOSE)
        *cramped = (int16_t)(end->stuck == STUCK_WIN ? -*cramped : 0);
    map_board(knowledge, &spec->board);
    study_sides(knowledge, spec);
}

int moves_left(const Knowledge *knowledge, const Position *position) {
    if (!knowledge->spec)
        return 1;
    const TurnSpec *turn = &knowledge->spec->turn;
    const int length = (int)turn_length(turn, position);
    return length ? length - position->moves_made : (turn->die + 1) / 2;
}

Bitboard capture_spots(const Knowledge *knowledge, const Position *position) {
    const CaptureSpots spots = knowledge->captures;
    const Bitboard enemies =
        position->pieces[other_side(position_mover(position))];
    return spots.anywhere       ? knowledge->open
           : spots.beside_enemy ? with_neighbours(enemies)
           : spots.on_enemy     ? enemies
                                : 0;
}
