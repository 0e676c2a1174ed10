/* What the computer works out from a set of rules before it plays. */
#ifndef AI_GRID_KNOWLEDGE_KNOWLEDGE_H
#define AI_GRID_KNOWLEDGE_KNOWLEDGE_H

#include "ai/grid/knowledge/features.h"
#include "ai/grid/knowledge/move_sketch.h"

/* The distance of a square that is farther from the goal, or cut off. */
enum { FAR_AWAY = 15 };

typedef struct {
    MoveSketch walks, strikes; /* onto empty squares, and onto enemies */
    Bitboard goal;
    Bitboard rings[FAR_AWAY + 1]; /* by the moves needed to reach the goal */
    uint8_t distances[SQUARE_COUNT];
    /* From where an enemy could get in the way of a run from each square. */
    Bitboard keepers[SQUARE_COUNT];
    /* From where a piece gets to each square in two moves or fewer. */
    Bitboard comers[SQUARE_COUNT];
    bool scores_surely; /* any shift onto the goal is legal */
} SideKnowledge;

/* Where a capturing move can land. */
typedef struct {
    bool on_enemy, beside_enemy, anywhere;
    bool by_pushing; /* so landing on an enemy need not take it */
} CaptureSpots;

typedef struct {
    const RuleSpec *spec; /* NULL for a plug-in, of which nothing is known */
    SideKnowledge sides[SIDE_COUNT];
    Bitboard open, rim, corners, centre;
    CaptureSpots captures;
    int goal_pieces; /* as in the spec; 0 for a plug-in */
    Style style;
    FeatureVector weights;
    bool is_race;    /* one piece on the goal wins, or a very few */
    bool is_blind;   /* no feature says who is ahead */
    bool has_lulls;  /* captures die down, so search can wait until they do */
    bool can_repeat; /* a player can bring an earlier position back */
    bool uses_die, must_capture;
} Knowledge;

/* Studies `spec`, which may be NULL and must outlive `knowledge`. */
void knowledge_derive(Knowledge *knowledge, const RuleSpec *spec);

/* Is position_empty(), without working out the board's area each time. */
static inline Bitboard empty_squares(const Knowledge *knowledge,
                                     const Position *position) {
    return knowledge->open &
           ~(position->pieces[BLUE] | position->pieces[RED] | position->walls);
}

/* Tells whether one more piece on the goal wins a race for `side`. */
static inline bool needs_one_more(const Knowledge *knowledge,
                                  const Position *position, Side side) {
    const Bitboard arrived =
        position->pieces[side] & knowledge->sides[side].goal;
    return (arrived ? count_squares(arrived) : 0) + 1 == knowledge->goal_pieces;
}

/* Tells whether `side`, with a free choice of move, could certainly win by
 * stepping onto its goal. False may only mean that this is not known. */
static inline bool can_score(const Knowledge *knowledge,
                             const Position *position, Side side) {
    const SideKnowledge *own = &knowledge->sides[side];
    const Bitboard near = position->pieces[side] & own->rings[1];
    if (!near || !own->scores_surely ||
        !needs_one_more(knowledge, position, side))
        return false;
    const Bitboard empty = empty_squares(knowledge, position);
    const Bitboard enemies = position->pieces[other_side(side)];
    return own->goal &
           ((sketch_reach(&own->walks, near, empty).once & empty) |
            (sketch_reach(&own->strikes, near, empty).once & enemies));
}

/* Tells whether the next action is a roll. */
static inline bool roll_is_due(const Knowledge *knowledge,
                               const Position *position) {
    return knowledge->uses_die && position->die == 0;
}

/* Counts the moves left in the mover's turn; before a roll, the usual number.
 */
int moves_left(const Knowledge *knowledge, const Position *position);

/* Returns squares among which is every one where the mover can capture. */
Bitboard capture_spots(const Knowledge *knowledge, const Position *position);

#endif
